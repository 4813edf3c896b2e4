"""Changing the tree as people do, in a SIFRP campaign that begins in 298."""

from contextlib import contextmanager

from campaigns.models import Event
from families.models import Person
from tests.characters import undo_helpers
from tests.characters.undo_helpers import undo


def every_row():
    """But for journal pages, which an undo puts away and keeps, for what is written on them."""
    rows = undo_helpers.every_row()
    return {name: each for name, each in rows.items() if name not in ("page", "page-part")}


def named(table, name):
    return Person.objects.get(campaign=table.campaign, name=name)


def fresh(person):
    return Person.objects.get(pk=person.pk)


def add(who, to, relation, name, **more):
    who.does("person-add-relative", to, relation, name=name, **more)
    return Person.objects.get(campaign=who.campaign, name=name)


def heard_by(who):
    """The latest sentence that they can read in the log."""
    events = Event.objects.filter(campaign=who.campaign)
    return next(each.text for each in events if each.is_seen_by(who.seat))


@contextmanager
def undone_whole(table):
    """What the block does is one action, and undoing it leaves no trace."""
    before = every_row()
    yield
    assert every_row() != before
    assert undo(table, table.last_event) == []
    assert every_row() == before
