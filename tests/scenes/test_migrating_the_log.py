"""Fights in a log of version 1 fold too."""

from django.apps import apps
from django.db import connection
from django.db.migrations.loader import MigrationLoader

from campaigns.events import Adjusted, Harmed, Note, TimePassed
from campaigns.services.log import record
from scenes.events import InScene

FORD, FIGHT = "The ford", "A fight"
LOG = [
    (Note(), "Before.", "", ""),
    (InScene(), "The ford begins, between Wyl and Hound. Roll initiative.", FORD, "start"),
    (InScene(), "The order is Wyl and Hound.", FORD, "turn"),
    (InScene(), "Round 1: it is Wyl’s turn.", FORD, "turn"),
    (Adjusted(), "A ruling.", "", ""),
    (Note(), "Round 9: it is nobody’s turn.", FORD, ""),
    (InScene(), "Wyl defeats Hound. The victor chooses their fate.", FORD, "result"),
    (TimePassed(), "A new day begins.", FORD, "end"),
    (Harmed(), "Wyl falls off a wall.", "", ""),
    (InScene(), "A fight begins, between Wyl and Guard. Roll initiative.", FIGHT, "start"),
    (Harmed(), "Wyl takes 3 damage.", FIGHT, ""),
]


def test_old_events_are_filed_under_their_scenes_and_an_open_one_goes_on(table):
    events = [record(table.nora.seat, payload, text) for payload, text, _, _ in LOG]
    connection.check_constraints()
    [filing] = MigrationLoader(None).disk_migrations["scenes", "0005_scenes_in_the_log"].operations
    with connection.schema_editor() as editor:
        filing.code(apps, editor)
    for event, (_, text, name, part) in zip(events, LOG, strict=True):
        event.refresh_from_db()
        start = {FORD: events[1], FIGHT: events[-2]}.get(name)
        assert (event.scene, event.scene_name, event.scene_part) == (start, name, part), text
    assert record(table.nora.seat, Harmed(), "Guard takes 2 damage.").scene == events[-2]
