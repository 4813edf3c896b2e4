import pytest

from rules.sifrp.warfare.field import Field, Square
from rules.sifrp.warfare.ground import conditions, terrain
from tests.rules.sifrp.warfare.ground.grounds import BOOK, all_of, field, troops

UNIT = troops(at=(0, 0))
COVER = {
    **{"small-town": 1, "large-town": 2, "small-city": 2, "large-city": 5},
    **{"ruin": 2, "light-woods": 2, "heavy-woods": 5, "wall": 5, "gate": 5},
}


def given(what, slug):
    return sum(amount for _, amount in what(all_of(slug, unit=UNIT), UNIT))


def test_cover_is_as_the_table_says():
    assert {slug: n for slug in BOOK.terrains if (n := given(terrain.cover, slug))} == COVER


def test_only_the_best_cover_counts():
    assert terrain.cover(all_of("ruin", "wall", unit=UNIT), UNIT) == [("Wall", 5)]


def test_high_ground_gives_bonus_dice():
    found = {slug: n for slug in BOOK.terrains if (n := given(terrain.bonus_dice, slug))}
    assert found == {"hill": 1, "mountain": 2}


def test_field_works_give_one_or_two():
    assert [given(terrain.fortified, each) for each in ("field-works", "engineers-works")] == [1, 2]


@pytest.mark.parametrize(
    ("slug", "defense", "room"),
    [
        ("tower", 3, 1),
        ("hall", 4, 2),
        ("small-castle", 6, 3),
        ("castle", 8, 5),
        ("superior-castle", 12, 10),
    ],
)
@pytest.mark.parametrize("has_grid", [True, False])
def test_a_stronghold_gives_its_defense_to_so_many_units(slug, defense, room, has_grid):
    units = [troops(str(x), (x, 0), stands_in=(slug,)) for x in range(room + 1)]
    here = all_of(slug, unit=units[0]) if has_grid else Field(BOOK, {})
    here = here.with_units(*units)
    found = [sum(n for _, n in terrain.fortified(here, each)) for each in units]
    assert found == [defense] * room + [0]


def test_two_strongholds_apart_each_have_their_own_room():
    units = [troops(str(x), (x, 0)) for x in (0, 1, 2, 4)]
    assert terrain.fortified(field("CCC.C", *units), units[-1]) == [("Small Castle", 6)]


def test_sapping_weakens_a_whole_stronghold_but_one_square_of_wall():
    inside, on_top = troops(at=(0, 0)), troops("b", (3, 0))
    here = terrain.sapped(field("CC.##", inside, on_top), Square(1, 0), 2)
    here = terrain.sapped(here, Square(4, 0), 3)
    assert terrain.fortified(here, inside) == [("Small Castle", 4)]
    assert terrain.cover(here, on_top) == [("Wall", 5)]
    assert terrain.fortification(here, Square(4, 0)) == (BOOK.terrains["wall"], 2)


def test_a_mountain_bars_siege_weapons_but_for_the_fortified():
    assert not terrain.allows_engines(all_of("mountain", unit=UNIT), UNIT)
    assert terrain.allows_engines(all_of("mountain", "tower", unit=UNIT), UNIT)


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        (("light-woods",), "hill", ("hill", "light-woods")),
        (("hill", "light-woods"), "hamlet", ("hill", "hamlet")),
        (("hill", "light-woods", "road"), "river", ("river", "road")),
        (("lake",), "island", ("island",)),
        (("hill", "wall"), "plain", ()),
    ],
)
def test_painting_keeps_what_can_share_the_square(old, new, expected):
    assert terrain.painted(old, BOOK.terrains[new], BOOK) == expected


@pytest.mark.parametrize(
    ("light", "weather", "times"),
    [("", "", 0), ("dim", "", 1), ("darkness", "", 2), ("dim", "heavy-snow", 2)],
)
def test_bad_light_takes_dice(light, weather, times):
    here = Field(BOOK, {}, light=light, weather=weather)
    lost = {slug: sum(n for _, n in conditions.penalty_dice(here, slug)) for slug in BOOK.abilities}
    dim = dict.fromkeys(["agility", "athletics", "awareness", "fighting", "thievery"], 1)
    dim["marksmanship"] = 2
    assert lost == {slug: dim.get(slug, 0) * times for slug in BOOK.abilities}


@pytest.mark.parametrize("weather", ["heavy-rain", "light-snow", "days-of-rain", "heavy-snow"])
def test_bad_weather_takes_two_off_attacks(weather):
    here = Field(BOOK, {}, weather=weather)
    found = {slug: n for slug in BOOK.abilities for _, n in conditions.result_modifiers(here, slug)}
    assert found == {"fighting": -2, "marksmanship": -2}
