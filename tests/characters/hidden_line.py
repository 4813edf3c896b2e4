"""A hidden son who is first in line, and a hidden maester."""

from houses.models import House
from tests.characters.households import listed
from tests.families.factories import make_person
from tests.houses.holding_helpers import stored
from tests.table import RESOURCES

CANARIES = {
    "a hidden son in line": "Lungwort",
    "why a hidden heir is passed over": "Sneezeweed",
    "a hidden maester": "Butterbur",
}


def hide(stage):
    ours = {"campaign": stage.campaign, "kind": "house", "state": "approved", "is_shared": True}
    house = House.objects.create(name="House of the Line", **ours, **RESOURCES)
    stored(house, "first-heir", invested={"influence": 20})
    theirs = {"father": listed(house, "Lord Jonos", "lord").person, "sex": "male"}
    secret = make_person(stage.campaign, "Lungwort", is_hidden=True, **theirs)
    known = make_person(stage.campaign, "Perwyn", **theirs)
    maester = make_person(stage.campaign, "Butterbur", is_hidden=True)
    stage.nora.does("household-write", house, post="maester", person=maester.pk)
    stage.nora.does("line-pass-over", house, who=secret.pk, reason="Sneezeweed")
    stage.nora.does("line-place", house, who=secret.pk, before=known.pk)
    return [(name, [house.pk], {}) for name in ("house", "house-household", "house-holdings")]
