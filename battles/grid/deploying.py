"""Where units stand before anyone has moved them."""

from dataclasses import replace
from random import Random

from battles import field as fields
from battles.grid import strokes
from battles.grid.lands import lands
from battles.models import Battle, Step
from battles.orders.page import Page
from campaigns.models import Seat
from rules.sifrp.rulebook import Rulebook
from rules.sifrp.warfare.field import Field
from rules.sifrp.warfare.ground import maps
from rules.sifrp.warfare.ground.placing import deployed


def deploy(battle: Battle, book: Rulebook, *, by: Seat) -> None:
    """Gives a square to each unit that has none. It logs nothing: it is part of another action."""
    before = fields.read(battle, book)
    fields.write(before, lined_up(battle, before), by=by)


def lined_up(battle: Battle, field: Field) -> Field:
    hosts = list(battle.hosts.all())
    at_home = [each for each in hosts if each.house_id and each.house_id == battle.land_of_id]
    defender = (at_home or hosts)[-1:]
    # The defender takes the north, where a map that is made from a domain has its stronghold.
    sides = [str(each.pk) for each in sorted(hosts, key=lambda each: each in defender)]
    return deployed(field, sides)


def preview(battle: Battle, seat: Seat, book: Rulebook) -> Page:
    """While it is being set up, its units are shown where they would begin."""
    page = Page(battle, seat, book)
    if battle.step == Step.SETUP:
        page.whole_field = lined_up(battle, page.whole_field)
    return page


def unplaced(field: Field) -> Field:
    return replace(field, units={key: each.but(square=None) for key, each in field.units.items()})


def start_from_home(battle: Battle, book: Rulebook, *, by: Seat) -> None:
    """Paints the first domain of the house whose land it is, on an empty field. It logs nothing."""
    if not battle.land_of_id or battle.strokes.exists():
        return
    home = (each for each in lands(battle, book) if each.house == battle.land_of_id)
    if land := next(home, None):
        chance = Random(battle.pk.int)
        for kind, squares in maps.drawn(land.kinds, battle.width, battle.height, book, chance):
            strokes.add(battle, kind, squares, by=by)
