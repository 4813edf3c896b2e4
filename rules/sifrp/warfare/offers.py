"""An order before the dice: which can be given, what must be chosen, and how hard it is."""

from dataclasses import dataclass, replace

from campaigns.problems import Refusal
from dice.core.outcomes import HARDEST
from dice.core.tests import Line, Test
from rules.sifrp.catalog.warfare import AT_A_SPRINT, UnitOrder
from rules.sifrp.character.derived import Number
from rules.sifrp.warfare import marks, numbers
from rules.sifrp.warfare.actions.base import Choices
from rules.sifrp.warfare.actions.kinds import action_of, is_played, why_never
from rules.sifrp.warfare.attacks import AttackChance
from rules.sifrp.warfare.field import Field, Order, Troops
from rules.sifrp.warfare.ground.squares import Arc
from rules.sifrp.warfare.paths import Position

LONGEST_EVENT = 120
MOST_YARDS = 2000


@dataclass(frozen=True, kw_only=True)
class Offer(Choices):
    entry: UnitOrder
    difficulty: Number  # Before what a chosen formation or a held order adds.
    is_free: bool = False  # The unit holds it, so it takes no test and uses no order.


@dataclass(frozen=True)
class Command:
    """One of the leader's tests for an order."""

    unit: str
    difficulty: Number
    place: int = 0
    among: int = 1  # The units that share the leader's dice.

    def part(self, dice: int) -> int:
        """Its share of so many dice. The first unit has any odd one."""
        return dice // self.among + (self.place < dice % self.among)

    def shared(self, test: Test) -> Test:
        if self.among == 1:
            return test
        whole = test.pool
        pool = replace(
            whole, test_dice=self.part(whole.test_dice), bonus_dice=self.part(whole.bonus_dice)
        )
        lost = {"D": pool.test_dice - whole.test_dice, "B": pool.bonus_dice - whole.bonus_dice}
        lines = (Line(f"{n}{sign}", "for the other unit") for sign, n in lost.items() if n)
        return replace(test, pool=pool, lines=(*test.lines, *lines))


def offered(field: Field, unit: Troops) -> list[Offer]:
    """Every order of the campaign's rules, with the reason if it cannot be given now."""
    position = Position(field, unit)
    return [_offer(position, e) for e in field.book.orders.values() if is_played(field, e)]


def offer(field: Field, unit: Troops, slug: str) -> Offer:
    if slug not in field.book.orders:
        raise Refusal("There is no such order.")
    return _offer(Position(field, unit), field.book.orders[slug])


def _offer(position: Position, entry: UnitOrder) -> Offer:
    field, unit, action = position.field, position.unit, action_of(entry)
    why_not = why_never(field, unit, entry)
    choices = Choices(why_not=why_not) if why_not else action.choices(position)
    own = action.modifier(position, Order(entry.slug, unit.key))
    return Offer(
        entry=entry,
        difficulty=numbers.order_difficulty(field, unit, own),
        is_free=marks.is_free(field, unit, entry),
        **vars(choices),
    )


def check(field: Field, order: Order) -> Order:
    """The order with its defaults filled in, and without what it has no use for."""
    if order.unit not in field.units:
        raise Refusal("That unit is not in this battle.")
    if order.slug not in field.book.orders:
        raise Refusal("There is no such order.")
    position = Position(field, field.units[order.unit])
    found = _offer(position, field.book.orders[order.slug])
    if found.why_not:
        raise Refusal(f"{position.unit} cannot take the order {found.entry}. {found.why_not}")
    order = _chosen(_stated(field, order, found.entry), found)
    return action_of(found.entry).complete(position, order, found)


def _chosen(order: Order, found: Offer) -> Order:
    """No refusal names the unit that was chosen, which may be hidden."""
    order = order.but(
        targets=tuple(dict.fromkeys(order.targets)) if found.targets else (),
        square=order.square if found.squares else None,
        partner=order.partner if found.partners else "",
        option=order.option if found.options else "",
    )
    given = {"target": order.targets, "square": order.square, "option": order.option}
    if found.needs and not given[found.needs]:
        what = "one of the options" if found.needs == "option" else f"a {found.needs}"
        raise Refusal(f"Choose {what} for {found.entry}.")
    if not set(order.targets) <= set(found.targets):
        raise Refusal(f"That target is not in reach for {found.entry}.")
    if len(order.targets) > 1 and not found.takes_several:
        raise Refusal(f"{found.entry} takes one target.")
    if order.square and order.square not in found.squares:
        raise Refusal(f"That square is not in reach for {found.entry}.")
    if order.partner and order.partner not in found.partners:
        raise Refusal(f"That unit cannot join in {found.entry}.")
    if order.option and order.option not in found.options:
        raise Refusal(f"That is not an option for {found.entry}.")
    return order


def _stated(field: Field, order: Order, entry: UnitOrder) -> Order:
    """What the group says in words and numbers. A grid answers for itself."""
    event = " ".join(order.event.split()) if entry.does == "ready" else ""
    difficulty = order.difficulty if entry.does == "scale" else None
    if len(event) > LONGEST_EVENT:
        raise Refusal(f"Name the event in at most {LONGEST_EVENT} characters.")
    if not 0 <= (difficulty or 0) <= HARDEST:
        raise Refusal(f"A difficulty is from 0 to {HARDEST}.")
    order = order.but(event=event, difficulty=difficulty)
    if field.ground:
        return order.but(yards=None, arc=Arc.FRONT.value, is_surrounded=False, is_sheltered=False)
    if not 0 <= (order.yards or 0) <= MOST_YARDS:
        raise Refusal(f"A distance is from 0 to {MOST_YARDS:,} yards.")
    if order.arc not in list(Arc):
        raise Refusal("An attack strikes the front, a flank or the rear.")
    unit, action = field.units[order.unit], action_of(entry)
    only_fights = entry.arm == "fighting" or unit.profile.marksmanship_damage is None
    if order.yards and action.attacks and only_fights:
        if entry.does not in AT_A_SPRINT:
            raise Refusal(f"{unit} must be hand to hand for {entry}, at 0 yards.")
        if order.yards > numbers.sprint(field, unit):
            raise Refusal(f"{unit} cannot sprint that far.")
    return order


def commands(field: Field, order: Order) -> list[Command]:
    """For an order that has been checked. One that the unit holds needs no test."""
    unit, entry = field.units[order.unit], field.book.orders[order.slug]
    if marks.is_free(field, unit, entry):
        return []
    position, action = Position(field, unit), action_of(entry)
    own, units = action.modifier(position, order), action.commanded(position, order)
    among = len(units) if action.splits_dice else 1
    return [
        Command(each.key, numbers.order_difficulty(field, each, own), place % among, among)
        for place, each in enumerate(units)
    ]


def attack_chance(field: Field, order: Order) -> AttackChance | None:
    """For an order that has been checked: the unit's first test, if it has one to pass."""
    position = Position(field, field.units[order.unit])
    return action_of(field.book.orders[order.slug]).chance(position, order)
