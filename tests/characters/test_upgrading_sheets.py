"""Sheets, and their events' changes, as the first release stored them."""

import json
from uuid import uuid4

import pytest
from django.core import serializers

from campaigns.models import Event, Seat
from campaigns.undo.plans import UndoPlan
from campaigns.undo.services import undo
from characters.models import Character
from rules.shipped import shipped_rows
from rules.store import load_catalog, rulebook
from tests.old_database import OldDatabase


class Old(OldDatabase):
    def __init__(self):
        super().__init__()
        self.migrate(("characters", "0001_initial"), ("rules", "0001_initial"))
        entry = self.rows("rules.CatalogEntry").model
        held = (each for each in shipped_rows() if each.kind in ("qualities", "weapons", "gear"))
        entry.objects.bulk_create(entry(position=0, **each._asdict()) for each in held)
        self.campaign = self.rows("campaigns.Campaign").create(name="Old", game="sifrp", month=1)
        account = self.rows("campaigns.Account").create(name="Nora", folded="nora")
        self.seat = self.campaign.seats.create(account=account, role="narrator")
        self.house = self.subject("houses.House", "House Tarn", influence=50)

    def subject(self, model, name, **fields):
        known = {"campaign": self.campaign, "kind": model.split(".")[1].lower(), "name": name}
        return self.rows(model).create(**known, **{"state": "approved"} | fields)

    def character(self, name, **fields):
        return self.subject("characters.Character", name, **fields)

    def event(self, who, kind, text, *changes, **more):
        number = self.campaign.events.count() + 1
        told = {"kind": kind, "text": text, "changes": list(changes)}
        return self.campaign.events.create(
            seat=self.seat, number=number, subject=who, **told, **more
        )

    def upgrade(self):
        self.migrate()
        load_catalog()
        self.narrator = Seat.objects.get()

    def sheet(self, character):
        return Character.objects.get(pk=character.pk).sheet(rulebook(self.narrator.campaign))

    def undo(self, text):
        """Returns the later lines that had to go too."""
        plan = UndoPlan.of(Event.objects.get(text=text))
        undo(plan.event, seen=[plan.version], by=self.narrator)
        return [each.text for each in plan.others]


@pytest.fixture
def old_sheets(db):
    return Old()


def number(key, before, after, row=None):
    return {"key": key, "what": key, "before": before, "after": after, "shown": "", "row": row}


def gained(row, quantity=1):
    [copy] = json.loads(serializers.serialize("json", [row]))
    return number("row", max(-quantity, 0), max(quantity, 0), copy)


def lost(row):
    change = gained(row, -1)
    row.delete()
    return change


def altered(row, **columns):
    which = {"model": row._meta.label_lower, "pk": str(row.pk), "after": columns}
    which["before"] = {name: getattr(row, name) for name in columns}
    type(row).objects.filter(pk=row.pk).update(**columns)
    vars(row).update(columns)
    return number("fields", 0, 1, which)


def test_a_sheet_is_carried_into_rows(old_sheets):
    old_sheets.campaign.house_rules.create(
        kind="weapons", slug="longsword", data={"name": "Arming Sword"}
    )
    aldo = old_sheets.character(
        "Aldo",
        ranks={"fighting": 4, "fighting.axes": 2, "will": 2},
        languages={"Braavosi": 1},
        advances={"fighting": 1, "will": -1, "language:Braavosi": 1, "cunning": 0},
        states=["mounted", "distracted"],
        state_counts={"distracted": 3},
        goals=["tough", "lucky"],
    )
    kept = aldo.qualities.create(slug="forgetful", is_quelled=True)
    aldo.qualities.create(slug="weapon-mastery", choice="dirk")
    aldo.bought_off = {str(uuid4()): ["debt", ""], str(kept.pk): ["forgetful", ""]}
    aldo.save()
    for name in ("Longsword", "Arming Sword", "Ice"):
        aldo.items.create(good="weapons/longsword", name=name)
    aldo.items.create(name="A cup")
    old_sheets.upgrade()

    sheet, aldo = old_sheets.sheet(aldo), Character.objects.get()
    assert sheet.ranks == {"fighting": 4, "fighting.axes": 2, "will": 2}
    assert (sheet.starting.rank("fighting"), sheet.starting.rank("will")) == (3, 3)
    assert (sheet.languages, sheet.starting.languages) == ({"Braavosi": 1}, {})
    assert (aldo.states, aldo.pinned) == ({"mounted": 1, "distracted": 3}, ["tough", "lucky"])
    assert [each.quality.slug for each in sheet.bought_off] == ["debt"]
    held = aldo.qualities.values_list("entry__slug", "chosen__slug", "penalties_removed")
    assert list(held) == [("forgetful", None, True), ("weapon-mastery", "dirk", False)]
    names = [each.name for each in sheet.possessions]
    assert names == ["Arming Sword", "Arming Sword", "Ice", "A cup"]


def test_old_changes_are_undone(old_sheets):
    aldo = old_sheets.character(
        "Aldo", house=old_sheets.house, is_head=True, ranks={"cunning": 3}, xp=10
    )
    aldo.advances = {"cunning": 1}
    old_sheets.event(aldo, "award", "Awarded.", number("xp", 0, 40))
    old_sheets.event(aldo, "growth", "Raised.", number("xp", 40, 10), number("rank:cunning", 2, 3))
    old_sheets.event(
        aldo, "growth", "Took Head.", gained(aldo.qualities.create(slug="head-of-house"))
    )
    debt = aldo.qualities.create(slug="debt")
    aldo.bought_off = {str(debt.pk): ["debt", ""]}
    aldo.save()
    old_sheets.event(aldo, "growth", "Bought off.", lost(debt))
    # The purchase that began the pile was undone, which left the second one's three.
    cups = aldo.items.create(name="Cup", quantity=2)
    first = old_sheets.event(aldo, "gear", "Two cups.", gained(cups, 2))
    cups.quantity = 5
    old_sheets.event(aldo, "gear", "Three cups.", gained(cups, 3))
    old_sheets.event(aldo, "reversal", "Undone: Two cups.", gained(cups, -2), reverses=first)
    aldo.items.update(quantity=3)
    dirk = aldo.items.create(good="weapons/dirk", name="Dirk")
    old_sheets.event(aldo, "gear", "Renamed.", altered(dirk, name="Sting"))
    old_sheets.event(aldo, "gear", "Sold.", lost(dirk))

    wyl = old_sheets.character("Wyl")
    old_sheets.event(wyl, "harm", "Hurt.", number("damage", 0, 4))
    night = old_sheets.event(None, "time", "The scene ends.", details={"span": "scene", "day": 0})
    old_sheets.event(wyl, "harm", "Wyl recovers.", number("damage", 4, 0), action=night.action)
    old_sheets.event(wyl, "standing", "Died.", altered(wyl, state="dead"))
    old_sheets.event(wyl, "archive", "Wyl is archived.", altered(wyl, state="archived"))
    old_sheets.event(
        wyl, "archive", "Wyl is restored from the archive.", altered(wyl, state="dead")
    )
    old_sheets.upgrade()

    assert old_sheets.undo("Awarded.") == ["Raised."]
    assert old_sheets.undo("Renamed.") == ["Sold."]
    for text in ("Took Head.", "Bought off.", "Three cups.", "Died.", "Hurt."):
        assert old_sheets.undo(text) == []
    sheet, (aldo, wyl) = old_sheets.sheet(aldo), Character.objects.all()
    assert (aldo.xp, aldo.is_head, sheet.ranks, sheet.advances) == (0, False, {}, {})
    assert ([each.quality.slug for each in sheet.qualities], sheet.bought_off) == (["debt"], ())
    assert list(aldo.items.values_list("entry__slug", "given_name")) == [("dirk", "")]
    assert (wyl.state, wyl.damage) == ("approved", 0)


def test_a_copy_keeps_what_its_original_had_bought_off(old_sheets):
    aldo = old_sheets.character("Aldo")
    debt = aldo.qualities.create(slug="debt")
    aldo.bought_off = {str(debt.pk): ["debt", ""]}
    old_sheets.event(aldo, "growth", "Bought off.", lost(debt))
    twin = old_sheets.character("Aldo 2", bought_off=aldo.bought_off)
    aldo.save()
    old_sheets.upgrade()

    def bought_off():
        return [
            [held.quality.slug for held in old_sheets.sheet(e).bought_off] for e in (aldo, twin)
        ]

    assert bought_off() == [["debt"], ["debt"]]
    old_sheets.undo("Bought off.")
    assert bought_off() == [[], ["debt"]]
