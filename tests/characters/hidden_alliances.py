"""A secret marriage with its dowry, and an alliance and a ward with a hidden house."""

from characters.services.family import dowries
from families.services import marriages, wards
from rules.sifrp.houses.dowries import Dowry
from tests.characters.family_helpers import other_house, person

CANARIES = {"a hidden ally": "Sneezewort", "a secret spouse of an ally": "Moonwort"}


def hide(stage):
    nora, hidden = stage.nora.seat, other_house(stage, "House Sneezewort", "hidden")
    theirs = person(stage, "Old Lothar", house=hidden)
    for bride in (
        person(stage, "Marla", house=hidden),
        person(stage, "Moonwort", house=other_house(stage, "House Mire"), is_hidden=True),
    ):
        marriage, _ = marriages.marry(person(stage, "Hob", house=stage.house), bride, by=nora)
        dowries.pay(marriage, Dowry("wealth", 1), payer=bride, by=nora)
    wards.take_ward(person(stage, "Little Wat", house=stage.house), theirs, by=nora)
    return [("house", [stage.house.pk], {}), ("character-for", [theirs.pk], {})]
