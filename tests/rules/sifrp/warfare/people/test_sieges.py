"""Engines and equipment. Engineers have Warfare 4; the levies Defense 7, and no armor."""

import pytest

from rules.sifrp.warfare import numbers
from rules.sifrp.warfare.damage import health
from rules.sifrp.warfare.field import Square, State
from rules.sifrp.warfare.ground import terrain
from rules.sifrp.warfare.siege import aiming
from rules.sifrp.warfare.siege.pieces import Piece, price, why_not_equip
from rules.sifrp.warfare.siege.using import Burning, Siege
from tests.loaded_dice import faces
from tests.rules.sifrp.warfare.orders.fields import (
    BOOK,
    CAVALRY,
    ENGINEERS,
    INFANTRY,
    LEVIES,
    VETERANS,
    changed,
    duel,
    field,
    troops,
)

KINDS = BOOK.siege_equipment
ONE_DEGREE, TWO_DEGREES = (2, 2, 2, 2), (3, 3, 3, 3)  # Against Defense 5 or 7.


def piece(slug, unit="a", **more):
    return Piece(more.pop("key", slug), KINDS[slug], unit, **more)


def siege(*pieces, dice=(), a=ENGINEERS, b=LEVIES, **more):
    made = Siege(duel(a, b, on="siege", **more), pieces, faces(*dice))
    for key in "ab":
        made.list_on(key)
    return made


def used(made, key, target="b", load=None):
    every = list(made.pieces.values())
    [aim] = (e for e in aiming.aims(made.field, made.pieces[key], every) if e.key == target)
    made.use(made.pieces[key], aim, made.pieces.get(load))
    assert not made.dice.left
    return made.field.units


def why_not(made, key, most_shots=4):
    return aiming.why_not(made.field, made.pieces[key], list(made.pieces.values()), most_shots)


@pytest.mark.parametrize(
    ("slug", "row"),
    {
        "scorpion": (1, 10, 1, 10, 3, True, 500),
        "spitfire": (2, 10, 2, 20, 3, True, 500),
        "mangonel": (3, 10, 3, 20, 6, False, 200),
        "trebuchet": (4, 0, 4, 40, 7, False, 500),
        "small-catapult": (1, 0, 5, 10, 3, False, 300),
        "medium-catapult": (2, 0, 5, 20, 5, False, 400),
        "large-catapult": (4, 0, 5, 40, 7, False, 500),
    }.items(),
)
def test_the_engines_are_as_listed(slug, row):
    e = KINDS[slug]
    assert (
        e.cost["wealth"],
        e.movement,
        e.armor,
        e.health,
        e.damage,
        e.ignores_armor,
        e.range,
    ) == row


@pytest.mark.parametrize(
    ("slug", "bought", "cost"),
    [
        ("ram", 0, {"lands": 1}),
        ("covered-ram", 0, {"lands": 2}),
        ("mantlets", 1, {"wealth": 1}),
        ("ladders", 0, {"wealth": 1}),
        ("ladders", 1, {}),
        ("ladders", 2, {"wealth": 1}),
        ("siege-tower", 0, {"wealth": 2}),
        ("turtle", 0, {"wealth": 1}),
        ("wildfire", 0, {"wealth": 5}),
        ("boiling-oil", 0, {}),
    ],
)
def test_what_one_more_costs(slug, bought, cost):
    assert price(KINDS[slug], bought) == cost


@pytest.mark.parametrize(
    ("slug", "melee", "missile", "movement", "discipline", "attacks"),
    [
        ("ram", 5, 5, 40, 6, False),
        ("covered-ram", 10, 10, 10, 6, True),
        ("mantlets", 5, 10, 30, 6, True),
        ("ladders", 5, 5, 40, 6, False),
        ("siege-tower", 10, 10, 10, 6, True),
        ("turtle", 15, 15, 10, 6, False),
        ("wildfire", 5, 5, 40, 9, True),
        ("trebuchet", 5, 5, 0, 6, True),
    ],
)
def test_equipment_changes_its_unit(slug, melee, missile, movement, discipline, attacks):
    there = siege(piece(slug), a=INFANTRY).field
    unit = there.units["a"]
    assert numbers.defense(there, unit).value == melee
    assert numbers.defense(there, unit, missile=True).value == missile
    assert numbers.movement(there, unit).value == movement
    assert numbers.discipline(there, unit).value == discipline
    assert bool(numbers.why_it_cannot_attack(there, unit)) != attacks


@pytest.mark.parametrize(
    ("unit", "has", "slug", "why"),
    [
        (INFANTRY, [], "scorpion", "needs a crew of Engineers"),
        (ENGINEERS, ["scorpion"] * 3, "mangonel", ""),
        (ENGINEERS, ["scorpion"] * 4, "mangonel", "already crews 4"),
        (CAVALRY, [], "ladders", "only for a unit on foot"),
        (INFANTRY, [], "covered-ram", "of Engineers"),
        (INFANTRY, ["turtle"], "siege-tower", "already inside its Turtle"),
        (INFANTRY, ["ram"], "ram", "already has"),
    ],
)
def test_who_can_have_a_piece(unit, has, slug, why):
    there = duel(unit)
    found = why_not_equip(there, there.units["a"], KINDS[slug], [piece(each) for each in has])
    assert why in found
    assert bool(found) == bool(why)


@pytest.mark.parametrize(
    ("slug", "dice", "left"),
    [
        ("mangonel", TWO_DEGREES, 15 - (12 - 3)),
        ("scorpion", TWO_DEGREES, 15 - 6),
        ("small-catapult", ONE_DEGREE, 15),
        ("trebuchet", (1, 1, 1, 1), 15),
    ],
)
def test_a_shot_deals_its_damage_for_each_degree(slug, dice, left):
    assert health(used(siege(piece(slug), dice=dice, b=VETERANS), slug)["b"]) == left


@pytest.mark.parametrize(("round_", "why"), [(1, "in this round"), (2, "reloading"), (3, "")])
def test_an_engine_fires_every_other_round(round_, why):
    found = why_not(siege(piece("scorpion", used_in=1), round=round_), "scorpion")
    assert why in found
    assert bool(found) == bool(why)


def test_a_side_fires_as_many_engines_as_its_commanders_warfare():
    made = siege(piece("scorpion", used_in=1), piece("mangonel"))
    assert not why_not(made, "mangonel", 2)
    assert "Warfare rank" in why_not(made, "mangonel", 1)
    assert "no commander" in why_not(made, "mangonel", 0)


def test_an_engine_reaches_only_as_far_as_its_range():
    def at(x):
        there = field(troops("a", ENGINEERS, (0, 0)), troops("b", LEVIES, (x, 0)), on="siege")
        return why_not(Siege(there, [piece("mangonel")], faces()), "mangonel")

    assert (at(20), at(21)) == ("", "Nothing is in range.")


def test_no_engine_fires_from_a_bare_mountain_or_with_a_routed_crew():
    assert "mountain" in why_not(siege(piece("scorpion"), terrain={(5, 5): "mountain"}), "scorpion")
    made = siege(piece("scorpion"))
    made.field = changed(made.field, "a", state=State.ROUTED)
    assert "Routed" in why_not(made, "scorpion")


def test_a_hidden_foe_is_no_target_and_a_hidden_crew_is_seen_when_it_fires():
    made = siege(piece("scorpion"), piece("siege-tower", "b"))
    made.field = changed(made.field, "b", is_hidden=True)
    assert why_not(made, "scorpion") == "Nothing is in range."
    made = siege(piece("scorpion"), dice=ONE_DEGREE)
    made.field = changed(made.field, "a", is_hidden=True)
    assert not used(made, "scorpion")["a"].is_hidden


def test_a_catapults_oil_ignores_armor():
    made = siege(piece("small-catapult"), piece("boiling-oil"), dice=ONE_DEGREE, b=VETERANS)
    assert health(used(made, "small-catapult", load="boiling-oil")["b"]) == 12


def test_a_catapults_wildfire_deals_7_and_is_used_up():
    made = siege(piece("small-catapult"), piece("wildfire"), dice=(*ONE_DEGREE, 1, 2), b=VETERANS)
    after = used(made, "small-catapult", load="wildfire")
    assert (health(after["b"]), after["a"].equipment) == (8, {"small-catapult"})
    assert made.fires == [Burning("b", 7, 4)]


@pytest.mark.parametrize(("slug", "left"), [("boiling-water", 10), ("boiling-oil", 5)])
def test_what_is_poured_from_a_wall_needs_no_test_and_ignores_armor(slug, left):
    assert "only from a wall" in why_not(siege(piece(slug)), slug)
    made = siege(piece(slug), b=VETERANS, terrain={(5, 5): "wall"})
    assert not why_not(made, slug)
    assert health(used(made, slug)["b"]) == left


def test_thrown_wildfire_deals_7_a_degree_and_burns_for_2d6_rounds():
    made = siege(piece("wildfire"), dice=(5, 5, 1, 1), b=VETERANS)
    assert health(used(made, "wildfire")["b"]) == 1
    assert made.fires == [Burning("b", 7, 3)]
    for round_, left in ((3, 8), (4, 15)):
        later = siege(b=VETERANS, round=round_)
        later.burn(made.fires)
        assert health(later.field.units["b"]) == left


def test_wildfire_hits_its_carriers_on_a_critical_failure():
    made = siege(piece("wildfire"), dice=(1, 1, 3, 3), a=VETERANS)  # 2 against 7.
    after = used(made, "wildfire")
    assert (health(after["a"]), health(after["b"])) == (8, 6)
    assert made.fires == [Burning("a", 7, 7)]


@pytest.mark.parametrize(("dice", "left"), [((2,), 15), ((1, 1, 1), 8)])
def test_wildfire_goes_off_on_a_1_when_its_carriers_are_damaged(dice, left):
    made = siege(piece("wildfire"), dice=dice, a=VETERANS)
    made.follow(["a"])
    assert health(made.field.units["a"]) == left
    assert made.pieces["wildfire"].is_lost == (left < 15)


def test_a_unit_dies_with_its_tower():
    # The tower is as hard to hit as its unit, at 12. Three degrees are 21, less its armor of 8.
    for damage, state in ((0, State.UNDAMAGED), (7, State.DESTROYED)):
        made = siege(
            piece("trebuchet"), piece("siege-tower", "b", damage=damage), dice=(6, 6, 5, 5)
        )
        assert used(made, "trebuchet", "siege-tower")["b"].state == state
        assert made.pieces["siege-tower"].damage == damage + 13


@pytest.mark.parametrize(("slug", "pool"), [("ram", "5D"), ("covered-ram", "8D")])
def test_a_ram_adds_to_athletics(slug, pool):
    assert str(aiming.test_of(duel(), piece(slug)).pool) == pool


def test_a_ram_wears_down_a_gate_and_not_a_wall():
    assert why_not(siege(piece("ram"), terrain={(5, 4): "wall"}), "ram") == "Nothing is next to it."
    made = siege(piece("ram"), a=INFANTRY, dice=(4, 4, 3, 3, 3), terrain={(5, 4): "gate"})
    _, before = terrain.fortification(made.field, Square(5, 4))
    used(made, "ram", "5,4")
    assert terrain.fortification(made.field, Square(5, 4))[1] == before - 2


def test_a_covered_ram_needs_its_engineers_beside_it():
    made = siege(piece("covered-ram"), a=INFANTRY, terrain={(5, 4): "gate"})
    for at, why in (((4, 5), ""), ((3, 5), "It needs Engineers next to it.")):
        made.field = made.field.with_units(troops("a2", ENGINEERS, at))
        assert why_not(made, "covered-ram") == why


def test_with_no_grid_an_engine_wears_down_the_wall_that_a_foe_holds():
    there = field(troops("a", ENGINEERS), troops("b", LEVIES, stands_in=("wall",)), on="siege")
    made = Siege(there, [piece("trebuchet")], faces(5, 4, 4, 4))
    unit = used(made, "trebuchet", "wall b")["b"]
    assert terrain.cover(made.field, unit) == [("Wall", 3)]
