from campaigns.models import State
from characters.models import Character
from characters.services.household import gifts, succession
from houses.models import House
from tests.characters.households import listed
from tests.seats import ITS_PLAYER, NARRATOR, SEATED, action, page
from tests.table import RESOURCES

PLAN = {"state": "dead", "reason": "", "head": "", "status": "", "heir": "", "investment": ""}
PLAN |= {"settles_heirs": "", "steward": "", "possessions": "", "heirloom": ""}


def house(stage):
    """One of its own, in which nobody plays the Head."""
    ours = {"campaign": stage.campaign, "kind": "house", "state": State.APPROVED}
    return House.objects.get_or_create(name="House Apart", **ours, **RESOURCES)[0]


def member(stage, name="Cousin"):
    ours = {"campaign": stage.campaign, "player": stage.ada.seat, "kind": "character"}
    return Character.objects.get_or_create(
        name=name, state=State.APPROVED, house=house(stage), glory=1, coin=100, **ours
    )[0]


def person(stage):
    return house(stage).positions.first() or listed(house(stage), "Pate", "other")


def seen(stage):
    plan = succession.Succession(State.DEAD)
    events = succession.preview(house(stage), person(stage).pk, plan, by=stage.nora.seat)
    return succession.fingerprint(events)


def asked(stage):
    envoy = member(stage, "Envoy")
    return envoy.requests.first() or gifts.spend_influence(envoy, 1, by=stage.ada.seat)


URLS = {
    "house-household": page(SEATED, house),
    "household-write": action(
        NARRATOR,
        house,
        row=person,
        name="Wat",
        post="heir",
        title="",
        status=3,
        holding="",
        character=member,
    ),
    "household-strike-out": action(NARRATOR, house, row=person),
    "house-steward": action(NARRATOR, house, character=member),
    "house-acting-steward": action(NARRATOR, house, name="Pate", status=3, stewardship=1),
    "house-succession": page(NARRATOR, house, person, preview="", **PLAN),
    "succession-confirm": action(NARRATOR, house, person, seen=seen, **PLAN),
    "household-consent": action(NARRATOR, house, asked, agrees="yes"),
    "narrator-move": action(NARRATOR, member, house="", reason="Exile"),
    "give-glory": action(ITS_PLAYER, member, law=1),
    "give-coin": action(ITS_PLAYER, member, gd=0, ss=1, cp=1),
    "spend-influence": action(ITS_PLAYER, member, dice=1),
}
