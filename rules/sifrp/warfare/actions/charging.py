"""Orders to attack at a sprint."""

from dataclasses import replace

from rules.sifrp.warfare import arcs, marks, numbers, sides, strikes
from rules.sifrp.warfare.actions.base import Action, Choices, a_square, a_target
from rules.sifrp.warfare.attacks import Attack, AttackChance, plain
from rules.sifrp.warfare.field import Field, Order, Square, Troops
from rules.sifrp.warfare.ground.moving import Path
from rules.sifrp.warfare.ground.squares import Arc, arc, direction
from rules.sifrp.warfare.paths import Position
from rules.sifrp.warfare.play import Play


def _coming_from(unit: Troops, square: Square, target: Troops) -> Troops:
    assert target.square
    return unit.but(square=square, facing=direction(square, target.square, unit.facing))


class Charge(Action):
    attacks = moves = can_be_held = True

    def choices(self, position: Position) -> Choices:
        field, unit = position.field, position.unit
        found = [
            each
            for each in sides.foes(field, unit)
            if not each.square
            or (
                not sides.may_touch(unit, each)
                and arcs.lies(field, unit, each) != Arc.REAR
                and position.charge(each.square)
            )
        ]
        return a_target(found, "It has no clear run at a foe.")

    def chance(self, position: Position, order: Order) -> AttackChance | None:
        unit, target = position.unit, position.field.units[order.targets[0]]
        if target.square:
            unit = _coming_from(unit, position.charge(target.square)[-1], target)
        return Attack(position.field, unit, target, order).chance

    def approach(self, play: Play, order: Order) -> None:
        key, target = order.unit, play[order.targets[0]]
        play.reveal(key)
        if not strikes.break_away(play, key):
            return
        if not target.square:
            strikes.go(play, key, "sprints", numbers.sprint(play.field, play[key]), order.targets)
            return
        strikes.travel(play, key, "sprints", play.position(key).charge(target.square))
        if square := play[key].square:
            play.put(_coming_from(play[key], square, target))

    def act(self, play: Play, order: Order) -> None:
        key, target = order.unit, order.targets[0]
        if not strikes.is_fighting(play.field, play[key], play[target]):
            return  # With no grid, a Ready foe has got away from it.
        for each in marks.unused(play.field, play[target]):
            if each.does == "brace" and order.arc != Arc.REAR:
                answer = Order(each.slug, target, (key,), yards=0)
                blow = Attack(play.field, play[target], play[key], answer)
                if blow.is_possible:
                    play.put(play[target].but(standing=plain(answer)))
                    strikes.strike(play, blow, "meets the charge of")
        strikes.attack(play, order, target, "charges")


class RunThrough(Action):
    """On a grid it is aimed at the square where it ends. With none, the group names its targets."""

    attacks = moves = can_be_held = True

    def choices(self, position: Position) -> Choices:
        field, unit = position.field, position.unit
        foes = sides.foes(field, unit)
        if not unit.square:
            return replace(a_target(foes, "There is no foe in sight."), takes_several=True)
        held = {each.square for each in foes}
        ends = [end for end, path in position.runs.items() if held.intersection(path)]
        if field.options.facing:
            ends = [end for end in ends if arc(unit.square, unit.facing, end) != Arc.REAR]
        return a_square(ends, "No straight run leads through a foe to an empty square.")

    def chance(self, position: Position, order: Order) -> AttackChance | None:
        field, unit = position.field, position.unit
        path = position.runs[order.square] if order.square else ()
        target, square = self._met(field, unit, order, path)[0]
        unit = _coming_from(unit, square, target) if square else unit
        return Attack(field, unit, target, order).chance

    def act(self, play: Play, order: Order) -> None:
        key = order.unit
        play.reveal(key)
        path = play.position(key).runs[order.square] if order.square else ()
        if not strikes.break_away(play, key):
            return
        field, unit = play.field, play[key]
        # It takes its last square first, so that no unit that it routs can flee there.
        if path:
            path = strikes.travel(play, key, "sprints", path, turns=True)
        else:
            strikes.go(play, key, "sprints", numbers.sprint(field, unit), order.targets)
        for place, (met, square) in enumerate(self._met(field, unit, order, path)):
            target = play[met.key]
            if target.square == met.square:
                runner = _coming_from(play[key], square, target) if square else play[key]
                strikes.strike(play, Attack(play.field, runner, target, order, is_later=place > 0))

    def _met(
        self, field: Field, unit: Troops, order: Order, path: Path
    ) -> list[tuple[Troops, Square | None]]:
        """Each unit that it attacks, in order, with the square that it comes from."""
        if not unit.square:
            return [(field.units[key], None) for key in order.targets]
        friends = sides.friends(field, unit) if self.entry.hits_friends else []
        standing = {each.square: each for each in (*sides.foes(field, unit), *friends)}
        steps = zip((unit.square, *path), path, strict=False)
        return [(standing[to], before) for before, to in steps if to in standing]
