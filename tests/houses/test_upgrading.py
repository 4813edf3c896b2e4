"""A house's events, turns and proposals as the first release stored them."""

from importlib import import_module
from uuid import uuid4

from django.apps import apps
from django.db import connection

from campaigns.models import Change, Event, Request
from campaigns.undo.services import undo
from characters.models import Character
from dice.records import RollRecord
from houses.migrations._ids import type_id, unit_id
from houses.models import House, HouseHolding, HouseUnit, Turn
from tests.characters.households import listed
from tests.houses.action_helpers import stewarded
from tests.houses.holding_helpers import estate, stored
from tests.houses.months import FIRST, moved, settle
from tests.table import RESOURCES

MIGRATION = import_module("houses.migrations.0005_typed_events")
BLANK = {
    **dict.fromkeys(("name", "choice", "former", "disposition", "training"), ""),
    **{"domain": None, "months": 0, "months_done": 0, "types": [], "ranks": {}},
    **{"is_upgraded": False, "begun_at": "2026-01-01T10:00:00.000Z"},
}


def old_house(table):
    """With none of today's events."""
    fields = {"kind": "house", "name": "House Old", "state": "approved", "is_shared": True}
    table.house = House.objects.create(
        campaign=table.campaign, is_active=True, **fields, **RESOURCES
    )
    return table.house


def upgrade():
    connection.check_constraints()  # A table with pending checks cannot be altered.
    with connection.schema_editor() as editor:
        MIGRATION.Migration.operations[0].code(apps, editor)


def old_event(table, kind, *changes, details=(), **more):
    return Event.objects.create(
        campaign=table.campaign,
        number=table.last_event.number + 1,
        month=FIRST,
        seat=table.nora.seat,
        subject=table.house,
        kind=kind,
        changes=[{"what": "It", "shown": "", "row": None} | each for each in changes],
        details={"month": FIRST, **dict(details)},
        **{"text": f"An old {kind}.", "can_be_undone": True} | more,
    )


def number(table, key, amount):
    before = getattr(House.objects.get(pk=table.house.pk), key)
    House.objects.filter(pk=table.house.pk).update(**{key: before + amount})
    return {"key": key, "before": before, "after": before + amount}


def whole(model, pk, gained, **fields):
    row = {"model": f"houses.{model}", "pk": str(pk), "fields": fields}
    return {"key": "row", "before": int(not gained), "after": int(gained), "row": row}


def fields(pk, before, after):
    row = {"model": "houses.householding", "pk": str(pk), "before": before, "after": after}
    return {"key": "fields", "before": 0, "after": 1, "row": row}


def now(event):
    return Event.objects.get(pk=event.pk)


def test_an_old_unit_goes_back_through_its_change_of_type_and_its_raising(table):
    house = old_house(table)
    row = stored(house, "unit", {"power": 8})
    unit = HouseUnit.objects.create(
        pk=unit_id(row.pk), holding=row, training_id="sifrp/trainings/trained"
    )
    unit.types.create(
        pk=type_id(row.pk, 0, "cavalry"), entry_id="sifrp/unit_types/cavalry", position=0
    )
    foot = {"types": ["infantry"], "invested": {"power": 7}, "training": "trained"}
    raising = whole("householding", row.pk, True, **BLANK | foot, slug="unit", house=str(house.pk))
    raised = old_event(table, "holding", raising)
    horse = foot | {"types": ["cavalry"], "invested": {"power": 8}}
    changed = old_event(table, "house-action", fields(row.pk, foot, horse))
    house.actions.create(month=FIRST, event=changed)
    upgrade()
    table.nora.does("month-take-back", house, month=FIRST)
    [held] = estate(house).holdings
    assert (str(held), held.invested) == ("Trained Infantry", {"power": 7})
    undo(now(raised), by=table.nora.seat)
    assert not HouseHolding.objects.exists()


def test_undoing_the_old_loss_of_a_holding_ties_its_heir_to_it_again(table):
    house, holding = old_house(table), uuid4()
    heir = listed(house, "Jory", "heir")
    named = {"name": "Jory", "post": "heir", "holding": str(holding), "house": str(house.pk)}
    old_event(table, "holding", whole("person", heir.pk, True, **named))
    was = BLANK | {"slug": "first-heir", "invested": {"influence": 20}, "house": str(house.pk)}
    gone = whole("householding", holding, False, **was)
    lost = old_event(table, "holding", gone, number(table, "influence", -20))
    upgrade()
    undo(now(lost), by=table.nora.seat)
    assert (house.positions.get().holding.invested, moved(table)) == ({"influence": 20}, {})


def test_a_hidden_stewards_old_changed_roll_is_settled_and_taken_back_whole(table):
    house, spy, earlier = old_house(table), table.character(), None
    Character.objects.filter(pk=spy.pk).update(visibility="hidden", player=None)
    called = "The Narrator calls for the Fortunes of House Old."
    old_event(table, "call", text=called, can_be_undone=False)
    openly = {"name": "House Fortunes", "outcome": "Growth", "fortune": "growth", "is_good": True}
    rider = {"source": "Marketplace", "resource": "wealth", "amount": 1, "when": "rises"}
    for applied in ([], ["burn-five"]):
        paid, action = [] if applied else [number(table, "influence", -5)], uuid4()
        told = {"roll": openly, "offer": 1, "riders": [rider]}
        earlier = old_event(
            table, "consequence", *paid, details=told, follows=earlier, action=action
        )
        making = {"steward": str(spy.pk), "spent": {}, "applied": applied}
        in_full = {"roll": openly | {"total": 22}, "making": making}
        secretly = {"follows": earlier, "action": action, "audience": "secret"}
        secret = old_event(table, "consequence", details=in_full, **secretly)
    house.turns.create(month=FIRST, called_with=1, roll=earlier)
    upgrade()
    assert (now(secret).helper_id, now(secret).payload.applied) == (spy.pk, ("burn-five",))
    assert now(earlier).payload.roll == RollRecord(
        name="House Fortunes", outcome="Growth", is_good=True
    )
    assert now(earlier).payload.is_changed
    settle(table, earlier, first="wealth", first_by=1)
    assert moved(table) == {"influence": -5, "wealth": 2}
    table.nora.does("month-take-back", house, month=FIRST)
    assert (moved(table), Turn.objects.count(), house.events.in_force().count()) == ({}, 0, 0)
    assert not Change.objects.in_force().filter(subject=house)


def test_an_old_proposal_can_be_confirmed(table):
    house = old_house(table)
    stewarded(table, table.character())
    feast = {"deed": "Hold a feast", "moves": {}, "story": ""}
    details = {"month": FIRST, "title": "Hold a feast", "action": "custom", "details": feast}
    asked = Request.objects.create(
        subject=house, kind="house-action", details=details, asked_by=table.ada.seat
    )
    upgrade()
    table.nora.does("house-action-confirm", house, asked.pk, influence=1)
    assert house.actions.get().event.text == "Action of House Old: Hold a feast"
    assert moved(table) == {"influence": 1}
