"""The released backup's knights, with more family than it has, brought onto the tree."""

import gzip
import re
from pathlib import Path
from uuid import uuid4

from django.db import connection, transaction

from campaigns.models import Event, Seat
from campaigns.undo.plans import UndoPlan
from campaigns.undo.services import undo
from families.kin import Kin
from families.models import Marriage, Person
from journal.models import GameSession
from journal.sessions.draft.families import news
from journal.sessions.draft.goods import gains
from journal.sessions.draft.played import Played
from knights.models import Belonging, Knight
from rules.store import load_catalog
from tests.old_database import OldDatabase
from tests.table import Person as Reader

BACKUP = Path(__file__).parents[1] / "config" / "old-campaigns.sql.gz"
OURS = ("campaigns", "rules", "houses", "characters", "knights", "scenes", "dice")
ELAD = "Sir Elad of Winterbourne"


class Released(OldDatabase):
    def __init__(self):
        super().__init__()
        script = gzip.decompress(BACKUP.read_bytes()).decode()
        copies = re.findall(r"^COPY public\.(\w+) (.*?)\n(.*?)^\\\.$", script, re.M | re.S)
        [applied] = (rows for table, _, rows in copies if table == "django_migrations")
        made = [tuple(line.split("\t")[1:3]) for line in applied.splitlines()]
        self.migrate(*(each for each in made if each[0] in OURS))
        with connection.cursor() as cursor:
            cursor.execute("SET CONSTRAINTS ALL DEFERRED")
            for table, columns, rows in copies:
                if table.startswith(OURS):
                    with cursor.copy(f"COPY {table} {columns}") as copy:
                        copy.write(rows)
            for line in re.findall(r"^SELECT pg_catalog.setval\('public\.(.*)$", script, re.M):
                if line.startswith(OURS):
                    cursor.execute(f"SELECT setval('{line}")
        self.migrate(("campaigns", "0014_final_and_filed_calls"), ("knights", "0007_manors"))
        self.elad = self.rows("knights.Knight").get(name=ELAD)

    def knight(self, name, **fields):
        known = {"campaign": self.elad.campaign, "kind": "knight", "state": "approved"}
        return self.rows("knights.Knight").create(name=name, **known | fields)

    def did(self, text, pk, *changes):
        """An event of Sir Elad's, with changes to one line of his sheet."""
        campaign, events = self.elad.campaign, self.elad.campaign.events
        shared = {"action": uuid4(), "number": events.order_by("number").last().number + 1}
        shared |= {"campaign": campaign, "subject_id": self.elad.pk}
        events.create(
            **shared,
            **{"seat": self.elad.player, "kind": "belongings", "topic": "goods", "text": text},
            can_be_undone=True,
        )
        for key, before, after in changes:
            values = {"key": key, "before": before, "after": after, "row_id": str(pk)}
            self.rows("campaigns.Change").create(
                **shared, **values, row_kind="belonging", type="state" if key else "row"
            )


def undone(narrator, **which):
    plan = UndoPlan.of(Event.objects.in_force().get(**which))
    undo(plan.event, seen=[plan.version], by=narrator)


def test_families_reach_the_tree_and_their_old_events_can_still_be_undone(db):
    old = Released()
    lines, year = old.rows("knights.Belonging"), old.elad.campaign.month // 12
    amig = old.knight("Sir Gareth", state="dead", age=50)
    old.knight("Sir Madoc of Tisbury", father=amig, age=22)
    lines.create(knight=amig, kind="child", name="Madoc", note="Left-handed", number=year - 22)
    lines.create(knight=amig, kind="child", name="Twin", quantity=2, number=480)
    lady = old.knight("Lady Enid", role="lady")
    lines.create(knight=amig, kind="spouse", name="Enid", note="e" * 200, number=400)
    spy = old.knight("Sir Gorm", visibility="known")
    old.knight("Lady Nia", visibility="known")
    old.knight("Sir Bran", visibility="known", father=spy)
    lines.create(knight=spy, kind="spouse", name="Nia", note="In secret")
    lines.create(knight=spy, kind="child", name="Bran", note="A traitor")
    lines.create(knight=lady, kind="spouse", name="Sir Gareth")
    lines.create(knight=old.knight("Sir Mordred", visibility="hidden"), kind="child", name="Melou")
    tom = lines.create(knight=old.elad, kind="squire", name="Tom")
    old.did("Tom is a squire", tom.pk, ("kind", "child", "squire"), ("name", "Tomos", "Tom"))
    gone = {"knight": str(old.elad.pk), "kind": "spouse", "name": "Indeg", "note": "Of Dorset"}
    isa = old.knight("Lady Isa", role="lady")
    lines.create(knight=isa, kind="spouse", name="Sir Hew")
    hew = old.knight("Sir Hew")
    old.knight("Sir Idris", father=hew, age=21)
    for parent, name, born, note in [
        *[(isa, "Idris", None, "Her first"), (hew, "Idris", None, "His heir")],
        *[(hew, "Non", None, "Red hair"), (hew, "Son", 490, ""), (isa, "Son", 491, "")],
        *[(hew, "Babe", 492, "Weak"), (hew, "Babe", 492, "Weak"), (isa, "Babe", 492, "Weak")],
        (old.knight("Lady Una", role="lady"), "Son", 490, ""),
    ]:
        lines.create(knight=parent, kind="child", name=name, number=born, note=note)
    non = {"kind": "child", "name": "Non", "number": 488, "note": "Shy"}
    hers = lines.create(knight=isa, **non)
    non |= {"knight": str(isa.pk), "gained_at": "2020-01-01T00:00:00Z"}
    old.did("Isa lists Non", hers.pk, ("", None, non))
    old.did("Indeg goes", uuid4(), ("", gone | {"gained_at": "2020-01-01T00:00:00Z"}, None))
    old.migrate()
    load_catalog()

    elad = Knight.objects.get(name=ELAD)
    narrator = Seat.objects.get(campaign=elad.campaign, role="narrator")
    kin = Kin.whole(elad.campaign)
    own, gareth = kin.find(elad.pk).id, kin.find(amig.pk)
    assert kin.spouse(own).name == "Adwen of Dorset"
    assert [(each.name, each.born) for each in kin.children(own)] == [("Owain", 497)]
    # He has had this winter's birthday.
    assert kin[own].born == year + 1 - elad.age
    assert (gareth.is_dead, [each.sheet.pk for each in kin.spouses(gareth.id)]) == (True, [lady.pk])
    assert len(kin.marriages_of(gareth.id)) == 1
    assert [(each.name, each.note) for each in kin.children(gareth.id)] == [
        *[("Sir Madoc of Tisbury", "Left-handed"), ("Twin", ""), ("Twin", "")]
    ]
    assert Person.objects.get(name="Melou").is_hidden
    assert Knight.objects.get(pk=amig.pk).notes == f"Enid: {'e' * 200} Recorded as born in 400."
    public = Kin.public(elad.campaign)
    assert not public.spouses(public.find(spy.pk).id)
    assert [each.note for each in public.children(public.find(spy.pk).id)] == [""]
    assert [each.note for each in kin.spouses(kin.find(spy.pk).id)] == ["In secret"]
    assert Knight.objects.get(pk=spy.pk).notes == "Bran: A traitor"
    assert not Belonging.objects.filter(kind__in=("spouse", "child")).exists()
    reader = Reader(narrator, elad.campaign)
    assert "Adwen of Dorset Spouse" in reader.reads("knight", elad)
    birth = Event.objects.get(text=f"{ELAD} records Owain (child).")
    assert "Owain gained" in reader.reads("event", birth)

    # A child whom both spouses listed is one person.
    names = ("Sir Idris", "Idris", "Non", "Son", "Babe")
    children = Person.objects.filter(name__in=names).order_by("name", "born", "mother__name")
    assert [(e.name, str(e.father or ""), str(e.mother or ""), e.note) for e in children] == [
        ("Babe", "Sir Hew", "Lady Isa", "Weak"),
        ("Babe", "Sir Hew", "", "Weak"),
        ("Non", "Sir Hew", "Lady Isa", "Red hair Shy"),
        ("Sir Idris", "Sir Hew", "Lady Isa", "Her first His heir"),
        ("Son", "", "Lady Una", ""),
        ("Son", "Sir Hew", "", ""),
        ("Son", "", "Lady Isa", ""),
    ]

    # A session that was open all that while.
    played = Played(GameSession(first=1), elad.campaign)
    wedding = f"{ELAD} marries Adwen of Dorset."
    assert {each.text for each in news(played)} == {wedding, f"{ELAD} has a child, Owain."}
    assert not any("Owain" in each.text or "Adwen" in each.text for each in gains(played))
    with transaction.atomic():
        Person.objects.filter(name="Owain").update(is_hidden=True)
        assert [each.text for each in news(played)] == [wedding]
        transaction.set_rollback(True)

    undone(narrator, text="Indeg goes")
    assert Marriage.objects.get(second__name="Indeg").second.note == "Of Dorset"
    undone(narrator, text="Isa lists Non")
    non = Person.objects.get(name="Non")
    assert (non.father.name, non.mother, non.born) == ("Sir Hew", None, 488)
    undone(narrator, text="Tom is a squire")
    assert Person.objects.get(pk=tom.pk, name="Tomos").father_id == own
    assert not Belonging.objects.filter(pk=tom.pk).exists()
    undone(narrator, text=f"{ELAD} records Owain (child).")
    undone(narrator, text=f"{ELAD} records Adwen of Dorset (spouse).")
    assert not Person.objects.filter(name__in=("Owain", "Adwen of Dorset")).exists()
