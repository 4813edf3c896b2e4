"""Jousts for the tests. A lance and a Ride test are four dice each, of which three count."""

from characters.models import Character
from tests.loaded_dice import always
from tests.table import rolling
from tests.tourneys import lists
from tourneys.bracket.services import version
from tourneys.joust import services
from tourneys.models import Bout

MISS, ONE_DEGREE, TWO_DEGREES = (1, 1, 1, 1), (5, 4, 4, 1), (6, 6, 6, 1)
STAYS, FALLS = (6, 6, 6, 6), (1, 1, 1, 1)


def drawn(table, characters, **settings):
    """The first character meets the last, the second the last but one, and so on."""
    contest = lists.contest(table, "joust", characters)
    services.draw(contest, by=table.nora.seat, dice=always(1), **settings)
    contest.refresh_from_db()
    return contest


def bout_of(table, *characters, **settings):
    return drawn(table, characters, **settings).bouts.first()


def fresh(row):
    return type(row).objects.get(pk=row.pk)


def seen(bout):
    """The pass that its page would show now."""
    bout = Bout.objects.get(pk=bout.pk)
    last = bout.passes.last()
    is_open = last and (last.read().due or last.read().verdict)
    return version(bout, bout.passes.count() + (not is_open))


def act(person, name, bout, side, *dice, **data):
    with rolling(*dice):
        return person.does(f"bout-{name}", bout, side=side, seen=seen(bout), **data)


def choose(person, bout, side, *dice, stance="standard:1", **data):
    return act(person, "stance", bout, side, *dice, stance=stance, **data)


def ride_pass(table, bout, *dice, **first):
    """Ada rides first, and Ben second."""
    choose(table.ada, bout, 0, **first)
    choose(table.ben, bout, 1, *dice)


def give(character, **numbers):
    Character.objects.filter(pk=character.pk).update(**numbers)
