"""Knights and ladies for tests."""

from knights.models import Knight
from rules.store import pendragon


def knight(table, player=None, **fields):
    """A British Christian Cymric knight in play, with whichever numbers the test gives."""
    book = pendragon(table.campaign)
    usual = {
        "name": "Sir Elad",
        "state": "approved",
        "attributes": {"siz": 14, "dex": 11, "str": 13, "con": 14, "app": 11},
        "traits": dict.fromkeys(book.traits, 10) | {"valorous": 15},
        "skills": dict(book.skill_lists["cymric-knight"].skills),
        "passions": {each.name: each.start for each in book.passions.values()},
    }
    seat = (player or table.ada).seat
    return Knight.objects.create(
        campaign=table.campaign, kind="knight", player=seat, **usual | fields
    )
