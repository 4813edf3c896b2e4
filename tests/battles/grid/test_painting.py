import re

import pytest

from battles import field
from battles.grid import painting
from battles.grid.deploying import start_from_home
from battles.models import Battle, Step
from campaigns.actions import one_action
from campaigns.log import folding
from houses.models import HouseHolding
from rules.sifrp.warfare.field import Square
from rules.sifrp.warfare.ground import terrain
from tests.battles import armies
from tests.characters.undo_helpers import every_row, undo
from tests.table import hidden


def read(battle, book):
    return field.read(Battle.objects.get(pk=battle.pk), book)


def test_strokes_lie_on_each_other_and_any_one_can_be_undone(table, battle, book):
    table.nora.does("battle-paint", battle, terrain="hill", squares="A1 B1")
    hills = table.last_event
    table.nora.does("battle-paint", battle, terrain="light-woods", squares="B1")
    assert read(battle, book).ground.terrain == {(0, 0): ("hill",), (1, 0): ("hill", "light-woods")}
    assert (hills.text, battle.strokes.count()) == ("Hill is painted on 2 squares.", 2)
    assert undo(table, hills) == []
    assert read(battle, book).ground.terrain == {(1, 0): ("light-woods",)}


def test_a_stroke_that_changes_nothing_is_not_kept(table, battle):
    for _ in range(2):
        table.nora.does("battle-paint", battle, terrain="wall", squares="A1")
    assert battle.strokes.count() == 1


def test_bad_strokes_are_refused(table, battle, monkeypatch):
    def refusal(squares):
        return table.nora.is_refused("battle-paint", battle, terrain="hill", squares=squares)

    assert "off the field" in refusal("A1 Y1")
    assert "such as C4" in refusal("A1 there")
    monkeypatch.setattr(painting, "MOST_STROKES", 0)
    assert "start a new map" in refusal("A1")
    Battle.objects.update(step=Step.SURVIVORS)
    assert "The battle is over" in refusal("A1")
    assert not battle.strokes.exists()


def test_sapping_is_saved_and_a_wall_that_is_built_anew_is_whole(table, battle, blue, book):
    table.nora.does("battle-paint", battle, terrain="wall", squares="A1")
    for _ in range(2):
        before = read(battle, book)
        field.write(before, terrain.sapped(before, Square(0, 0), 2), by=table.nora.seat)
    assert terrain.fortification(read(battle, book), Square(0, 0))[1] == 1
    table.nora.does("battle-paint", battle, terrain="wall", squares="A1")
    assert terrain.fortification(read(battle, book), Square(0, 0))[1] == 5


def test_painting_before_the_battle_is_one_secret_entry_in_the_log(table):
    battle = armies.battle(table, Step.SETUP)
    seen = [len(folding.entries(each.seat, 99)) for each in (table.nora, table.ada)]
    for square in ("A1", "A2", "A3"):
        table.nora.does("battle-paint", battle, terrain="hill", squares=square)
    now = [len(folding.entries(each.seat, 99)) for each in (table.nora, table.ada)]
    assert now == [seen[0] + 1, seen[1]]
    assert "The field: The Ford" in table.nora.reads("campaign")


def test_undo_paint_takes_back_the_last_stroke_each_time(table, battle, book):
    for square in ("A1", "B1"):
        table.nora.does("battle-paint", battle, terrain="hill", squares=square)
    table.nora.does("battle-conditions", battle, light="dim")
    for left in ({(0, 0)}, set()):
        page = table.nora.get("battle-field", battle)
        event = re.search(r'id="undo-stroke">.*?log/(.*?)/undo', page.content.decode())[1]
        table.nora.does("undo-event", event, reason=hidden(page, "reason"))
        assert set(read(battle, book).ground.terrain) == left


@pytest.fixture
def domain(table):
    hills = HouseHolding.objects.create(house=table.house, entry_id="sifrp/holdings/hills")
    HouseHolding.objects.create(house=table.house, entry_id="sifrp/holdings/river", domain=hills)
    return hills


def painted(battle, book):
    return {slug for each in read(battle, book).ground.terrain.values() for slug in each}


def test_a_map_from_a_domain_replaces_what_was_painted(table, battle, domain, book):
    table.nora.does("battle-paint", battle, terrain="desert", squares="M9")
    assert "Hill and River" in table.nora.reads("battle-field", battle)
    table.nora.does("battle-map", battle, land=domain.pk, stronghold="castle")
    assert painted(battle, book) == {"hill", "river", "castle", "wall", "gate"}


def test_a_new_battle_starts_on_the_land_of_its_house(table, domain, book):
    battle = armies.battle(table, Step.SETUP, land_of=table.house)
    with one_action():
        start_from_home(battle, book, by=table.nora.seat)
    assert painted(battle, book) == {"hill", "river"}


def test_a_new_map_leaves_nobody_in_the_sea(table, battle, book):
    for x in (0, 23):  # The sea lies east or west.
        armies.unit(battle.hosts.first(), x=x, y=0)
    table.nora.does("battle-map", battle, land="Seashore")
    after = read(battle, book)
    sea = {at for at, each in after.ground.terrain.items() if "sea" in each}
    assert sea & {(0, 0), (23, 0)}
    assert not sea & {each.square for each in after.units.values()}


def test_a_smaller_field_moves_units_in_and_keeps_the_paint_for_later(table, battle, red, book):
    table.nora.does("battle-paint", battle, terrain="hill", squares="X16")
    table.nora.does("battle-size", battle, width=10, height=8)
    after = read(battle, book)
    assert (after.units[str(red.pk)].square, after.ground.terrain) == ((9, 7), {})
    table.nora.does("battle-size", battle, width=24, height=16)
    assert painted(battle, book) == {"hill"}
    assert "at most 48" in table.nora.is_refused("battle-size", battle, width=49, height=16)


def test_light_and_weather_are_set_apart_and_players_see_them(table, battle):
    table.nora.does("battle-conditions", battle, light="dim")
    table.nora.does("battle-conditions", battle, weather="heavy-rain")
    assert "Dim light and Heavy rain" in table.ada.reads("battle", battle)
    table.nora.does("battle-conditions", battle, light="")
    battle.refresh_from_db()
    assert (battle.light, battle.weather) == ("", "heavy-rain")


def test_with_the_grid_off_a_unit_keeps_its_terrain_and_later_its_square(table, battle, blue, book):
    table.nora.does("battle-paint", battle, terrain="heavy-woods", squares="C4")
    table.nora.does("battle-grid", battle, on="no")
    off = read(battle, book)
    assert terrain.cover(off, off.units[str(blue.pk)]) == [("Heavy Woods", 5)]
    assert "Health 6 of 6 · Heavy Woods" in table.ada.reads("battle", battle)
    table.nora.does("battle-unit-by-hand", blue, land="hill")
    assert read(battle, book).units[str(blue.pk)].stands_in == ("hill", "heavy-woods")
    late = armies.unit(blue.host)
    table.nora.does("battle-grid", battle, on="yes")
    units = read(battle, book).units
    assert units[str(blue.pk)].square == (2, 3)
    assert units[str(late.pk)].square


def test_every_change_to_the_field_undoes_whole(table, battle, blue, red):
    table.nora.does("battle-paint", battle, terrain="hill", squares="C4")
    for name, row, given in [
        ("battle-paint", battle, {"terrain": "river", "squares": "C4 C5"}),
        ("battle-map", battle, {"land": "Seashore", "stronghold": "hall"}),
        ("battle-size", battle, {"width": 8, "height": 8}),
        ("battle-conditions", battle, {"light": "darkness"}),
        ("battle-grid", battle, {"on": "no"}),
        ("battle-line-up", battle, {}),
        ("battle-move", battle, {"unit": blue.pk, "square": "A1"}),
        ("battle-unit-by-hand", red, {"state": "destroyed"}),
        ("battle-unit-hide", red, {"on": "yes"}),
    ]:
        before = every_row()
        table.nora.does(name, row, **given)
        assert every_row() != before, name
        undo(table, table.last_event)
        assert every_row() == before, name
