"""The one undo, on changes that are written straight into the ledger."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns import ledger
from campaigns.actions import one_action, outcome_of, same_action_as
from campaigns.events import Adjusted
from campaigns.ledger.subject import SubjectLedger
from campaigns.models import Event
from campaigns.problems import HasDependants, Refusal
from campaigns.undo.plans import UndoPlan
from campaigns.undo.services import take_back_outcome, undo
from characters.models import Character, Item


class Numbers(SubjectLedger):
    NUMBERS = {"xp": "XP", "damage": "Damage", "injuries": "Injuries"}


@pytest.fixture
def aldo_of_the_house(table):
    assert table.house
    return table.character()


@pytest.fixture
def act(table, aldo_of_the_house):
    """One action on Ser Aldo, or on someone else."""

    @one_action()
    def act(text, also=lambda each: None, *, on=aldo_of_the_house, resets=False, **numbers):
        each = Numbers.in_play(Character.objects.get(pk=on.pk), table.nora.seat)
        for number, amount in numbers.items():
            each.add(number, amount)
        also(each)
        return each.record(Adjusted(), text, resets=resets)

    return act


def now(character):
    return Character.objects.get(pk=character.pk)


def listed_with(event):
    return [each.text for each in UndoPlan.of(event).others]


def undo_all(table, event):
    undo(event, seen=[UndoPlan.of(event).version], by=table.nora.seat)


def test_a_number_goes_back_by_its_difference_and_later_changes_stay(table, aldo_of_the_house, act):
    first = act("First award", xp=10)
    act("Second award", xp=5)
    [undone] = undo(first, by=table.nora.seat)
    assert now(aldo_of_the_house).xp == 5
    assert [str(each) for each in undone.change_lines] == ["XP 15 → 5"]
    with pytest.raises(Refusal, match="already been undone"):
        undo(first, by=table.nora.seat)


def test_what_spent_a_number_is_listed_and_goes_only_once_it_has_been_seen(
    table, aldo_of_the_house, act
):
    award = act("Award", xp=30)
    act("First rank", xp=-10)
    act("Other award", xp=10)
    act("Second rank", xp=-20)
    assert listed_with(award) == ["Second rank"]
    with pytest.raises(HasDependants, match="“Second rank”"):
        undo(award, by=table.nora.seat)
    undo_all(table, award)
    assert now(aldo_of_the_house).xp == 0


def test_a_spend_that_an_undone_award_paid_for_goes_with_the_last_award(
    table, aldo_of_the_house, act
):
    first, _, second = act("First", xp=10), act("Rank", xp=-10), act("Second", xp=10)
    undo(first, by=table.nora.seat)
    assert listed_with(second) == ["Rank"]
    undo_all(table, second)
    assert now(aldo_of_the_house).xp == 0


def test_what_time_has_wiped_is_not_taken_twice_or_brought_back(table, aldo_of_the_house, act):
    act("Scratch", damage=2)
    blow = act("Blow", damage=5, injuries=1)
    rest = act("Rest", damage=-7, resets=True)
    assert listed_with(blow) == []
    undo(blow, by=table.nora.seat)
    assert (now(aldo_of_the_house).damage, now(aldo_of_the_house).injuries) == (0, 0)
    undo(rest, by=table.nora.seat)
    assert now(aldo_of_the_house).damage == 2


def test_a_wait_stays_while_a_later_injury_of_that_day_has_it(table, aldo_of_the_house, act):
    def wait(each):
        ledger.put(each.subject, "wait:injuries", 0, by=each.by)

    first, second = act("First", wait, injuries=1), act("Second", wait, injuries=1)
    undo(first, by=table.nora.seat)
    assert now(aldo_of_the_house).harmed_on == {"injuries": 0}
    undo(second, by=table.nora.seat)
    assert now(aldo_of_the_house).harmed_on == {}


def test_a_row_goes_with_all_that_was_done_to_it_and_comes_back_whole(
    table, aldo_of_the_house, act
):
    rope = Item(character=aldo_of_the_house, given_name="Rope", quantity=2)
    found = act("Found", lambda each: each.gain("Rope", rope, 2))
    act("Stored", lambda each: each.alter("Rope", "stored", rope, place="stored"))
    [stored] = aldo_of_the_house.items.filter(given_name="Rope").values()
    lost = act("Lost", lambda each: each.lose("Rope", rope, 2))
    assert listed_with(found) == ["Stored", "Lost"]
    undo(lost, by=table.nora.seat)
    assert list(aldo_of_the_house.items.filter(given_name="Rope").values()) == [stored]
    undo_all(table, found)
    assert not aldo_of_the_house.items.filter(given_name="Rope").exists()


def test_an_action_that_relied_on_a_value_depends_on_what_set_it(table, act):
    blow = act("Blow", damage=5)
    act("Defeat", lambda each: ledger.relies_on(each.subject, "damage", by=each.by))
    assert listed_with(blow) == ["Defeat"]


def test_whoever_has_taken_a_post_since_is_found_and_offered(table, aldo_of_the_house, act):
    def steward(is_steward):
        return lambda each: each.alter("Steward", "changed", each.subject, is_steward=is_steward)

    other = table.character(player=table.ben)
    act("Named", steward(True))
    relieved = act("Relieved", steward(False))
    act("Another is named", steward(True), on=other)
    refusal = table.nora.post("undo-event", relieved, reason="Oops").content.decode()
    assert "“Another is named”" in refusal
    page = table.nora.client.get(re.search('href="(.*?)#undo"', refusal)[1])
    plan = page.context["plan"]
    assert [each.text for each in plan.others] == ["Another is named"]
    table.nora.does(
        "undo-event", relieved, reason="Oops", also=[*plan.also], seen_plan=plan.version
    )
    assert (now(aldo_of_the_house).is_steward, now(other).is_steward) == (True, False)


def test_a_list_that_has_grown_since_the_page_showed_it_is_refused(table, act):
    award = act("Award", xp=20)
    act("First rank", xp=-10)
    seen = UndoPlan.of(award).version
    act("Second rank", xp=-10)
    assert "“Second rank”" in table.nora.is_refused("undo-event", award, reason="x", seen_plan=seen)


def test_changing_a_roll_takes_back_its_outcome_and_not_its_cost(table, aldo_of_the_house, act):
    with one_action():
        roll = act("Roll", xp=3)
        with outcome_of(roll.pk):
            hit = act("Hit", damage=4)
    with one_action(), same_action_as(roll):
        take_back_outcome(roll, table.nora.seat)
    assert (now(aldo_of_the_house).xp, now(aldo_of_the_house).damage) == (3, 0)
    assert Event.objects.get(pk=hit.pk).is_undone
    undo(roll, by=table.nora.seat)
    assert now(aldo_of_the_house).xp == 0


def test_viewing_an_event_takes_no_lock_and_writes_nothing(table, act):
    award = act("Award", xp=20)
    act("Rank", xp=-10)
    assert table.nora.cookies  # Signing in writes.
    with CaptureQueriesContext(connection) as made:
        page = table.nora.reads("event", award)
    assert "These actions will be undone too: Ser Aldo Rank" in page
    about_play = [each["sql"] for each in made if "django_session" not in each["sql"]]
    assert not [each for each in about_play if " FOR " in each or each.startswith(("UPD", "INS"))]
