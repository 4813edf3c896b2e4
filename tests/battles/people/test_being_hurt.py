"""Being hurt with a unit, fighting ten of its men, and Cadres."""

import pytest

from battles import field
from battles.models import BattleHit, BattleUnit, Combatant, Host, Leader, Step
from battles.orders import outcomes
from battles.people import hooks
from campaigns import ledger
from campaigns.actions import one_action
from campaigns.services import calendar
from characters.models import Character
from scenes.models import Scene
from scenes.services import defeats
from tests.battles import armies
from tests.battles.people.stages import acts, asking, at, fresh, staged, strike, undone_whole
from tests.characters.in_play_helpers import improved


def attached(table, **numbers):
    s = staged(table, step=Step.ORDERS, **numbers)
    Combatant.objects.filter(pk=s.bran.pk).update(unit=s.foot)
    return s


def test_each_hit_on_the_unit_reaches_the_sheet_past_armor(table):
    s = attached(table)
    for damage, total in ((1, 1), (5, 1 + 2), (1, 1 + 2 + 5)):
        strike(table, s.foot, damage)
        assert fresh(s.knight).damage == total


def test_undoing_the_hit_heals_both(table):
    s = attached(table)
    with undone_whole(table):
        strike(table, s.foot, 6)
        assert fresh(s.knight).damage == 2


@pytest.mark.parametrize(
    ("way", "sheet"),
    [({"injuries": 1}, (7, 1, 0)), ({"wound": "true"}, (0, 0, 1)), ({"injuries": 0}, (9, 0, 0))],
)
def test_a_hit_that_would_defeat_waits_for_the_players_choice(table, way, sheet):
    s = attached(table)
    armies.unit(s.blues, x=1, y=9)
    strike(table, s.foot, 13)
    assert (fresh(s.knight).damage, fresh(s.bran).unit) == (0, None)
    assert hooks.due(s.battle, table.ben.seat) == "Take a hit"
    assert "Take 1 injury and 7 damage" in table.ben.reads("battle", s.battle)
    hit = BattleHit.objects.get()
    with undone_whole(table):
        table.ben.does("battle-hit", hit, **way)
        knight = fresh(s.knight)
        assert (knight.damage, knight.injuries, knight.wounds) == sheet
        assert "already taken" in table.ben.is_refused("battle-hit", hit, **way)


def test_a_hit_that_still_waits_at_the_end_is_taken_as_injuries(table):
    s = attached(table)
    strike(table, s.foot, 13)
    hooks.end(s.battle, by=table.nora.seat)
    assert (fresh(s.knight).damage, fresh(s.knight).injuries) == (7, 1)


def test_a_character_leaves_the_field_with_their_unit(table, book):
    s = attached(table)
    before = field.read(s.battle, book)
    after = before.with_units(before.units[str(s.foot.pk)].but(has_left=True))
    outcomes.apply(s.battle, before, after, (), by=table.nora.seat)
    assert (fresh(s.bran).has_left, fresh(s.bran).unit, fresh(s.knight).damage) == (True, None, 0)


def test_a_fallen_commander_is_replaced(table):
    s = staged(table, step=Step.ORDERS)
    Leader.objects.create(host=s.blues, character=s.knight)
    Combatant.objects.filter(pk=s.aldo.pk).update(unit=s.foot)
    improved(s.aldo.character, damage=8, injuries=3, wounds=2)
    strike(table, s.foot, 1)
    assert s.blues.leaders.get(has_command=True, is_commander=True).character == s.knight
    assert fresh(s.aldo).unit is None


def test_a_leader_who_was_defeated_off_the_field_loses_command_in_the_next_phase(table):
    s = staged(table)
    improved(s.aldo.character, damage=9)
    hooks.enter_step(s.battle, by=table.nora.seat)
    assert not s.blues.leaders.get().has_command
    assert hooks.due(s.battle, table.ada.seat) == ""


def men():
    return list(Scene.objects.get(is_open=True).participants.filter(character__player=None))


def test_a_unit_loses_1_health_for_each_man_beaten(table):
    s = staged(table, damage=2)
    acts(table.ben, s.bran, "fight", s.levies)
    assert len(men()) == 10
    assert {each.character.rank("awareness") for each in men()} == {3}
    assert fresh(s.battle).step == Step.FIRST_CHARACTERS
    for each in men()[:4]:
        defeats.declare(each, by=table.nora.seat)
    with undone_whole(table):
        table.nora.does("pass-time", span="scene")
        assert (fresh(s.levies).damage, fresh(s.battle).step) == (4, Step.ORDERS)
        assert fresh(s.knight).damage == 2
        assert not Character.objects.filter(name__startswith="Soldier", state="approved")


def test_men_who_fall_after_the_tenth_round_do_not_count(table):
    s = staged(table)
    acts(table.ben, s.bran, "fight", s.levies)
    first, second, *_ = men()
    defeats.declare(first, by=table.nora.seat)
    with one_action():
        ledger.put(first.scene, "round", 11, by=table.nora.seat)
    assert hooks.due(s.battle, table.nora.seat) == "End the fight with ten men"
    defeats.declare(second, by=table.nora.seat)
    calendar.end_scene(by=table.nora.seat)
    assert fresh(s.levies).damage == 1


def test_a_friend_joins_the_fight_that_is_under_way(table):
    s = staged(table)
    other = armies.unit(s.reds, x=1, y=1)
    squire = Combatant.objects.create(host=s.blues, character=table.character(player=table.ben))
    with undone_whole(table):
        acts(table.ben, s.bran, "fight", s.levies)
        asked = asking(squire, "fight", other)
        assert "is under way" in table.ben.is_refused("battle-character-act", squire, **asked)
        acts(table.ben, squire, "fight", s.levies)
        ours = Scene.objects.get(is_open=True).participants.exclude(character__player=None)
        assert [each.side.name for each in ours] == ["Blues", "Blues"]


def test_the_end_of_a_scene_heals_again_once_the_battle_is_over(table):
    s = staged(table, damage=2)
    at(s.battle, Step.ENDED)
    calendar.end_scene(by=table.nora.seat)
    assert fresh(s.knight).damage == 0


def test_a_cadre_takes_the_field_and_rallies_by_itself(table):
    s = staged(table, "cadre")
    cadre = BattleUnit.objects.get(cadre_of=s.knight)
    assert (cadre.name, cadre.training, cadre.x is None) == ("Ser Bran’s Cadre", "veteran", False)
    assert "Its ranks are stand-ins" in table.ben.reads("battle", s.battle)
    strike(table, cadre, 12)
    strike(table, cadre, 1)
    assert fresh(cadre).state == "routed"
    hooks.enter_step(s.battle, by=table.nora.seat)
    assert (fresh(cadre).state, fresh(cadre).times_disorganized) == ("undamaged", 1)


@pytest.mark.parametrize("is_at_home", [False, True])
def test_a_cadre_lines_up_with_its_host_and_a_defender_takes_the_north(table, is_at_home):
    s = staged(table)
    Host.objects.filter(pk=s.blues.pk).update(house=table.house)
    at(s.battle, Step.ORDERS, land_of=table.house if is_at_home else None)
    improved(s.knight, "cadre")
    with one_action():
        hooks.begin(fresh(s.battle), by=table.nora.seat)
    is_in_the_north = BattleUnit.objects.get(cadre_of=s.knight).y < s.battle.height // 2
    assert is_in_the_north == is_at_home


def test_a_destroyed_cadre_takes_its_benefit_and_gives_no_destiny_back(table):
    s = staged(table, "cadre", destiny=1)
    with undone_whole(table):
        strike(table, BattleUnit.objects.get(cadre_of=s.knight), 25)
        assert not s.knight.qualities.filter(entry="sifrp/qualities/cadre").exists()
        assert fresh(s.knight).destiny == 1
