"""Rolls of version 1, as the migrations before this one leave them."""

from dataclasses import asdict
from importlib import import_module
from uuid import uuid4

from django.apps import apps
from django.db import connection

from campaigns.models import Change, Event, Request
from campaigns.undo.services import undo
from dice.core.pools import Pool
from dice.core.tests import Test as DiceTest
from dice.records import RollRecord
from rules.sifrp.rolling.plans import Plan
from tests.characters.in_play_helpers import now, veteran
from tests.loaded_dice import always

RESTING = "deed:recover-injuries"


def old_event(table, character, kind, details, numbers=(), **more):
    """`numbers` are each a key, and its value before and after."""
    event = Event.objects.create(
        campaign=table.campaign,
        number=table.last_event.number + 1,
        seat=table.ada.seat,
        subject=character,
        kind=kind,
        topic="rolls" if "volley" in details else "other",
        can_be_undone=True,
        details=details,
        changes=[{"what": key, "key": key, "before": a, "after": b} for key, a, b in numbers],
        **more,
    )
    place = {"campaign": table.campaign, "action": event.action, "number": event.number}
    row = {"subject": character, "row_kind": "character", "row_id": str(character.pk)}
    for key, before, after in numbers:
        Change.objects.create(type="number", key=key, before=before, after=after, **place, **row)
    return event


def old_roll(test, face, *, undo=None, **more):
    plan = asdict(Plan(test, difficulty=6))
    plan["ticks"] = plan.pop("roll_options")
    plan["is_veiled"], plan["is_staged"] = plan.pop("hides_number"), plan.pop("is_set_by_scene")
    roll = RollRecord.of_test(DiceTest("A test", Pool(3, modifier=-2)).roll(always(face), 6))
    return {
        **{"plan": plan, "roll": roll.model_dump(mode="json"), "volley": str(uuid4())},
        **{"opponent": None, "healer": None, "call": "", "shot": 0, "applied": []},
        "undo": {"numbers": {}, "began": [], "ended": []} | (undo or {}),
        **more,
    }


def migrate(*events):
    [operation] = import_module("characters.migrations.0006_typed_rolls").Migration.operations
    connection.check_constraints()
    with connection.schema_editor() as editor:
        operation.code(apps, editor)
    return [Event.objects.get(pk=each.pk) for each in events]


def worse_for_resting(table, knight):
    details = old_roll(RESTING, 1, undo={"numbers": {"injuries": 1}})
    waits = {"harmed_on": [{}, {"injuries": 0}]}
    return old_event(table, knight, "consequence", details | waits, [("injuries", 2, 3)])


def test_the_latest_old_roll_can_still_be_changed(table):
    knight = veteran(table, injuries=3, harmed_on={"injuries": 0})
    [roll] = migrate(worse_for_resting(table, knight))
    table.ada.does("character-amend", knight, event=roll.pk, amendment="burn-five")
    # 1 + 5 meets 6: the third injury is taken back, and one of the other two mends.
    assert now(knight).injuries == 1


def test_an_old_roll_and_its_change_are_struck_out_together(table):
    knight = veteran(table, "lucky", injuries=1, harmed_on={"injuries": 0}, used={"lucky": "day"})
    first = worse_for_resting(table, knight)
    details = old_roll(RESTING, 3, undo={"numbers": {"injuries": -1}}, applied=["lucky"])
    details["volley"], numbers = first.details["volley"], [("injuries", 3, 2), ("injuries", 2, 1)]
    second = old_event(table, knight, "consequence", details, numbers, follows=first)
    first, second = migrate(first, second)
    assert (second.payload.is_changed, second.outcome.get().difference) == (True, -1)
    assert len(undo(first, by=table.nora.seat)) == 2
    assert (now(knight).injuries, now(knight).used, now(knight).harmed_on) == (2, {}, {})


def test_the_opponent_and_the_healer_become_links(table):
    knight, other = veteran(table), veteran(table)
    against = old_event(table, knight, "roll", old_roll("will", 3, opponent=str(other.pk)))
    tended = old_event(table, knight, "roll", old_roll(RESTING, 3, healer=str(other.pk)))
    against, tended = migrate(against, tended)
    assert (against.target_id, against.helper_id, tended.helper_id) == (other.pk, None, other.pk)
    assert tended.payload.plan == Plan(RESTING, difficulty=6)


def test_a_difficulty_that_was_hidden_stays_hidden(table):
    details = old_roll("will", 3)
    details["plan"] |= {"is_veiled": True, "is_staged": True}
    [roll] = migrate(old_event(table, veteran(table), "roll", details))
    assert (roll.payload.plan.hides_number, roll.payload.plan.is_set_by_scene) == (True, True)


def test_a_state_ends_with_the_old_event_that_began_it_unless_time_has_ended_it(table):
    knight = veteran(table, states={"ignoring-armor": 1})
    began = {"undo": {"began": ["ignoring-armor"], "ended": []}}
    earlier, later = migrate(*(old_event(table, knight, "destiny", began) for _ in range(2)))
    undo(earlier, by=table.nora.seat)
    assert now(knight).states == {"ignoring-armor": 1}
    undo(later, by=table.nora.seat)
    assert now(knight).states == {}


def test_an_old_month_gives_back_the_claims_that_it_cleared(table):
    knight, action = veteran(table, "wealthy"), uuid4()
    claim = old_event(table, knight, "consequence", old_roll("deed:wealthy/0", 3))
    month = {"first": 0, "months": 1, "day": 30}
    ending = old_event(table, knight, "month", month, action=action)
    old_event(table, knight, "income", {"claimed": ["deed:wealthy/0"]}, action=action)
    claim, ending = migrate(claim, ending)
    undo(ending, by=table.nora.seat)
    assert now(knight).used == {"deed:wealthy/0": "month"}
    undo(claim, by=table.nora.seat)
    assert now(knight).used == {}


def test_earnings_that_still_wait_go_with_their_old_roll(table):
    artist = veteran(table, "artist")
    roll = old_event(table, artist, "consequence", old_roll("deed:artist/0", 5))
    asked = {"kind": "payout", "key": str(roll.pk), "details": {"coin": 56}}
    Request.objects.create(subject=artist, asked_by=table.ada.seat, **asked)
    roll, line = migrate(roll, old_event(table, artist, "request", {}))
    assert roll.requests.get().is_waiting
    undo(roll, by=table.nora.seat)
    assert (artist.requests.filter(kind="payout").exists(), line.is_undone) == (False, True)
