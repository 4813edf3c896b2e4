"""One unit's attack on another, before the dice: who is in reach, the test, and the damage."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from dice.core.tests import Line, Test
from rules.sifrp.catalog.warfare import UnitOrder
from rules.sifrp.character.derived import Number, Parts
from rules.sifrp.houses.units import rank
from rules.sifrp.warfare import arcs, marks, numbers, sides
from rules.sifrp.warfare.field import YARDS_A_SQUARE, Field, Order, State, Troops
from rules.sifrp.warfare.ground import terrain
from rules.sifrp.warfare.ground.squares import Arc

ATTACK = "attack"  # The plain order, which others turn into.
DICE_WITH_A_CHARACTER = 1


@dataclass(frozen=True)
class AttackChance:
    """The test that a unit will make if it obeys."""

    test: Test
    difficulty: Number | None  # None in an opposed test.
    hit: Fraction
    base_damage: Number | None = None

    @classmethod
    def of(cls, test: Test, difficulty: Number, damage: Number | None = None) -> "AttackChance":
        return cls(test, difficulty, test.success(difficulty.value), damage)


@dataclass(frozen=True)
class Attack:
    field: Field
    unit: Troops  # As it stands when it strikes, which may be partway along a run.
    target: Troops
    order: Order  # Its slug gives the terms.
    share: int | None = None  # Of its dice, in a Split Attack.
    is_later: bool = False  # Than the first of several.

    @property
    def entry(self) -> UnitOrder:
        return self.field.book.orders[self.order.slug]

    @cached_property
    def is_missile(self) -> bool:
        if self.entry.arm:
            return self.entry.arm == "marksmanship"
        if self.unit.profile.marksmanship_damage is None:
            return False
        if self.field.ground:
            return not sides.may_touch(self.unit, self.target)
        if self.order.yards is not None:
            return self.order.yards > 0
        own = self.unit.unit
        are_shooters = "marksmanship" in own.types[0].key_abilities
        if rank(own, "marksmanship") + are_shooters <= rank(own, "fighting"):
            return False
        return bool(
            Attack(self.field, self.unit, self.target, self.order.but(yards=1)).test.pool.kept
        )

    @property
    def ability(self) -> str:
        return "marksmanship" if self.is_missile else "fighting"

    @property
    def is_possible(self) -> bool:
        """A shot with no die left to keep is out of range. A blow can always be tried."""
        field, unit, target = self.field, self.unit, self.target
        if not (self.is_missile or sides.may_touch(unit, target)):
            return False
        if not (sides.is_in_play(field, unit) and sides.is_in_play(field, target)):
            return False
        if unit.state == State.ROUTED or numbers.why_it_cannot_attack(field, unit):
            return False
        if arcs.lies(field, unit, target) == Arc.REAR:
            return False
        return not self.is_missile or bool(self.test.pool.kept)

    @cached_property
    def test(self) -> Test:
        field, unit, entry = self.field, self.unit, self.entry
        dice, bonus = arcs.dice(field, unit, self.target, self.order)
        dice = [
            (entry.name, entry.dice),
            (f"{entry}, after the first attack", entry.later_dice * self.is_later),
            ("attached character", DICE_WITH_A_CHARACTER * unit.has_character),
            *self._formation_dice(),
            *dice,
            *self._range_dice(),
        ]
        bonus = [*bonus, *terrain.bonus_dice(field, unit)]
        return numbers.unit_test(field, unit, self.ability, dice, bonus, self.share)

    @cached_property
    def defense(self) -> Number:
        return numbers.defense(
            self.field,
            self.target,
            missile=self.is_missile,
            attacker=self.unit,
            is_sheltered=self.order.is_sheltered,
        )

    @cached_property
    def base_damage(self) -> Number:
        profile, entry = self.unit.profile, self.entry
        own = (profile.marksmanship_damage or 0) if self.is_missile else profile.fighting_damage
        more = own * (entry.times_base_damage - 1) + entry.base_damage * (not self._is_stopped)
        return Number.of("damage", [("base damage", own), (entry.name, more)])

    @property
    def chance(self) -> AttackChance:
        return AttackChance.of(self.test, self.defense, self.base_damage)

    def damage(self, degrees: int, victim: Troops) -> tuple[int, tuple[Line, ...]]:
        """What a hit deals past the victim's armor, with its working."""
        entry, lines = self.entry, list(self.base_damage.lines)
        if entry.degrees_lost:
            degrees = max(degrees - entry.degrees_lost, 0)
            lines.append(Line(f"-{entry.degrees_lost}", f"degree for {entry}"))
        lines.append(Line(f"×{degrees}", "degree" if degrees == 1 else "degrees"))
        amount = self.base_damage.value * degrees
        for each in dict.fromkeys([entry, *marks.unused(self.field, self.unit)]):
            if each.damage:
                amount += each.damage
                lines.append(Line(f"+{each.damage}", each.name))
        if stopped := min(victim.profile.kit.armor, amount):
            lines.append(Line(f"-{stopped}", "armor"))
        return amount - stopped, tuple(lines)

    @property
    def _is_stopped(self) -> bool:
        theirs = numbers.formation(self.field, self.target)
        return self.entry.does == "charge" and bool(theirs and theirs.stops_charges)

    def _formation_dice(self) -> Parts:
        own, theirs = (numbers.formation(self.field, each) for each in (self.unit, self.target))
        if not (own and theirs) or self.is_missile:
            return []
        is_charging = self.entry.does == "charge" and not self._is_stopped
        return [
            (f"{own} formation, charging", own.charge_dice * is_charging),
            (
                f"{own} formation, against a {theirs}",
                own.dice_against_mobs * theirs.is_of_the_routed,
            ),
        ]

    def _range_dice(self) -> Parts:
        if not self.is_missile:
            return []
        book = self.field.book
        figure = "long-range" if "long" in self.unit.profile.missile_range else "close-range"
        reach = max(book.figure(figure), YARDS_A_SQUARE)
        on_grid = sides.apart(self.unit, self.target) * YARDS_A_SQUARE
        yards = on_grid if self.field.ground else self.order.yards or 0
        further = max(yards - 1, 0) // reach
        source = numbers.stand_in(book, figure, f"beyond its range of {reach} yards")
        return [(source, -further * book.figure("beyond-range"))]


def plain(order: Order) -> Order:
    """An Attack order at the same target, which stands as the group said."""
    return order.but(slug=ATTACK, square=None, partner="", option="", event="", difficulty=None)


def in_reach(field: Field, unit: Troops, order: Order) -> list[Troops]:
    """The foes that it could attack under this order from where it stands, the nearest first."""
    every = sides.foes(field, unit)
    return [each for each in every if Attack(field, unit, each, order).is_possible]
