"""The hill clans come down again. The battle is left on Ser Tomas's order, in its first round."""

from random import Random

from battles.grid import painting
from battles.grid.lands import COUNTRY
from battles.models import Battle, Step
from battles.orders import rounds, services
from battles.orders.page import Page
from battles.setup import battles, beginning, units
from campaigns.models import Seat
from characters.models import Character
from dice.core.source import Dice
from houses.models import House
from rules.sifrp.warfare import hosts, offers
from rules.sifrp.warfare.field import Order, Square
from rules.store import rulebook

REINFORCEMENTS = (
    {"Greywatch Lances": "cavalry", "Varrowdale Spears": "infantry"},
    {"Stone Crows": "raiders", "Burnt Hill Men": "raiders", "Slingers": "guerrillas"}
    | {"The Chief’s Axes": "infantry"},
)
ORDERS_GIVEN = 2  # At least.


def join(house: House, knight: Character, narrator: Seat, dice: Dice) -> None:
    book = rulebook(narrator.campaign)
    sides = [battles.Side(house), battles.Side(name="Clan Crow")]
    battle = battles.create(sides, name="The Battle of Varrowdale", by=narrator)
    ours, theirs = battle.hosts.all()
    units.remove(theirs, list(theirs.units.all()), by=narrator)
    for host, raised in zip((ours, theirs), REINFORCEMENTS, strict=True):
        for name, kind in raised.items():
            unit = hosts.new_unit(book.trainings["trained"], [book.unit_types[kind]], book)
            units.add_new(host, [unit], name=name, by=narrator)
    farmland = [book.terrains[slug] for slug in COUNTRY["Farmland"]]
    painting.start_map(battle, farmland, book, Random(dice(100)), by=narrator)
    beginning.begin(battle, by=narrator, dice=dice)
    while battle.step != Step.ORDERS:
        rounds.next_step(battle, by=narrator, dice=dice)
        battle.refresh_from_db()
    given = 0
    while _advance(battle, narrator, dice, until=knight if given >= ORDERS_GIVEN else None):
        given += 1


def _advance(battle: Battle, narrator: Seat, dice: Dice, until: Character | None) -> bool:
    """Whoever has the turn sends a unit toward the middle of the field."""
    page = Page(battle, narrator, rulebook(narrator.campaign))
    if not page.current or (leader := page.current.leader).character == until:
        return False
    own = [each for each in page.field.units.values() if each.side == str(leader.host_id)]
    unit = next(each for each in reversed(own) if not each.orders_this_round)
    start, middle = unit.square or Square(0, 0), battle.height // 2
    squares = sorted(offers.offer(page.field, unit, "move").squares)
    line = middle + (2 if start.y > middle else -2)
    goal = min(squares, key=lambda each: abs(each.y - line) + abs(each.x - start.x))
    by = leader.character.player or narrator
    services.give(battle, Order("move", unit.key, square=goal), by=by, dice=dice)
    return True
