from campaigns.models import State
from characters.models import Character
from characters.services.household import gifts, succession
from characters.services.household.succession_plan import Succession
from families.models import Person
from houses.models import House
from tests.characters.households import listed
from tests.families.factories import make_person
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
    plan = Succession(State.DEAD)
    events = succession.preview(house(stage), person(stage).pk, plan, by=stage.nora.seat)
    return succession.fingerprint(events)


def asked(stage):
    envoy = member(stage, "Envoy")
    return envoy.requests.first() or gifts.spend_influence(envoy, 1, by=stage.ada.seat)


def lord(stage):
    """Of a house of its own, with two sons."""
    ours = {"campaign": stage.campaign, "kind": "house", "state": State.APPROVED}
    ruled, is_new = House.objects.get_or_create(name="House of Sons", **ours, **RESOURCES)
    if is_new:
        father = listed(ruled, "Lord Sire", "lord").person
        make_person(stage.campaign, "Elder Son", father=father)
        make_person(stage.campaign, "Younger Son", father=father)
        passed = make_person(stage.campaign, "Passed Son", father=father)
        ruled.line_places.create(person=passed)
    return ruled.positions.get()


def ruled(stage):
    return lord(stage).house


def son(name):
    return lambda stage: Person.objects.get(father=lord(stage).person, name=f"{name} Son")


URLS = {
    "line-place": action(NARRATOR, ruled, who=son("Younger"), before=son("Elder")),
    "line-pass-over": action(NARRATOR, ruled, who=son("Elder"), reason="Exiled"),
    "line-put-back": action(NARRATOR, ruled, who=son("Passed")),
    "line-reset": action(NARRATOR, ruled),
    "line-custom": action(NARRATOR, ruled, custom="birth-order"),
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
        person="",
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
