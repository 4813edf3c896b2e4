from rules.pendragon.combat.modifiers import d20_of
from tests.rules.pendragon.combat.fighters import (
    CHARGER,
    average,
    declare,
    play,
    saxon,
    wounds,
    young,
)

AGAINST_A_SAXON = [declare(young(), "sword", "Saxon"), declare(saxon(), "axe", "K")]


def test_a_partial_success_puts_the_shield_in_the_way():
    pair = [declare(young(), "sword", "Foe"), declare(average(), "sword", "K")]
    exchange = play(pair, 7, 12, *(4, 4, 4, 3, 3), 9)
    assert wounds(exchange) == {"K": [2], "Foe": []}
    assert not exchange.fates["K"].is_down
    assert exchange.fates["K"].fighter.hit_points == 26


def test_a_critical_fells_with_a_major_wound_and_the_knight_stops_fighting():
    exchange = play(AGAINST_A_SAXON, 17, 14, *[3] * 5, 5, 16, 3)
    fate = exchange.fates["K"]
    assert [(each.size, each.is_major) for each in fate.wounds] == [(20, True)]
    assert (fate.is_down, fate.fighter.hit_points, fate.out) == (True, 8, "stopped")
    assert fate.losses == ("attribute:str",)
    assert exchange.fates["Saxon"].beat == ("K",)
    assert exchange.fates["Saxon"].criticals == ("skill:axe",)


def test_on_a_tie_the_sword_breaks_the_axe():
    exchange = play(AGAINST_A_SAXON, 9, 9)
    assert wounds(exchange) == {"K": [], "Saxon": []}
    assert exchange.fates["Saxon"].broken.name == "Axe"
    assert not exchange.fates["K"].broken


def test_a_lance_charge_fells_a_saxon_and_breaks_the_lance():
    knight = declare(young(horse=CHARGER), "lance", "Saxon", tactic="charge")
    foe = declare(saxon(), "axe", "K")
    assert (d20_of(knight, foe).value, d20_of(foe, knight).value) == (23, 9)
    exchange = play([knight, foe], 10, 4, *(4, 4, 4, 4, 4, 3), 12)
    assert exchange.fates["K"].broken.name == "Lance"
    assert exchange.fates["Saxon"].is_down
    assert wounds(exchange)["Saxon"] == [11]
    assert exchange.fates["Saxon"].fighter.hit_points == 19
