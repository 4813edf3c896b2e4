"""The taps that make an order: a unit, then an order, then one of the ways to give it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from math import prod
from urllib.parse import urlencode
from uuid import UUID

from battles.orders import leading, rolls
from battles.orders.page import Lit, Page
from battles.orders.turns import Turn
from campaigns.problems import Refusal
from characters.pages.panel import Box, Panel
from dice.templatetags.dice import percent
from rules.sifrp.character.derived import Number
from rules.sifrp.rolling.plans import PreparedRoll, prepare
from rules.sifrp.rolling.pools import Forbidden
from rules.sifrp.warfare import command, orders
from rules.sifrp.warfare.field import Order, Troops
from rules.sifrp.warfare.orders import AttackChance, Command, Offer


@dataclass(frozen=True)
class Way:
    """The last tap. With no `name`, the order needs nothing chosen."""

    name: str
    value: str
    label: str
    order: Order
    commands: tuple[Command, ...] = ()
    obeys: Fraction = Fraction(0)  # That every unit commanded does.
    test: AttackChance | None = None  # Left out against a unit whose numbers are closed.
    others: tuple[Troops, ...] = ()  # Its partner, or its further targets.
    why_not: str = ""


@dataclass(frozen=True)
class Listed:
    offer: Offer
    link: str
    obeys: Fraction | None = None
    varies: bool = False  # With what is chosen next, so this is the best of them.


@dataclass
class Choosing:
    page: Page
    asked: Order  # As far as it has been chosen.
    options: Mapping[str, int]
    wanted_leader: UUID | None = None
    modifier: int = 0

    def link(self, **picked: str) -> str:
        leader = {"leader": str(self.wanted_leader)} if self.wanted_leader else {}
        return f"?{urlencode(leader | picked)}"

    @cached_property
    def unit(self) -> Troops | None:
        return self.page.field.units.get(self.asked.unit)

    @cached_property
    def turn(self) -> Turn | None:
        """Who would command the unit, if this seat runs anyone who can."""
        if not (self.unit and self.unit.is_on_the_field) or self.page.beaten:
            return None
        return leading.turn_for(self.page, self.unit.side, self.wanted_leader)

    @cached_property
    def bare(self) -> PreparedRoll | None:
        plan = command.order_plan(None, {}, self.modifier)
        try:
            return prepare(self.turn.own, plan) if self.turn else None
        except Forbidden:
            return None

    @cached_property
    def why_not(self) -> str:
        if not self.turn:
            return ""
        if not self.bare:
            return f"{self.turn} cannot make Warfare tests."
        return leading.why_not(
            self.page, self.turn, is_free=bool(self.offer and self.offer.is_free)
        )

    @property
    def can_rally(self) -> bool:
        return bool(
            self.turn and self.unit and not leading.why_not_rally(self.page, self.turn, self.unit)
        )

    @cached_property
    def listed(self) -> list[Listed]:
        if not (self.unit and self.bare):
            return []
        return [self._listed(each) for each in orders.offered(self.page.field, self.unit)]

    @property
    def common(self) -> list[Listed]:
        return [e for e in self.listed if not e.offer.why_not and _is_common(e.offer)]

    @property
    def rare(self) -> list[Listed]:
        return [e for e in self.listed if not (e.offer.why_not or _is_common(e.offer))]

    @property
    def barred(self) -> list[Offer]:
        return [each.offer for each in self.listed if each.offer.why_not]

    @cached_property
    def offer(self) -> Offer | None:
        if not (self.unit and self.bare and self.asked.slug in self.page.book.orders):
            return None
        found = orders.offer(self.page.field, self.unit, self.asked.slug)
        return None if found.why_not else found

    @cached_property
    def panel(self) -> Panel:
        """Glory, Destiny and the leader's own options, each with what it makes of the chance."""
        assert self.bare
        assert self.offer
        is_one_test = not (self.offer.options or self.offer.partners)
        difficulty = self.offer.difficulty.value if is_one_test else None
        bare = self.bare.but(command.order_plan(difficulty, {}, self.modifier))
        return Panel(bare, replace(bare.plan, roll_options=self.options), sees_all=True)

    @property
    def boxes(self) -> list[Box]:
        assert self.turn
        boxes = [*self.panel.own_boxes, *self.panel.fate_boxes]
        commanded = [self.asked.unit, *(e.unit for e in (self.best.commands if self.best else ()))]
        if self.turn.leader.character.is_open and self.page.is_secret_roll(commanded):
            return [each for each in boxes if not rolls.changes_the_sheet(each.roll_option)]
        return boxes

    @cached_property
    def ways(self) -> list[Way]:
        return list(self._ways(self.offer, self.asked)) if self.offer else []

    @cached_property
    def best(self) -> Way | None:
        return max((e for e in self.ways if not e.why_not), key=lambda e: e.obeys, default=None)

    @property
    def varies(self) -> bool:
        return len({each.obeys for each in self.ways if not each.why_not}) > 1

    @property
    def difficulty(self) -> Number | None:
        commands = self.best.commands if self.best and not self.varies else ()
        return commands[0].difficulty if len(commands) == 1 else None

    @cached_property
    def lit(self) -> Lit:
        units = self.page.field.units
        links = {key: self.link(unit=key) for key in units}
        if not self.unit:
            return Lit(links=links)
        if not self.offer or self.why_not:
            return Lit((self.unit.key,), links)
        targets = {
            each.value: percent(each.test.hit) if each.test else ""
            for each in self.ways
            if each.name == "target" and not each.why_not
        }
        partner = [self.asked.partner] if self.asked.partner in self.offer.partners else []
        return Lit((self.unit.key, *partner), links, targets, self.offer.squares)

    def _listed(self, offer: Offer) -> Listed:
        assert self.unit
        assert self.bare
        link = self.link(unit=self.unit.key, order=offer.entry.slug)
        if offer.why_not or offer.is_free:
            return Listed(offer, link)
        if not (offer.options or offer.partners or offer.entry.does == "surrender"):
            return Listed(offer, link, self.bare.test.success(offer.difficulty.value))
        ways = self._ways(offer, Order(offer.entry.slug, self.unit.key))
        chances = {each.obeys for each in ways if not each.why_not}
        return Listed(offer, link, max(chances, default=None), len(chances) > 1)

    def _ways(self, offer: Offer, asked: Order) -> Iterator[Way]:
        units, also = self.page.field.units, asked.targets
        # Checking searches the grid, and a target on offer there needs nothing filled in.
        is_whole = bool(self.page.field.ground) and not (offer.partners or offer.takes_several)
        for key in offer.targets:
            if is_whole:
                yield self._priced(
                    "target", key, units[key].name, Order(asked.slug, asked.unit, (key,))
                )
            else:
                yield self._way("target", key, units[key].name, asked.but(targets=(key, *also)))
        if offer.needs == "option":
            for value, label in offer.options.items():
                yield self._way("option", value, label, asked.but(option=value))
        elif offer.needs == "square":
            yield self._way("square", "", "", asked.but(square=min(offer.squares)))
        elif not offer.needs:
            yield self._way("", "", offer.entry.name, asked)

    def _way(self, name: str, value: str, label: str, order: Order) -> Way:
        try:
            return self._priced(name, value, label, orders.check(self.page.field, order))
        except Refusal as refusal:
            return Way(name, value, label, order, why_not=str(refusal))

    def _priced(self, name: str, value: str, label: str, order: Order) -> Way:
        assert self.bare
        field, closed = self.page.field, self.page.closed
        commands = orders.commands(field, order)
        paid_for = self.panel.test if self.offer else self.bare.test
        tests = zip(commands, rolls.tests(commands, paid_for, self.bare.test), strict=True)
        obeys = prod((test.success(e.difficulty.value) for e, test in tests), start=Fraction(1))
        # A run meets different units on its way to each square.
        is_unknown = not closed.isdisjoint(order.targets) or (
            bool(order.square) and field.book.orders[order.slug].does == "run-through"
        )
        test = None if is_unknown else orders.attack_chance(field, order)
        others = tuple(field.units[key] for key in (order.partner, *order.targets[1:]) if key)
        return Way(name, value, label, order, tuple(commands), obeys, test, others)


def _is_common(offer: Offer) -> bool:
    return offer.entry.is_common or offer.is_free
