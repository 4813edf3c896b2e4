"""Playing an event through its pages."""

from contextlib import contextmanager

from campaigns.models import CallAnswer
from characters.models import Character
from tests.characters.undo_helpers import every_row, undo
from tests.table import rolling


def fresh(row):
    return type(row).objects.get(pk=row.pk)


def step(table, name, contest, **more):
    """The Narrator's, from a page that is up to date."""
    return table.nora.does(name, contest, seen=fresh(contest).version, **more)


def answer(person, character, *dice, **more):
    """The roll that the character is asked for."""
    call = CallAnswer.objects.get(subject=character, roll=None, call__is_open=True).call
    with rolling(*dice):
        person.does("character-roll", character, test=call.test, call=call.pk, **more)


def still_in(contest):
    return {str(each) for each in contest.everyone() if not each.is_out}


def owns(character):
    return {each.good for each in Character.objects.get(pk=character.pk).items.all()}


@contextmanager
def undone_whole(table):
    """Undoing the block's one action puts every row back, and takes no other action with it."""
    before = every_row()
    yield
    assert every_row() != before
    assert undo(table, table.last_event) == []
    assert every_row() == before
