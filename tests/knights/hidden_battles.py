"""A battle that has not begun, a hidden commander, and a foe that the Narrator added."""

from battles.pendragon import fighting, setup
from knights.services import tables
from tests.knights.battles import soldier
from tests.knights.seats_battles import set_up
from tests.loaded_dice import always

CANARIES = {
    "a knights' battle being set up": "Bogbean",
    "a hidden army commander": "Loosestrife",
    "a hidden army commander's Battle": r"(?<![\w.-])687(?![\w.-])",
    "an added foe's skill in a battle": r"(?<![\w.-])58[16](?![\w.-])",
    "an added enemy army": "Quakegrass",
}


def hide(stage):
    by = stage.nora.seat
    foe, army = tables.add("foes", "Reaver", by=by), tables.add("enemy_tables", "Quakegrass", by=by)
    tables.fill_in("foes", foe, {"skills": {"sword": 586}}, by=by)
    tables.fill_in("enemy_tables", army, {"rows": [{"most": 20, "foe": foe}]}, by=by)
    by.campaign.refresh_from_db()
    lord = soldier(stage, stage.nora, 687, name="Loosestrife", visibility="hidden")
    battle = set_up(stage, enemy=f"table:{army}")
    knights = [stage.soldier, soldier(stage, name="Sir Bors")]
    setup.edit(battle, setup.Setup(commanders={"army": (lord, 10)}, knights=knights), by=by)
    setup.begin(battle, by=by, dice=always(1))
    first, second = battle.unit.filter(has_left=False)
    fighting.fight(battle, first.pk, by=stage.ada.seat, dice=always(1))
    waiting = setup.create("Bogbean", by=by)
    pages = [("knight-battle", (each.pk,), {}) for each in (battle, waiting)]
    return [("battles", (), {}), ("knight-battle-ways", (second.pk,), {}), *pages]
