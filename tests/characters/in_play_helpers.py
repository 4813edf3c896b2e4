"""Characters in play with whatever a test needs, without the years it would take to earn it."""

from characters.models import Character
from rules.store import catalog_key


def veteran(table, *qualities, player=None, ranks=None, **numbers):
    """The knight of the cast, with these qualities (`slug` or `slug=choice`), ranks and numbers."""
    return improved(table.character(player=player), *qualities, ranks=ranks, **numbers)


def improved(character, *qualities, ranks=None, **numbers):
    character = now(character)
    for slug, _, choice in (each.partition("=") for each in qualities):
        entry = catalog_key(character.campaign, "qualities", slug)
        character.qualities.create(entry_id=entry, choice=choice, origin="play")
    for key, rank in (ranks or {}).items():
        character.set_rank(key, rank)
    Character.objects.filter(pk=character.pk).update(**numbers)
    return now(character)


def now(character):
    return Character.objects.get(pk=character.pk)


def roll_options(**counts):
    return {f"tick-{key.replace('_', '-')}": count for key, count in counts.items()}


def sword(character):
    return f"attack:{character.items.get(entry='sifrp/weapons/longsword').pk}/0"
