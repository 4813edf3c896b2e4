"""Knights and ladies for tests."""

from knights.models import Knight
from knights.statistics import Numbers, write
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
    fields = usual | fields
    numbers = {name: fields.pop(name) for name in vars(Numbers({}, {}, {}, {})) if name in fields}
    numbers["traits"] = dict.fromkeys(book.traits, 10) | numbers["traits"]
    fields["checks"] = sorted(fields.get("checks", ()))
    made = Knight.objects.create(campaign=table.campaign, kind="knight", player=seat, **fields)
    Numbers(**numbers).give_to(made)
    return made


def set_numbers(knight, kind, values):
    """Behind the ledger, as a test's starting point."""
    for slug, value in dict(values).items():
        write(kind, knight, slug, value)
