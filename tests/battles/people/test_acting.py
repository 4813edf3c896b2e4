"""The character phases, through HTTP."""

import pytest

from battles import field
from battles.models import Combatant, Leader, Step
from battles.people import hooks
from campaigns.models import Event
from houses.models import House
from rules.sifrp.warfare.command import ORDER_GIVEN_UP
from tests.battles import armies, hidden_people
from tests.battles.people.stages import (
    HIT,
    MISS,
    acts,
    asking,
    at,
    fresh,
    seen,
    staged,
    undone_whole,
    with_sieges,
)
from tests.characters.in_play_helpers import improved, sword
from tests.table import rolling, text


def attack(table, s, *faces, **more):
    with rolling(*faces):
        asked = asking(s.bran, "attack", s.levies, test=sword(s.knight), **more)
        return table.ben.does("battle-character-roll", s.bran, **asked)


def test_the_phase_waits_for_a_free_character_and_then_passes(table):
    s = staged(table)
    assert hooks.due(s.battle, table.ben.seat) == "Act in the character phase"
    assert hooks.due(s.battle, table.ada.seat) == ""
    assert "Waiting for Ser Bran" in table.ada.reads("battle", s.battle)
    assert "A scene with ten men" in table.ben.reads("battle", s.battle)
    with undone_whole(table):
        table.ben.does("battle-character-finish", s.bran, seen=seen(s.bran))
        assert fresh(s.battle).step == Step.ORDERS


def test_the_narrators_bar_names_those_awaited(table):
    assert "Waiting for Ser Bran" in table.nora.reads("battle", staged(table).battle)


def test_the_bar_names_the_host_whose_engines_are_awaited(table):
    s = with_sieges(table)
    s.crew.siege_pieces.create(kind="scorpion")
    assert "Waiting for Blues" in table.nora.reads("battle", s.battle)


def test_during_the_orders_a_player_reads_when_attaching_is_possible(table):
    page = table.ben.reads("battle", staged(table, step=Step.ORDERS).battle)
    assert "Attach: in the next first character phase." in page
    assert "Rally: in the next character phase." in page


def test_an_attached_character_makes_orders_3_easier(table, book):
    s = staged(table)
    with undone_whole(table):
        acts(table.ben, s.bran, "attach", s.foot)
        assert field.read(s.battle, book).units[str(s.foot.pk)].has_character
        assert fresh(s.bran).was_attached
        assert "Attached to Blues 1" in table.ada.reads("battle", s.battle)


def test_nobody_attaches_to_a_foe(table):
    s = staged(table)
    asked = asking(s.bran, "attach", s.levies)
    assert "Choose one of the units" in table.ben.is_refused(
        "battle-character-act", s.bran, **asked
    )


@pytest.mark.parametrize(("type_", "keeps"), [("personal-guards", True), ("infantry", False)])
def test_a_commander_who_attaches_keeps_command_only_with_guards(table, book, type_, keeps):
    s = staged(table, step=Step.ORDERS)
    unit = armies.unit(s.blues, types=[type_], x=1, y=9)
    warned = table.ada.reads("battle-character-choose", s.aldo, **asking(s.aldo, "attach"))
    assert warned.count("gives up command") == 2 - keeps
    acts(table.ada, s.aldo, "attach", unit)
    assert s.blues.leaders.get().has_command == keeps
    assert field.read(s.battle, book).units[str(unit.pk)].has_commander == keeps


def test_the_sub_commander_of_highest_status_takes_over(table):
    s = staged(table, ranks={"status": 3})
    noble = improved(table.character(player=table.ben), name="Lord Cley", ranks={"status": 5})
    Combatant.objects.create(host=s.blues, character=noble)
    for each in (s.knight, noble):
        Leader.objects.create(host=s.blues, character=each, precedence=[3])
    with undone_whole(table):
        acts(table.ada, s.aldo, "renounce")
        assert s.blues.leaders.get(is_commander=True).character == noble
        assert hooks.due(fresh(s.battle), table.ada.seat) == "Act in the character phase"


def test_a_leader_who_has_given_an_order_cannot_renounce(table):
    s = staged(table, step=Step.ORDERS)
    s.blues.leaders.update(orders_used=1)
    asked = asking(s.aldo, "renounce")
    assert "has given an order" in table.ada.is_refused("battle-character-act", s.aldo, **asked)


def test_a_post_is_vacant_for_every_two_units(table):
    s = staged(table, step=Step.SECOND_CHARACTERS)
    asked = asking(s.bran, "take-command")
    assert "No post is vacant" in table.ben.is_refused("battle-character-act", s.bran, **asked)
    armies.unit(s.blues, x=1, y=9)
    with undone_whole(table):
        acts(table.ben, s.bran, "take-command")
        assert not s.blues.leaders.get(character=s.knight, has_command=True).is_commander


def test_a_host_with_no_commander_gets_one(table):
    s = staged(table, step=Step.SECOND_CHARACTERS)
    s.blues.leaders.update(has_command=False, is_commander=False)
    acts(table.ben, s.bran, "take-command")
    assert s.blues.leaders.get(is_commander=True).character == s.knight


def test_detaching_waits_for_the_second_phase_and_takes_all_of_it(table):
    s = staged(table)
    acts(table.ben, s.bran, "attach", s.foot)
    table.ben.does("battle-character-detach", s.bran, will="true")
    assert fresh(s.bran).unit == s.foot
    at(s.battle, Step.SECOND_CHARACTERS)
    hooks.enter_step(fresh(s.battle), by=table.nora.seat)
    assert fresh(s.bran).unit is None
    assert not hooks.waits(fresh(s.battle))


def test_an_attack_on_a_unit_shows_its_chance_and_harms_it(table):
    s = staged(table)
    panel = table.ben.reads("battle-character-choose", s.bran, **asking(s.bran, "attack"))
    assert "to reach 27" in panel
    with undone_whole(table):
        attack(table, s, *HIT)
        assert (fresh(s.levies).state, fresh(s.levies).damage) == ("damaged", 5)


def test_a_phase_holds_five_attacks_and_a_stale_tab_adds_none(table):
    s = staged(table, destiny=0)
    stale = asking(s.bran, "attack", s.levies, test=sword(s.knight))
    for _ in range(4):
        attack(table, s, *MISS)
    assert "has moved on" in table.ben.is_refused("battle-character-roll", s.bran, **stale)
    assert fresh(s.battle).step == Step.FIRST_CHARACTERS
    attack(table, s, *MISS)
    assert fresh(s.battle).step == Step.ORDERS


def test_glory_and_real_dice_work_on_the_roll(table):
    s = staged(table, glory=1)
    table.nora.does("real-dice", allowed="true")
    attack(table, s, faces="6 6 6 6 6 1 1 1 1", **{"tick-glory": 1})
    assert (fresh(s.knight).glory, fresh(s.levies).damage) == (0, 5)


def test_a_changed_roll_is_applied_in_place_of_the_first(table):
    s = staged(table, destiny=2)
    assert "Burn a Destiny Point" in text(attack(table, s, *MISS))
    roll = Event.objects.filter(kind="test").first()
    table.ben.does("battle-character-amend", s.bran, event=roll.pk, amendment="burn-five")
    assert fresh(s.levies).damage == 5  # 25 and 5.


def test_a_failed_rally_keeps_the_phase_open_while_it_can_be_changed(table):
    s = staged(table, destiny=1)
    s.blues.units.update(state="routed", damage=6, times_disorganized=1)
    with rolling(2, 2, 2):  # Against Discipline 9.
        table.ben.does("battle-character-roll", s.bran, **asking(s.bran, "rally", s.foot))
    assert (fresh(s.foot).state, fresh(s.battle).step) == ("routed", Step.FIRST_CHARACTERS)
    roll = Event.objects.filter(kind="test").first()
    table.ben.does("battle-character-amend", s.bran, event=roll.pk, amendment="burn-five")
    assert fresh(s.foot).state == "disorganized"


def test_a_closed_houses_unit_keeps_its_defense_secret(table):
    s = staged(table)
    House.objects.filter(pk=table.house.pk).update(visibility="known")
    s.reds.units.update(house=table.house)
    panel = table.ben.reads("battle-character-choose", s.bran, **asking(s.bran, "attack"))
    assert "The difficulty is hidden" in panel
    assert "%" not in panel
    assert "against a hidden number" in attack(table, s, *HIT).content.decode()
    assert fresh(s.levies).damage == 5
    page = table.ben.reads("battle", s.battle)
    assert "against a hidden number" in page
    assert "against 27" not in page


def test_players_learn_nothing_of_a_hidden_character_or_a_hidden_units_engines(table):
    [(_, (battle,), _)] = hidden_people.hide(table)
    told = {
        each: each.reads("battle", battle) + each.reads("log") for each in (table.nora, table.ada)
    }
    for canary in hidden_people.CANARIES.values():
        assert canary in told[table.nora]
        assert canary not in told[table.ada]
    assert "Someone of Reds attaches to Reds 1" in told[table.ada]


def test_a_player_joins_only_the_players_side_and_can_leave(table):
    s = staged(table)
    squire = improved(table.character(player=table.ben), name="Wyl")
    table.ben.is_refused("battle-join", s.battle, character=squire.pk, host=s.reds.pk)
    table.ada.is_refused("battle-join", s.battle, character=squire.pk, host=s.blues.pk)
    with undone_whole(table):
        table.ben.does("battle-join", s.battle, character=squire.pk, host=s.blues.pk)
        assert s.blues.combatants.filter(character=squire).exists()
    with undone_whole(table):
        table.ben.does("battle-leave", s.bran)
        assert fresh(s.battle).step == Step.ORDERS


def test_the_party_goes_to_war_with_its_house(table):
    assert table.house
    battle = armies.battle(table, Step.SETUP)
    host = battle.hosts.first()
    host.house = table.house
    hooks.muster(host, by=table.nora.seat)
    assert [each.character.player for each in host.combatants.all()] == [table.ada.seat]


def test_the_page_makes_no_more_queries_with_more_units(table):
    s = staged(table)
    table.ben.reads("battle", s.battle)
    few = table.ben.queries("battle", s.battle)
    for x in range(8):
        armies.unit(s.reds, x=x, y=1)
    assert table.ben.queries("battle", s.battle) == few


def test_inspiring_cannot_roll_a_characters_rally_again(table):
    s = staged(table, "inspiring", destiny=1)
    s.blues.units.update(state="routed", damage=6, times_disorganized=1)
    with rolling(2, 2, 2):
        shown = table.ben.does("battle-character-roll", s.bran, **asking(s.bran, "rally", s.foot))
    assert "Burn a Destiny Point" in text(shown)
    assert ORDER_GIVEN_UP not in shown.content.decode()
    again = {"event": Event.objects.filter(kind="test").first().pk, "amendment": ORDER_GIVEN_UP}
    assert "only the roll for an order" in table.ben.is_refused(
        "battle-character-amend", s.bran, **again
    )
