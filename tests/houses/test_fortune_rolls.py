"""Glory, Destiny and Lucky on House Fortunes. Ser Aldo has 4D+1B, and the house adds 1."""

import pytest

from campaigns.models import Event
from campaigns.undo.services import undo
from characters.models import Character
from characters.services.play import house_fortunes
from dice.records import RollRecord
from houses.models import House
from tests.characters.in_play_helpers import improved
from tests.houses.action_helpers import stewarded
from tests.houses.months import FIRST, holding, moved, settle
from tests.loaded_dice import faces
from tests.table import rolling

CURSE_19, BOON_12, GROWTH_22 = (5, 5, 4, 4, 1), (3, 3, 3, 2, 1), (6, 5, 5, 5, 1)


@pytest.fixture
def steward(table):
    aldo = table.character()
    stewarded(table, aldo)
    Character.objects.filter(pk=aldo.pk).update(destiny=2, glory=2)
    return aldo


def purse(character):
    numbers = ("glory", "destiny", "destiny_spent", "destiny_burned")
    return Character.objects.values_list(*numbers).get(pk=character.pk)


def roll(table, *dice, spent=None):
    die = faces(*dice)
    event = house_fortunes.roll(table.house, 0, FIRST, spent, by=table.nora.seat, dice=die)
    assert not die.left
    return event


def current(table):
    return table.house.turns.get().roll


def outcome(event):
    return event.details["roll"]["total"], event.details["roll"]["outcome"]


def test_glory_and_a_spent_point_each_add_a_bonus_die(table, steward):
    now = {"month": FIRST, "bought": 0}
    table.nora.does("month-roll", table.house, call="true", **now)
    assert "Spend Glory" in table.ada.reads("house-month", table.house)
    assert "at most 2" in table.ada.is_refused(
        "month-roll", table.house, **now, **{"tick-glory": 3}
    )
    burn = {"tick-burn-five": 1}
    assert "cannot spend" in table.ada.is_refused("month-roll", table.house, **now, **burn)
    spent = {"tick-glory": 2, "tick-destiny-bonus": 1}
    with rolling(1, 1, 1, 1, 6, 5, 5, 5):
        table.ada.does("month-roll", table.house, **now, **spent)
    assert outcome(current(table)) == (22, "Growth")
    assert purse(steward) == (0, 1, 1, 0)


def test_a_cursed_stewards_point_can_be_wasted(table, steward):
    improved(steward, "cursed")
    assert outcome(roll(table, 1, *GROWTH_22, spent={"destiny-bonus": 1})) == (22, "Growth")
    assert purse(steward) == (2, 1, 1, 0)


@pytest.mark.parametrize(
    ("first", "second"), [(CURSE_19, BOON_12), (BOON_12, CURSE_19)], ids=["second", "first"]
)
def test_lucky_keeps_the_better_fortune_though_its_total_is_lower(table, steward, first, second):
    improved(steward, "lucky")
    before = roll(table, *first, 2)
    offer = [2] if second == BOON_12 else []
    with rolling(*second, *offer):
        table.ada.does("month-amend", table.house, roll=before.pk, amendment="lucky")
    assert outcome(current(table)) == (12, "Boon")
    assert Character.objects.get(pk=steward.pk).used == {"lucky": "day"}
    again = {"roll": current(table).pk, "amendment": "lucky"}
    assert "cannot change" in table.ada.is_refused("month-amend", table.house, **again)


def test_burning_adds_5_and_the_holdings_dice_stand(table, steward):
    """18 kept, +1, and the Godswood's 2d6-6 of 4: a Curse at 23, and a Boon at 28."""
    holding(table, "godswood"), holding(table, "sharecropper-farms")
    before = roll(table, *CURSE_19, 5, 5, 6, 1)
    assert "Burn Destiny for +5 → Boon" in table.ada.reads("house-month", table.house)
    assert "Burn Destiny" not in table.ben.reads("house-month", table.house)
    with rolling(4):
        table.ada.does("month-amend", table.house, roll=before.pk, amendment="burn-five")
    assert (outcome(current(table)), purse(steward)) == ((28, "Boon"), (2, 1, 0, 1))

    stale = {"roll": before.pk, "first": "law", "first_by": -1}
    assert "changed" in table.nora.is_refused("month-settle", table.house, **stale)
    settle(table, current(table), first="law", first_by=4)
    assert moved(table) == {"law": 4, "wealth": 1}
    late = {"roll": current(table).pk, "amendment": "burn-convert"}
    assert "applied" in table.ada.is_refused("month-amend", table.house, **late)


def test_taking_the_turn_back_returns_all_that_was_paid(table, steward):
    die = faces(*CURSE_19, 1, 1, 1)
    first = house_fortunes.roll(table.house, 1, FIRST, {"glory": 1}, by=table.nora.seat, dice=die)
    table.nora.does("month-amend", table.house, roll=first.pk, amendment="burn-five")
    table.nora.does("month-amend", table.house, roll=current(table).pk, amendment="burn-convert")
    assert (purse(steward), moved(table)) == ((1, 0, 0, 2), {"influence": -5})
    table.nora.does("month-take-back", table.house, month=FIRST)
    assert (purse(steward), moved(table)) == ((2, 2, 0, 0), {})
    assert not Event.objects.in_force().filter(kind="fortune-roll", subject=table.house)


@pytest.mark.parametrize("undone", ["destiny", "fortune-roll"])
def test_a_changed_roll_is_undone_together_with_the_first_and_the_burning(table, steward, undone):
    before = roll(table, *GROWTH_22)
    table.nora.does("month-amend", table.house, roll=before.pk, amendment="burn-five")
    undo(Event.objects.filter(kind=undone).first(), by=table.nora.seat)
    assert not table.house.turns.exists()
    assert not Event.objects.in_force().filter(kind__in=["destiny", "fortune-roll"])
    assert purse(steward) == (2, 2, 0, 0)


def test_the_heads_player_and_an_acting_steward_have_nothing_to_spend(table, steward):
    head = table.character(player=table.ben)
    Character.objects.filter(pk=head.pk).update(is_head=True, destiny=1)
    burn = {"roll": roll(table, *GROWTH_22).pk, "amendment": "burn-five"}
    assert "Only the Steward's" in table.ben.is_refused("month-amend", table.house, **burn)
    table.nora.does("month-take-back", table.house, month=FIRST)
    Character.objects.filter(pk=steward.pk).update(is_steward=False)
    House.objects.filter(pk=table.house.pk).update(acting_steward="Old Tom")
    glory = {"month": FIRST, "bought": 0, "tick-glory": 1}
    assert "Old Tom cannot spend" in table.nora.is_refused("month-roll", table.house, **glory)


def test_players_learn_only_the_new_fortune_of_a_hidden_steward(table, steward):
    Character.objects.filter(pk=steward.pk).update(visibility="hidden", player=None)
    before = roll(table, *CURSE_19, 1)
    table.nora.does("month-amend", table.house, roll=before.pk, amendment="burn-five")
    seen = Event.objects.seen_by(table.ada.seat).filter(number__gt=before.number)
    assert [each.text for each in seen] == ["The Steward changes House Fortunes. Growth."]
    assert seen[0].payload.roll == RollRecord(name="House Fortunes", outcome="Growth", is_good=True)
    assert (seen[0].payload.applied, seen[0].helper) == ((), None)


@pytest.mark.parametrize(("days_since", "left"), [(0, {}), (1, {"lucky": "day"})])
def test_a_fortune_taken_back_returns_lucky_but_not_a_later_days(table, steward, days_since, left):
    improved(steward, "lucky")
    before = roll(table, *GROWTH_22)
    with rolling(*GROWTH_22):
        table.ada.does("month-amend", table.house, roll=before.pk, amendment="lucky")
    if days_since:
        table.nora.does("pass-time", span="day")
        Character.objects.filter(pk=steward.pk).update(used={"lucky": "day"})
    table.nora.does("month-take-back", table.house, month=FIRST)
    assert Character.objects.get(pk=steward.pk).used == left


def test_a_hidden_stewards_roll_can_be_changed_openly_once_they_are_revealed(table, steward):
    Character.objects.filter(pk=steward.pk).update(visibility="hidden", player=None)
    before = roll(table, *GROWTH_22)
    Character.objects.filter(pk=steward.pk).update(visibility="open")
    table.nora.does("month-amend", table.house, roll=before.pk, amendment="burn-five")
    assert outcome(current(table)) == (27, "Blessing")
    assert "Blessing" in table.ada.reads("house-month", table.house)


def test_real_dice_for_a_cursed_steward_begin_with_the_curses_die(table, steward):
    improved(steward, "cursed")
    table.nora.does("real-dice", allowed="true")
    page = table.nora.reads("house-month", table.house)
    assert "If you spend Destiny, start with a d6 for Cursed. Type 5 numbers" in page
