"""Orders that drive a foe back."""

from fractions import Fraction

from dice.core import odds
from dice.core.tests import Test
from rules.sifrp.character.derived import Number
from rules.sifrp.warfare import marks, numbers, sides, strikes
from rules.sifrp.warfare.actions.attacking import Strike
from rules.sifrp.warfare.actions.base import Choices
from rules.sifrp.warfare.actions.together import Joint
from rules.sifrp.warfare.attacks import Attack, AttackChance, plain
from rules.sifrp.warfare.field import YARDS_A_SQUARE, Field, Order, Troops
from rules.sifrp.warfare.ground.moving import Path
from rules.sifrp.warfare.ground.squares import are_adjacent
from rules.sifrp.warfare.paths import Position
from rules.sifrp.warfare.play import Play

DRIVEN = "is driven back"


class Push(Strike):
    def chance(self, position: Position, order: Order) -> AttackChance | None:
        blow = self.blow(position.field, order)
        return AttackChance.of(blow.test, numbers.passive(position.field, blow.target, "agility"))

    def act(self, play: Play, order: Order) -> None:
        blow = self.blow(play.field, order)
        key, unit = blow.target.key, blow.unit
        play.reveal(unit.key)
        passive = numbers.passive(play.field, blow.target, "agility")
        if not (degrees := play.roll(unit.key, "pushes at", blow.test, passive, key).degrees):
            return
        if unit.square:
            strikes.travel(play, key, DRIVEN, play.position(key).pushed(unit.square, degrees))
        else:
            strikes.go(play, key, DRIVEN, degrees * YARDS_A_SQUARE)


class Hammer(Joint):
    """Its partner is the anvil, which the leader need not command again."""

    no_partner = "It needs a Ready friend to drive the foe against."

    def choices(self, position: Position) -> Choices:
        field, unit = position.field, position.unit
        if not any(marks.held(field, each) for each in sides.friends(field, unit)):
            return Choices(why_not=self.no_partner)
        return super().choices(position)

    def can_join(self, position: Position, friend: Troops, target: Troops) -> bool:
        field = position.field
        if not marks.held(field, friend):
            return False
        if path := self._drive(field, position.unit, target, friend):
            target = target.but(square=path[-1])
        return Attack(field, friend, target, Order(self.entry.slug, friend.key)).is_possible

    def chance(self, position: Position, order: Order) -> AttackChance | None:
        own, theirs = self._tests(position.field, order)
        totals = odds.totals(theirs.pool).items()
        return AttackChance(own, None, sum((p * own.success(n) for n, p in totals), Fraction(0)))

    def act(self, play: Play, order: Order) -> None:
        key, target, anvil = order.unit, order.targets[0], order.partner
        play.reveal(key)
        own, theirs = self._tests(play.field, order)
        stand = play.roll(target, "stands against", theirs, target=key).total
        difficulty = Number.of("Difficulty", [("the foe’s Athletics test", stand)])
        if not play.roll(key, "pushes at", own, difficulty, target).degrees:
            return
        if not (start := play[target].square):
            yards = numbers.half_move(play.field, play[target]) * YARDS_A_SQUARE
            strikes.go(play, target, DRIVEN, yards, (key, anvil))
        else:
            path = self._drive(play.field, play[key], play[target], play[anvil])
            if path and (path := strikes.travel(play, target, DRIVEN, path)):
                self._follow(play, key, (start, *path[:-1]))
        answer = Order(self.entry.slug, anvil, order.targets, yards=0)
        blow = Attack(play.field, play[anvil], play[target], answer)
        if blow.is_possible:
            play.put(marks.marked(play[anvil], marks.ACTED).but(standing=plain(answer)))
            strikes.strike(play, blow)

    def _follow(self, play: Play, key: str, path: Path) -> None:
        if numbers.why_it_cannot_move(play.field, play[key]):
            return
        path = play.position(key).walking.as_far_as(path, is_forced=True)
        if path and strikes.break_away(play, key):
            strikes.travel(play, key, "follows for", path)

    def _tests(self, field: Field, order: Order) -> tuple[Test, Test]:
        own, theirs = (field.units[key] for key in (order.unit, order.targets[0]))
        return (
            numbers.unit_test(field, own, "athletics"),
            numbers.unit_test(field, theirs, "athletics"),
        )

    def _drive(self, field: Field, unit: Troops, target: Troops, anvil: Troops) -> Path:
        """The foe's way back, as far as the first square that touches the anvil."""
        if not (unit.square and anvil.square) or sides.may_touch(target, anvil):
            return ()
        path = Position(field, target).pushed(unit.square, numbers.half_move(field, target))
        touching = (n for n, each in enumerate(path, 1) if are_adjacent(each, anvil.square))
        return path[: next(touching, len(path))]
