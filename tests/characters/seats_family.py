from campaigns.models import State
from characters.models import Character
from families.models import Marriage, Person
from tests.characters.family_helpers import year
from tests.families.factories import with_a_page
from tests.seats import ITS_PLAYER, NARRATOR, action, page


def elder(stage):
    """An Adult who is 40."""
    ours = {"campaign": stage.campaign, "player": stage.ada.seat, "kind": "character"}
    found = Character.objects.get_or_create(name="Elder", state=State.APPROVED, **ours)[0]
    named(stage, "Elder", sheet=found, born=year(stage) - 40, house=stage.house)
    return found


def named(stage, name, **columns):
    person, _ = Person.objects.get_or_create(campaign=stage.campaign, name=name, defaults=columns)
    return with_a_page(person)


def bastard(stage):
    elder(stage)
    return named(stage, "Pod", father=named(stage, "Elder"), is_bastard=True)


def marriage(stage):
    elder(stage)
    couple = {"first": named(stage, "Elder"), "second": named(stage, "Elder’s wife")}
    return Marriage.objects.get_or_create(**couple)[0]


URLS = {
    "character-ages": page(NARRATOR),
    "character-born": action(ITS_PLAYER, elder, years=41, born=""),
    "age-apply": action(NARRATOR, elder, band="middle-age", **{"flaw-1": "agility"}),
    "age-decline": action(NARRATOR, elder, band="middle-age"),
    "character-for": page(ITS_PLAYER, bastard),
    "character-begin-for": action(ITS_PLAYER, bastard, house="", player=""),
    "bastard-surname": action(ITS_PLAYER, bastard, name="Pod Snow"),
    "dowry-pay": action(
        NARRATOR,
        marriage,
        seen=0,
        dowry=1,
        dowry_kind="wealth",
        dowry_payer=lambda stage: marriage(stage).second,
    ),
}
