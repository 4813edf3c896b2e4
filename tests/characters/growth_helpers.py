"""Steps that the tests of growth share. The knight is an Adult: 4 Destiny, at most 3 benefits."""

from dataclasses import replace

from tests.characters.in_play_helpers import now
from tests.table import KNIGHT


def knight(table, *qualities, player=None, **numbers):
    """In play, with his required Flaw and these besides."""
    recipe = replace(KNIGHT, qualities=[*KNIGHT.qualities, *qualities])
    character = table.character(recipe, player)
    for number, amount in numbers.items():
        adjust(table, character, number, amount)
    return now(character)


def points(character):
    """Free and reserved Destiny."""
    return now(character).destiny, now(character).destiny_reserved


def held(character):
    return sorted(character.qualities.values_list("entry__slug", flat=True))


def row(character, slug):
    return character.qualities.get(entry__slug=slug).pk


def picking(written):
    slug, _, choice = written.partition("=")
    return {"quality": slug, f"choice-{slug}": choice}


def by(amount):
    return {"amount": abs(amount), "way": "add" if amount > 0 else "subtract", "reason": "Fate"}


def adjust(table, character, number, amount):
    table.nora.does("narrator-adjust", character, number=number, **by(amount))


def ask(player, character, written):
    player.does("growth-take", character, **picking(written))
    return character.requests.last()


def granting(request):
    return {"answer": "grant", "version": now(request.subject).version, "for_absent": "on"}


def grant(table, request):
    table.nora.does("answer", request, **granting(request))


def take(table, character, *written):
    for each in written:
        grant(table, ask(table.ada, character, each))


def buy_off(table, character, slug):
    table.ada.does("growth-buy-off", character, row=row(character, slug))
    grant(table, character.requests.last())


def changes(event):
    return [(each["what"], each["before"], each["after"]) for each in event.changes]
