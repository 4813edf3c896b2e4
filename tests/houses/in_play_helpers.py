"""Houses in play with given scores, without a founding or the Narrator's desk."""

from tests.factories import HouseFactory


def enter_house(name, realm, resources, *, is_hidden=False, by):
    visibility = "hidden" if is_hidden else "open"
    return HouseFactory(name=name, realm=realm, resources=resources, visibility=visibility, by=by)
