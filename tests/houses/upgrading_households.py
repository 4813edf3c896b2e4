"""A program: upgrades the old backup at DATABASE_URL, and prints its households after each undo."""

import json
from uuid import uuid4

import django
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

RELEASED = [
    ("campaigns", "0014_final_and_filed_calls"),
    ("houses", "0006_member_label"),
    ("characters", "0009_horses_and_beasts"),
]


def as_released():
    """Also renames Hallis, and gives that post a sheet, as the last release logged those."""
    apps = MigrationExecutor(connection).migrate(RELEASED).apps
    post = apps.get_model("houses", "Person").objects.get(name="Hallis Crook")
    events = apps.get_model("campaigns", "Event").objects.filter(campaign=post.house.campaign_id)
    posted = apps.get_model("houses", "Person").objects.exclude(character=None).values("character")
    sheets = apps.get_model("characters", "Character").objects.exclude(pk__in=posted)
    sheet = sheets.filter(state="approved", visibility="open")[0]
    for text, changes in (
        ("Renamed.", {"name": ("Hallis Crook", "Old Hallis")}),
        ("Linked.", {"name": ("Old Hallis", sheet.name), "character": (None, str(sheet.pk))}),
    ):
        last = events.order_by("number").last()
        shared = {"campaign_id": last.campaign_id, "number": last.number + 1, "action": uuid4()}
        shared |= {"subject_id": post.house_id}
        logged = {"kind": "household", "month": last.month, "seat_id": last.seat_id}
        events.create(text=text, can_be_undone=True, **logged, **shared)
        for key, (before, after) in changes.items():
            apps.get_model("campaigns", "Change").objects.create(
                **{"type": "state", "row_kind": "person", "row_id": str(post.pk), "key": key},
                **{"before": before, "after": after, "links": [after] * (key == "character")},
                **shared,
            )
    post.name, post.character_id = sheet.name, sheet.pk
    post.save()
    return sheet.name


def main():
    django.setup()
    from campaigns.models import Event, Seat
    from campaigns.undo.services import undo
    from families.models import Person
    from houses.models import Position

    def now():
        posts = {each.person.name: each.post for each in Position.objects.all()}
        people = Person.objects.filter(campaign__game="sifrp")
        return {"posts": posts, "people": {e.name: [e.sex, e.is_hidden] for e in people}}

    states = {"sheet": as_released()}
    call_command("migrate", verbosity=0)
    states["upgraded"] = now()
    narrator = Seat.objects.get(campaign__game="sifrp", role="narrator")
    for words in ("Linked.", "Renamed.", "Maester Orwyn is written", "Jory Tarn succeeds"):
        event = Event.objects.in_force().get(text__startswith=words, undoes=None)
        undo(event, by=narrator)
        states[words] = now()
    print(json.dumps(states))


if __name__ == "__main__":
    main()
