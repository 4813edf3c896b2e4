"""Awards, made gear and waiting requests as the first release stored them."""

from importlib import import_module
from uuid import uuid4

from django.apps import apps
from django.db import connection

from campaigns.models import Change, Event, Request
from characters.events.gear import GearMade
from characters.models import Character
from tests.characters.growth_helpers import grant, now
from tests.characters.households import house_now, member
from tests.characters.undo_helpers import undo

MIGRATION = import_module("characters.migrations.0007_typed_gear_and_gifts")


def upgrade():
    connection.check_constraints()  # A table with pending checks cannot be altered.
    with connection.schema_editor() as editor:
        MIGRATION.Migration.operations[0].code(apps, editor)


def old_event(table, who, kind, text, action, numbers=(), **more):
    """With its numbers in the ledger, as the migrations before this one leave them."""
    event = table.last_event
    lines = [{"what": k, "key": k, "before": b, "after": a, "shown": ""} for k, b, a in numbers]
    ours = {"campaign": table.campaign, "number": event.number + 1, "action": action}
    ours["subject"] = who
    for key, before, after in numbers:
        Character.objects.filter(pk=who.pk).update(**{key: after})
        row = {"row_kind": "character", "row_id": who.pk, "type": "number"}
        Change.objects.create(**ours, **row, key=key, before=before, after=after)
    told = {"kind": kind, "text": text, "changes": lines, "can_be_undone": True}
    same = {"at": event.at, "month": event.month, "seat": event.seat, "audience": "public"}
    return Event.objects.create(**ours, **told, **same, **more)


def old_request(table, who, kind, key, **details):
    asked = {"title": "Asked", "asked_by": table.ada.seat}
    return Request.objects.create(subject=who, kind=kind, key=key, details=details, **asked)


def test_an_old_award_is_undone_for_one_leader_and_cohort_or_for_all(table):
    aldo, pate, bran, cley = (member(table, name) for name in ("Aldo", "Pate", "Bran", "Cley"))
    action, six = uuid4(), [("xp", 0, 6)]
    first = old_event(table, aldo, "award", "Aldo is awarded 6 XP.", action, six)
    old_event(table, pate, "award", "Pate gains 3 XP.", action, [("xp", 0, 3)], follows=first)
    for each in (bran, cley):
        old_event(table, each, "award", f"{each} is awarded 6 XP.", action, six)
    upgrade()
    undo(table, aldo.events.first(), alone="true")
    assert [now(each).xp for each in (aldo, pate, bran, cley)] == [0, 0, 6, 6]
    undo(table, bran.events.first())
    assert (now(bran).xp, now(cley).xp) == (0, 0)


def test_an_old_refresh_is_told_from_a_point_that_was_spent(table):
    aldo = member(table, "Aldo")
    old_event(table, aldo, "destiny", "Aldo spends Destiny.", uuid4(), [("destiny_spent", 0, 1)])
    back = [("destiny_spent", 1, 0), ("destiny", 3, 4)]
    old_event(table, aldo, "destiny", "Aldo regains 1 Destiny Point.", uuid4(), back)
    upgrade()
    assert [each.kind for each in aldo.events.all()[:2]] == ["destiny-refresh", "destiny"]
    undo(table, aldo.events.first())
    assert (now(aldo).destiny, now(aldo).destiny_spent) == (3, 1)


def test_old_made_gear_keeps_its_roll(table):
    aldo, text = member(table, "Aldo"), "Aldo makes Knife ×2 for 5 ss, in 2 days each."
    die = {"face": 3, "kept": True, "first": None, "sides": 6}
    roll = {"name": text, "notation": "1d6-1", "dice": [die], "total": 2}
    old_event(table, aldo, "consequence", text, uuid4(), details={"roll": roll})
    upgrade()
    assert table.last_event.payload_as(GearMade).roll.total == 2


def test_old_requests_to_sell_and_to_give_can_be_granted(table):
    aldo, house = member(table, "Aldo", glory=1), str(table.house.pk)
    sword = str(aldo.items.get(entry__slug="longsword").pk)
    asked = [
        old_request(table, aldo, "sale", sword, row=sword, count=1, at=504, callouts=["Paid."]),
        old_request(table, aldo, "give-glory", "", house=house, points={"law": 1}, callouts=[]),
        old_request(table, aldo, "spend-influence", "", house=house, dice=1, callouts=[]),
    ]
    upgrade()
    assert "Do you approve?" in table.nora.reads("house-household", table.house)
    for each in asked:
        grant(table, each)
    assert (now(aldo).coin - aldo.coin, aldo.items.filter(pk=sword).count()) == (504, 0)
    assert (house_now(table).law, house_now(table).influence, now(aldo).intrigue_dice) == (
        26,
        43,
        1,
    )
