"""Orders against fortifications."""

from rules.sifrp.character.derived import Number, Parts
from rules.sifrp.warfare import numbers, sides, strikes
from rules.sifrp.warfare.actions.base import Action, Choices, a_square, a_target
from rules.sifrp.warfare.attacks import ATTACK, AttackChance
from rules.sifrp.warfare.field import Order
from rules.sifrp.warfare.ground import terrain
from rules.sifrp.warfare.ground.squares import around
from rules.sifrp.warfare.happenings import Noted, Sapped
from rules.sifrp.warfare.paths import Position
from rules.sifrp.warfare.play import Play


class Sap(Action):
    """With no grid, its target is a foe, and it saps what that foe stands in."""

    def choices(self, position: Position) -> Choices:
        field, unit = position.field, position.unit
        if not unit.square:
            found = (each for each in sides.foes(field, unit) if terrain.held_by(field, each))
            return a_target(found, "No foe stands in a fortification.")
        near = (each for each in around(unit.square) if terrain.fortification(field, each))
        return a_square(near, "No fortification is next to it.")

    def chance(self, position: Position, order: Order) -> AttackChance:
        test = numbers.unit_test(position.field, position.unit, "warfare")
        difficulty = Number.of("Difficulty", [(self.entry.name, self.entry.difficulty)])
        return AttackChance.of(test, difficulty)

    def act(self, play: Play, order: Order) -> None:
        key, chance = order.unit, self.chance(play.position(order.unit), order)
        if not (degrees := play.roll(key, "digs", chance.test, chance.difficulty).degrees):
            return
        if order.square and (found := terrain.fortification(play.field, order.square)):
            play.field = terrain.sapped(play.field, order.square, degrees)
            play.tell(Sapped(key, min(degrees, found[1]), order.square))
        elif found := terrain.held_by(play.field, target := play[order.targets[0]]):
            play.field = terrain.sapped_around(play.field, target, degrees)
            play.tell(Sapped(key, min(degrees, found[1])))


class Scale(Action):
    moves = True

    def choices(self, position: Position) -> Choices:
        if not position.field.ground:
            return Choices()
        return a_square(position.walking.scalable(), "No empty stretch of wall is next to it.")

    def modifier(self, position: Position, order: Order) -> Parts:
        aids = [e for e in numbers.equipment(position.field, position.unit) if e.eases_climbing]
        eased = [(each.name, -self.entry.modifier) for each in aids[:1]]
        return [*super().modifier(position, order), *eased]

    def chance(self, position: Position, order: Order) -> AttackChance | None:
        """None where its equipment takes it up with no test."""
        field, unit = position.field, position.unit
        carried = numbers.equipment(field, unit)
        if any(each.climbs_freely for each in carried):
            return None
        dice = [(each.name, each.climbing_dice) for each in carried]
        wall = ("the wall", order.difficulty or 0)
        if order.difficulty is None:
            source = numbers.stand_in(field.book, "wall-difficulty", "a usual wall")
            wall = (source, field.book.figure("wall-difficulty"))
        test = numbers.unit_test(field, unit, "athletics", dice)
        return AttackChance.of(test, Number.of("Difficulty", [wall]))

    def act(self, play: Play, order: Order) -> None:
        key = order.unit
        chance = self.chance(play.position(key), order)
        if chance and not play.roll(key, "tries the wall", chance.test, chance.difficulty).degrees:
            return
        if not strikes.break_away(play, key):
            return
        if order.square and not strikes.travel(play, key, "climbs", (order.square,)):
            return
        # Ladders and towers stay at the wall, or the unit could not attack from the top.
        carried = numbers.equipment(play.field, play[key])
        left = {each.slug for each in carried if each.eases_climbing or each.climbs_freely}
        unit = play[key].but(equipment=play[key].equipment - left, standing=Order(ATTACK, key))
        play.put(unit, Noted(key, "is on the wall"))
