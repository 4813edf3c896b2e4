"""Houses in play with given scores, without a founding or the Narrator's desk."""

from tests.factories import HouseFactory


def enter_house(name, realm, resources, *, is_hidden=False, by):
    return HouseFactory(name=name, realm=realm, resources=resources, is_hidden=is_hidden, by=by)
