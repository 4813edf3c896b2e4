"""A hidden rider charges a player's knight. His horse and his passion show only in his dice."""

from knights.services import melee
from rules.pendragon.combat.exchange import resolve
from rules.store import pendragon
from tests.factories import KnightFactory
from tests.knights.cast import knight
from tests.loaded_dice import always
from tests.rules.pendragon.combat.fighters import declare

CANARIES = {"a hidden foe's damage dice": "Grimalkin", "a hidden foe's skill roll": "Wyverns"}


def hide(stage):
    inspired = {"passion": "Hate (Wyverns)", "skill": "skill:lance"}
    npc = {"player": None, "campaign": stage.campaign, "visibility": "hidden"}
    rider = KnightFactory(name="Toadflax the rider", inspiration=inspired, **npc)
    rider.belongings.create(kind="horse", name="Grimalkin", number=1)
    victim, book = knight(stage, name="Sir Madoc"), pendragon(stage.campaign)
    foe, mine = melee.fighter(rider, book, mounted=True), melee.fighter(victim, book)
    pair = [declare(mine, "sword", foe.key), declare(foe, "lance", mine.key, tactic="charge")]
    events = melee.apply(resolve(pair, always(4)), [victim, rider], by=stage.ada.seat)
    return [("event", (each.pk,), {}) for each in events]
