import re

import pytest

from battles.models import BattleUnit, OptionalRules, Step
from campaigns.log.folding import entries
from campaigns.models import Visibility
from tests.battles import armies
from tests.characters.undo_helpers import undo


def shown(person, battle):
    """The labels of the counters on the field."""
    page = person.get("battle", battle).content.decode()
    return re.findall(r'class="counter.*?aria-label="(.*?)"', page, re.DOTALL)


def test_the_narrator_moves_a_unit_to_any_empty_square(table, battle, blue, red):
    def move(square):
        return table.nora.post("battle-move", battle, unit=blue.pk, square=square)

    assert b"Reds 1 is on U13" in move("U13").content
    assert b"from A1 to X16" in move("A17").content
    table.nora.does("battle-paint", battle, terrain="lake", squares="X1")
    move("X1")
    assert table.last_event.text == "Blues 1 moves to X1, by hand."
    assert shown(table.ada, battle)[0].endswith("X1 · Lake")


@pytest.mark.parametrize(
    ("start", "given", "expected"),
    [
        ({}, {"health": 2}, ("damaged", 4, 0)),
        ({}, {"health": 0}, ("disorganized", 6, 1)),
        ({}, {"state": "disorganized", "times_disorganized": 2}, ("disorganized", 6, 2)),
        ({}, {"state": "routed", "health": 3}, ("routed", 6, 0)),
        ({"state": "damaged", "damage": 4}, {"health": 6}, ("undamaged", 0, 0)),
        ({"state": "destroyed", "damage": 6}, {"state": "fighting"}, ("undamaged", 0, 0)),
        ({"state": "routed", "damage": 6}, {"health": 1}, ("damaged", 5, 0)),
    ],
)
def test_health_and_state_stay_in_step(table, battle, start, given, expected):
    unit = armies.unit(battle.hosts.first(), x=0, y=0, **start)
    table.nora.does("battle-unit-by-hand", unit, **given)
    unit.refresh_from_db()
    assert (unit.state, unit.damage, unit.times_disorganized) == expected


def test_an_old_tab_changes_only_what_was_typed_over(table, battle, blue):
    OptionalRules.objects.create(campaign=table.campaign, facing=True)
    page = table.nora.get("battle-field", battle, unit=blue.pk).content.decode()
    was = dict(re.findall(r'name="initial-(\w+)" value="(.*?)"', page))
    BattleUnit.objects.update(x=9, state="damaged", damage=3)
    sent = {f"initial-{name}": each for name, each in was.items()} | was
    table.nora.does("battle-unit-by-hand", blue, **sent | {"facing": "WEST"})
    blue.refresh_from_db()
    assert (was["square"], was["health"]) == ("C4", "6")
    assert (blue.x, blue.damage, blue.facing) == (9, 3, 3)


def test_a_unit_that_comes_back_finds_room(table, battle, blue):
    gone = armies.unit(blue.host, x=2, y=3, has_left=True)
    table.nora.does("battle-unit-by-hand", gone, state="fighting")
    gone.refresh_from_db()
    assert not gone.has_left
    assert abs(gone.x - 2) + abs(gone.y - 3) == 1


def numbers(person, battle):
    page = person.get("battle", battle).content.decode()
    found = re.findall(r'dy=".35em">(\d+)</text></g><a [^>]*aria-label="(.*?) \(', page)
    return {name: int(number) for number, name in found}


def test_no_number_gives_a_hidden_unit_away_or_changes_as_it_comes_and_goes(table, battle):
    lurking = armies.unit(battle.hosts.last(), x=0, y=0, is_hidden=True)
    seen = armies.unit(lurking.host, x=1, y=0)
    assert numbers(table.ada, battle) == {"Reds 2": 1}
    table.nora.does("battle-unit-hide", lurking, on="no")
    assert numbers(table.ada, battle) == {"Reds 2": 1, "Reds 1": 2}
    table.nora.does("battle-unit-hide", seen, on="yes")
    assert numbers(table.ada, battle) == {"Reds 1": 2}
    table.nora.does("battle-unit-hide", seen, on="no")
    assert numbers(table.ada, battle) == {"Reds 2": 1, "Reds 1": 2}


def test_an_old_tab_moves_nobody_once_the_grid_is_off(table, battle, blue):
    table.nora.does("battle-grid", battle, on="no")
    assert "grid is off" in table.nora.is_refused("battle-move", battle, unit=blue.pk, square="J9")


def test_a_counter_shows_its_engines_and_its_fire(table, battle, blue, red):
    OptionalRules.objects.create(campaign=table.campaign, siege=True)
    blue.siege_pieces.create(kind="scorpion")
    red.fires.create(damage=3, last_round=3)
    crew, burning = shown(table.ada, battle)
    assert crew.endswith("Scorpion")
    assert burning.endswith("Burning")
    page = table.ada.get("battle", battle).content.decode()
    assert page.count('class="engine"') == page.count('class="flame"') == 2  # Field and list.


def test_a_first_change_to_the_field_links_to_nothing_earlier(table):
    battle = armies.battle(table, Step.SETUP)
    table.nora.does("battle-paint", battle, terrain="lake", squares="A1")
    assert not entries(table.nora.seat, 1)[0].has_earlier
    table.nora.does("battle-paint", battle, terrain="lake", squares="A2")
    assert entries(table.nora.seat, 1)[0].has_earlier


def test_players_see_nothing_of_a_hidden_unit(table, battle, red):
    armies.unit(red.host, x=0, y=0)
    table.nora.does("battle-unit-hide", red, on="yes")
    assert table.last_event.is_seen_by(table.ada.seat)  # Or her page would go on showing it.
    assert "Reds 1 is hidden." in table.nora.reads("log")
    assert "Reds 1" not in table.ada.reads("log")
    table.nora.does("battle-move", battle, unit=red.pk, square="J9")
    moved, page = table.last_event, table.ada.get("battle", battle).content.decode()
    assert not re.search(rf"Reds 1|J9\b|{red.pk}", page)
    assert "Hidden · J9" in shown(table.nora, battle)[0]
    table.nora.does("battle-unit-hide", red, on="no")
    assert len(shown(table.ada, battle)) == 2
    assert undo(table, moved) == ["Reds 1 comes into sight."]


def test_players_get_the_state_of_a_known_house_s_unit_but_not_its_health(table, battle, red):
    house = type(table.house).objects.filter(pk=table.house.pk)
    house.update(visibility=Visibility.KNOWN)
    BattleUnit.objects.update(house=table.house)
    table.nora.does("battle-unit-by-hand", red, health=2)
    assert table.last_event.text == "Reds 1 is Damaged, by hand."
    assert shown(table.ada, battle) == ["Reds 1 (Reds) · Peasant Levies · Damaged · U13"]
    assert 'class="lost"' not in table.ada.get("battle", battle).content.decode()


def test_before_the_battle_units_show_where_they_would_begin(table):
    battle = armies.battle(table, Step.SETUP)
    first, _ = (armies.unit(host) for host in battle.hosts.all())
    page = table.nora.reads("battle-field", battle)
    assert "M13" in page
    assert not BattleUnit.objects.exclude(x=None).exists()
    table.nora.does("battle-move", battle, unit=first.pk, square="A1")
    assert list(BattleUnit.objects.values_list("x", "y")) == [(0, 0), (12, 3)]
    assert not table.last_event.is_seen_by(table.ada.seat)
    table.nora.does("battle-line-up", battle)
    assert "M13" in table.nora.reads("battle-field", battle)


def test_the_page_asks_no_more_for_more_units_and_strokes(table, battle, blue):
    table.nora.reads("battle-field", battle)
    few = table.nora.queries("battle-field", battle, unit=blue.pk)
    for x in range(6):
        armies.unit(blue.host, x=x, y=0)
        battle.strokes.create(terrain="hill", squares=[[x, 1]])
    assert table.nora.queries("battle-field", battle, unit=blue.pk) == few
