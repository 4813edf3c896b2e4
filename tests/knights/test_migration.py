"""Knights and their events as version 1 stored them."""

from importlib import import_module
from uuid import uuid4

import pytest
from django.db import connection
from django.db.migrations.loader import MigrationLoader

from campaigns.models import Event
from knights.models import Knight
from tests.knights.play_helpers import undo_listed
from tests.knights.winters import Wintering, date

NUMBERS = {
    "attributes": {"siz": 14, "dex": 11, "str": 13, "con": 14, "app": 11},
    "traits": {"energetic": -2, "valorous": 15},
    "skills": {"sword": 16},
    "passions": {"Honor": 15, "Hate (Saxons)": 12},
}


class Old:
    """A campaign whose knights have their old columns again, until the test is rolled back."""

    def __init__(self, table):
        loader = MigrationLoader(connection)
        below = [each for each in loader.graph.leaf_nodes() if each[0] in ("campaigns", "rules")]
        self.apps = loader.project_state([*below, ("knights", "0002_number_rows")]).apps
        self.table, self.model = table, self.apps.get_model("knights", "Knight")
        connection.check_constraints()
        with connection.schema_editor() as editor:
            for name in NUMBERS:
                editor.add_field(self.model, self.model._meta.get_field(name))
            editor.execute("ALTER TABLE knights_knight ADD father_id uuid")
            # The old model does not know the later columns.
            known = {each.name for each in self.model._meta.local_fields}
            for field in Knight._meta.local_fields:
                if field.name not in known and field.has_default():
                    editor.execute(
                        f"ALTER TABLE knights_knight ALTER {field.column} SET DEFAULT %s",
                        [editor.effective_default(field)],
                    )

    def knight(self, name="Sir Elad", **fields):
        where = {"campaign_id": self.table.campaign.pk, "player_id": self.table.ada.seat.pk}
        fields = {"kind": "knight", "name": name, "state": "approved"} | NUMBERS | fields
        return self.model.objects.create(**where, **fields)

    def event(self, kind, text, knight=None, *changes, **more):
        return Event.objects.create(
            campaign=self.table.campaign,
            seat=self.table.nora.seat,
            number=Event.objects.count() + 1,
            kind=kind,
            text=text,
            subject_id=knight and knight.pk,
            changes=list(changes),
            **{"can_be_undone": True, "topic": "time"} | more,
        )

    def migrate(self):
        [operation] = import_module("knights.migrations.0003_typed_events").Migration.operations
        connection.check_constraints()
        with connection.schema_editor() as editor:
            operation.code(self.apps, editor)


@pytest.fixture
def old_knights(round_table):
    return Old(round_table)


def change(key, what, before, after, row=None):
    return {"key": key, "what": what, "before": before, "after": after, "shown": "", "row": row}


def altered(knight, before, after):
    row = {"model": "knights.knight", "pk": str(knight.pk), "before": before, "after": after}
    return change("fields", "Changed", 0, 1, row)


def undo(table, event):
    return undo_listed(table, Event.objects.get(pk=event.pk))


def now(knight):
    return Knight.objects.get(pk=knight.pk)


def test_numbers_become_rows_and_bonus_points_a_number(round_table, old_knights):
    elad = old_knights.knight(checks=["trait:just", "skill:sword"])
    old_knights.event("approval", "Enters.", elad, details={"bonus_spent": 4}, can_be_undone=False)
    winter = old_knights.event("season", "Winter comes.")
    sword = change("skill:sword", "Sword", 15, 16)
    step = old_knights.event(
        "winter", "Bonus.", elad, sword, follows=winter, details={"step": "bonus"}
    )
    old_knights.migrate()
    assert {name: getattr(now(elad), name) for name in NUMBERS} == NUMBERS
    assert (now(elad).bonus_spent, now(elad).checks) == (5, ["skill:sword", "trait:just"])
    assert all(each.payload for each in Event.objects.all())
    undo(round_table, step)
    assert (now(elad).bonus_spent, now(elad).skills) == (4, {"sword": 15})


def test_an_old_award_is_undone_a_share_at_a_time(round_table, old_knights):
    both, action = (
        [old_knights.knight(name, glory=100) for name in ("Sir Elad", "Sir Brun")],
        uuid4(),
    )
    glory = change("glory", "Glory", 0, 100)
    first, _ = (old_knights.event("award", "Awarded.", each, glory, action=action) for each in both)
    old_knights.migrate()
    round_table.nora.does("undo-event", first, reason="Not there", alone="on")
    assert [now(each).glory for each in both] == [0, 100]


def test_an_old_passion_goes_with_its_check_and_a_right_hand_trait_moves_back(
    round_table, old_knights
):
    elad = old_knights.knight(checks=["passion:Hate (Saxons)"])
    added = old_knights.event(
        "passion", "New.", elad, change("passion:Hate (Saxons)", "Hate (Saxons)", 0, 12)
    )
    old_knights.event(
        "award", "A check.", elad, change("check:passion:Hate (Saxons)", "Hate (Saxons)", 0, 1)
    )
    lazy = old_knights.event("adjustment", "Idle.", elad, change("trait:lazy", "Lazy", 19, 22))
    old_knights.migrate()
    assert (undo(round_table, added), undo(round_table, lazy)) == (["A check."], [])
    assert (now(elad).passions, now(elad).checks) == ({"Honor": 15}, [])
    assert now(elad).traits["energetic"] == 1


def test_a_winter_that_was_part_done_goes_on_and_can_be_taken_back(round_table, old_knights):
    elad, winter = old_knights.knight(age=22), old_knights.event("season", "Winter comes.")
    cleared = altered(elad, {"checks": ["skill:sword"]}, {"checks": []})
    first = old_knights.event(
        "winter", "Experience.", elad, cleared, follows=winter, details={"step": "experience"}
    )
    aged = change("age", "Age", 21, 22)
    old_knights.event("winter", "Turns 22.", elad, aged, follows=winter, details={"step": "aging"})
    old_knights.migrate()
    Wintering(round_table, now(elad)).takes("economy", standard="poor")
    economy = "Standard of living: poor, for £3. A lord or family pays £3."
    assert undo(round_table, first) == ["Turns 22.", economy]
    assert (now(elad).age, now(elad).checks) == (21, ["skill:sword"])


def test_old_years_are_undone_with_their_dates_and_what_was_played_since(round_table, old_knights):
    elad, campaign = old_knights.knight(age=23, glory=5), round_table.campaign
    turnings = []
    for age in (22, 23):
        winter, action = old_knights.event("season", "Winter comes."), uuid4()
        old_knights.event(
            "birthday", "Older.", elad, change("age", "Age", age - 1, age), action=action
        )
        campaign.month, campaign.day = campaign.month + 12, campaign.day + 360
        turned = {"follows": winter, "action": action, "month": campaign.month}
        turnings.append(old_knights.event("season", "A year begins.", **turned))
    campaign.save()
    old_knights.event("award", "Awarded.", elad, change("glory", "Glory", 0, 5))
    old_knights.migrate()
    assert undo(round_table, turnings[1]) == ["Awarded."]
    assert (date(round_table), now(elad).age, now(elad).glory) == ("The year 497", 22, 0)
    assert undo(round_table, turnings[0]) == ["Winter comes."]
    assert (date(round_table), campaign.day, now(elad).age) == ("The year 496", 0, 21)


def test_a_knight_who_was_archived_is_restored_as_he_was(round_table, old_knights):
    elad = old_knights.knight(state="archived")
    put_away = altered(elad, {"state": "retired"}, {"state": "archived"})
    old_knights.event("archive", "Archived.", elad, put_away, can_be_undone=False)
    old_knights.migrate()
    round_table.nora.does("restore-subject", elad)
    assert now(elad).state == "retired"


def test_an_old_failed_passion_goes_with_the_scene_that_turned_it_to_melancholy(
    round_table, old_knights
):
    elad, scene = (
        old_knights.knight(affliction="melancholy"),
        {"action": uuid4(), "can_be_undone": False},
    )
    low, lower = ({"affliction": each} for each in ("disheartened", "melancholy"))
    honor = {"name": "Honor", "value": 16, "lines": [], "dice": [{"face": 17, "sides": 20}]}
    honor |= {"modifier": 0, "total": 17, "outcome": "Failure", "succeeds": False}
    details = {"stat": "passion:Honor", "roll": honor, "theirs": None, "verdict": None}
    changes = change("passion:Honor", "Honor", 16, 15), altered(elad, {"affliction": ""}, low)
    roll = old_knights.event(
        "d20-consequence", "Failure.", elad, *changes, details=details, topic="rolls"
    )
    old_knights.event("time", "The scene ends.", **scene)
    old_knights.event("passion", "It is over.", elad, altered(elad, low, lower), **scene)
    old_knights.migrate()
    assert undo(round_table, roll) == ["The scene ends.", "It is over."]
    assert (now(elad).affliction, now(elad).passions["Honor"]) == ("", 16)
