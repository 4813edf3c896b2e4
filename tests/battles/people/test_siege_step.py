"""Buying siege equipment, and using it."""

from battles.models import Fire, OptionalRules, SiegePiece, Step
from battles.orders.page import Page
from battles.people import hooks
from houses.models import House
from rules.store import rulebook
from tests.battles import armies
from tests.battles.people.stages import ENGINEERS, at, fresh, strike, undone_whole, with_sieges
from tests.table import rolling


def equip(table, s, kind, unit=None, **more):
    unit = unit or s.crew
    table.nora.does("siege-equip", s.battle, kind=kind, unit=unit.pk, **more)
    return SiegePiece.objects.filter(kind=kind, unit=unit).last()


def wealth(table):
    return fresh(table.house).wealth


def test_the_narrator_switches_each_rule_on_the_settings_page(table):
    assert "Siege weapons: off" in table.nora.reads("settings")
    table.nora.does("battle-rules", set="siege=true")
    table.nora.does("battle-rules", set="facing=true")
    table.nora.does("battle-rules", set="facing=false")
    assert list(OptionalRules.objects.values_list("facing", "formations", "siege")) == [
        (False, False, True)
    ]
    assert "Siege weapons: on" in table.nora.reads("settings")


def test_nothing_can_be_bought_while_sieges_are_off(table):
    s = with_sieges(table)
    table.nora.does("battle-rules", set="siege=false")
    refusal = table.nora.is_refused("siege-equip", s.battle, kind="ram", unit=s.foot.pk)
    assert "Siege weapons are off" in refusal


def test_the_house_pays_unless_it_has_the_piece_already(table):
    s = with_sieges(table)
    with undone_whole(table):
        equip(table, s, "mangonel")
        assert (wealth(table), fresh(s.crew).equipment) == (22, ["mangonel"])
    equip(table, s, "trebuchet", is_free="true")
    equip(table, s, "ram", s.foot)
    assert (wealth(table), fresh(table.house).lands) == (25, 39)


def test_a_house_cannot_spend_what_it_lacks(table):
    s = with_sieges(table)
    House.objects.update(wealth=4)
    refusal = table.nora.is_refused("siege-equip", s.battle, kind="wildfire", unit=s.foot.pk)
    assert "needs 5 Wealth" in refusal
    assert not SiegePiece.objects.exists()


def test_ladders_for_two_cost_1_which_comes_back_before_the_battle(table):
    s = with_sieges(table, Step.SETUP)
    first, second = (equip(table, s, "ladders", each) for each in (s.foot, s.crew))
    assert wealth(table) == 24
    table.nora.does("siege-give-up", first)
    assert (wealth(table), fresh(s.foot).equipment) == (24, [])
    table.nora.does("siege-give-up", second)
    assert wealth(table) == 25
    assert "Blues" not in table.ada.reads("log")
    assert "siege equipment" not in table.ada.reads("log")


def test_the_commander_fires_an_engine_and_the_step_passes(table):
    s = with_sieges(table)
    scorpion = equip(table, s, "scorpion")
    assert hooks.due(s.battle, table.ada.seat) == "Use your siege weapons"
    assert "Reds 1: 98.8%" in table.ada.reads("battle", s.battle)  # 4d6 is under 7 in 15 of 1,296.
    assert "Hold fire" not in table.ben.reads("battle", s.battle)
    with undone_whole(table):
        with rolling(2, 2, 2, 2):
            table.ada.does("siege-use", scorpion, target=s.levies.pk, seen=1)
        assert (fresh(s.levies).damage, fresh(s.battle).step) == (3, Step.FIRST_CHARACTERS)
        assert "moved on" in table.ada.is_refused("siege-use", scorpion, target=s.levies.pk, seen=1)


def test_a_reloading_engine_does_not_hold_up_the_round(table):
    s = with_sieges(table)
    SiegePiece.objects.filter(pk=equip(table, s, "scorpion").pk).update(used_in=1)
    for round_, waits in ((2, False), (3, True)):
        at(s.battle, Step.SIEGE, round=round_)
        assert hooks.waits(fresh(s.battle)) == waits


def test_holding_fire_passes_the_step(table):
    s = with_sieges(table)
    equip(table, s, "scorpion")
    with undone_whole(table):
        table.ada.does("siege-hold-fire", s.blues, seen=1)
        assert fresh(s.battle).step == Step.FIRST_CHARACTERS


def test_oil_is_paid_for_at_each_use(table):
    s = with_sieges(table)
    catapult, oil = equip(table, s, "small-catapult"), equip(table, s, "boiling-oil")
    assert wealth(table) == 24
    with rolling(2, 2, 2, 2):
        table.ada.does("siege-use", catapult, target=s.levies.pk, load=oil.pk, seen=1)
    assert wealth(table) == 22


def test_wildfire_burns_on_as_each_round_begins(table):
    s = with_sieges(table)
    hardy = armies.unit(s.reds, training="veteran", ranks={"endurance": 7}, x=5, y=8)
    wildfire = equip(table, s, "wildfire", s.foot)
    with rolling(2, 3, 1, 1):  # 5, against Defense 4.
        table.ada.does("siege-use", wildfire, target=hardy.pk, seen=1)
    assert (fresh(hardy).damage, fresh(s.foot).equipment) == (7, [])
    for round_, damage in ((3, 14), (4, 14)):
        at(s.battle, Step.SIEGE, round=round_)
        hooks.enter_step(fresh(s.battle), by=table.nora.seat)
        assert fresh(hardy).damage == damage


def test_carried_wildfire_goes_off_in_the_action_that_hits_its_unit(table):
    s = with_sieges(table, Step.ORDERS)
    equip(table, s, "wildfire", s.foot)
    with undone_whole(table):
        with rolling(1, 2, 2):
            strike(table, s.foot, 1)
        assert (fresh(s.foot).state, Fire.objects.get().last_round) == ("disorganized", 5)


def test_a_routed_unit_loses_its_ram(table):
    s = with_sieges(table, Step.ORDERS)
    ram = equip(table, s, "ram", s.foot)
    strike(table, s.foot, 6)
    assert not fresh(ram).is_lost
    strike(table, s.foot, 1)
    assert fresh(ram).is_lost


def test_the_narrator_destroys_a_tower_and_its_unit_with_it(table):
    s = with_sieges(table, Step.ORDERS)
    tower = equip(table, s, "siege-tower", s.foot)
    assert "stops all of that" in table.nora.is_refused("siege-damage", tower, amount=8)
    with undone_whole(table):
        table.nora.does("siege-damage", tower, amount=28)
        assert fresh(s.foot).state == "destroyed"


def test_a_crew_can_abandon_its_engine(table):
    s = with_sieges(table)
    trebuchet = equip(table, s, "trebuchet")
    with undone_whole(table):
        table.ada.does("siege-give-up", trebuchet)
        assert (fresh(s.crew).equipment, wealth(table)) == ([], 21)


def with_a_hidden_engine(table):
    s = with_sieges(table)
    equip(table, s, "scorpion")
    s.blues.units.filter(pk=s.crew.pk).update(is_hidden=True)
    return s


def test_a_hidden_engine_is_the_narrators_and_its_step_is_not_named(table):
    s = with_a_hidden_engine(table)
    at(s.battle, Step.STANDING_ORDERS)
    table.nora.does("battle-next-step", s.battle, seen=version(table, s.battle))
    battle = fresh(s.battle)
    assert (battle.step, table.last_event.text) == (Step.SIEGE, "Round 2.")
    assert hooks.due(battle, table.ada.seat) == ""
    assert hooks.due(battle, table.nora.seat) == "Use your siege weapons"
    page = table.ada.reads("battle", battle)
    assert "Waiting for the Narrator" in page
    assert "Round 2 · Siege" not in page
    assert "Round 2 · Siege" in table.nora.reads("battle", battle)


def test_a_players_hold_fire_leaves_a_hidden_engine_alone(table):
    s = with_a_hidden_engine(table)
    equip(table, s, "scorpion", armies.unit(s.blues, ENGINEERS, x=6, y=9))
    table.ada.does("siege-hold-fire", s.blues, seen=1, is_hidden="true")
    assert fresh(s.battle).step == Step.SIEGE
    assert "Blues: hidden units" in table.nora.reads("battle", s.battle)
    table.nora.does("siege-hold-fire", s.blues, seen=1, is_hidden="true")
    assert fresh(s.battle).step == Step.FIRST_CHARACTERS
    assert "hidden siege" not in table.ada.reads("log")


def test_wildfire_does_not_burn_while_sieges_are_off(table):
    s = with_sieges(table)
    Fire.objects.create(unit=s.foot, damage=1, last_round=3)
    for is_on, damage in (("false", 0), ("true", 1)):
        table.nora.does("battle-rules", set=f"siege={is_on}")
        hooks.enter_step(s.battle, by=table.nora.seat)
        assert fresh(s.foot).damage == damage


def version(table, battle):
    return Page(fresh(battle), table.nora.seat, rulebook(table.campaign)).version
