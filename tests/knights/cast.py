"""Knights and ladies for tests."""

from knights.statistics import write
from tests.factories import KnightFactory


def knight(table, player=None, **fields):
    """Ada's, unless a player is given."""
    return KnightFactory(player=(player or table.ada).seat, **fields)


def set_numbers(knight, kind, values):
    """Behind the ledger, as a test's starting point."""
    for slug, value in dict(values).items():
        write(kind, knight, slug, value)
