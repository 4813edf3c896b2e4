"""What the tests of the household share. The cast's house has Influence 45, so Status 5 at most."""

from urllib.parse import urlencode

from houses.models import House
from tests.characters.growth_helpers import adjust, knight, now
from tests.families.factories import make_person, on_the_tree
from tests.houses.holding_helpers import stored
from tests.table import hidden

HEIRS = {"first-heir": 20, "second-heir": 10, "other-heir": 5}


def house_now(table):
    return House.objects.get(pk=table.house.pk)


def member(table, name, *qualities, player=None, **numbers):
    """The knight under another name: Status 4, and 4 Destiny less a point for each benefit."""
    assert table.house
    character = knight(table, *qualities, player=player)
    type(character).objects.filter(pk=character.pk).update(name=name)
    for number, amount in numbers.items():
        adjust(table, character, number, amount)
    return now(character)


def holding(table, slug, **more):
    invested = {"influence": HEIRS[slug]} if slug in HEIRS else {}
    return stored(table.house, slug, invested=invested, **more)


def listed(house, name, post, *, sheet=None, **more):
    """Straight into the database. With a sheet, `name` is what players read while it is hidden."""
    if sheet:
        sheet.refresh_from_db()
    person = on_the_tree(sheet) if sheet else make_person(house.campaign, name)
    return house.positions.create(person=person, listed_as=name, post=post, **more)


def named(table, name, post, **more):
    table.nora.does("household-write", table.house, name=name, post=post, **more)
    return table.house.positions.last()


def heir(table, member, slug):
    """A character, or only a name, with Influence invested in them."""
    row = holding(table, slug).pk
    if isinstance(member, str):
        return named(table, member, "heir", holding=row)
    return named(table, "", "heir", holding=row, character=member.pk)


def preview(table, who, **plan):
    given = {"state": "dead"} | {key: getattr(each, "pk", each) for key, each in plan.items()}
    url = table.nora.url("house-succession", table.house, who)
    return given, table.nora.client.get(f"{url}?{urlencode(given)}&preview=")


def succeed(table, who, **plan):
    given, shown = preview(table, who, **plan)
    table.nora.does("succession-confirm", table.house, who, **given, seen=hidden(shown, "seen"))
