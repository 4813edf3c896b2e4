"""Orders to move, to turn, and to change formation."""

from functools import partial

from dice.core.outcomes import Outcome
from rules.sifrp.character.derived import Parts
from rules.sifrp.warfare import marks, numbers, sides, strikes
from rules.sifrp.warfare.actions.attacking import Strike
from rules.sifrp.warfare.actions.base import Action, Choices, a_square
from rules.sifrp.warfare.field import YARDS_A_SQUARE, Facing, Order
from rules.sifrp.warfare.ground.squares import are_adjacent
from rules.sifrp.warfare.happenings import Noted
from rules.sifrp.warfare.paths import Goal, Position, is_on_edge
from rules.sifrp.warfare.play import Play

COMPASS = {each.name.lower(): each for each in Facing}


class Move(Action):
    moves = can_be_held = True

    def choices(self, position: Position) -> Choices:
        if not position.field.ground:
            return Choices()
        return a_square([*position.walks, *position.sprints], "It has nowhere to go.")

    def act(self, play: Play, order: Order) -> None:
        key, position = order.unit, play.position(order.unit)
        if not strikes.break_away(play, key):
            return
        if not order.square:
            walk = numbers.movement(play.field, play[key]).value
            sprint = numbers.sprint(play.field, play[key])
            verb = f"moves up to {walk} yards, or sprints" if sprint > walk else "moves"
            strikes.go(play, key, verb, sprint)
            return
        walked = position.walks.get(order.square)
        path = walked or position.sprints[order.square]
        # Where facing counts, turning is an order of its own.
        turns = not play.field.options.facing
        strikes.travel(play, key, "moves" if walked else "sprints", path, turns=turns)


class Withdraw(Strike):
    moves = True

    def standing(self, order: Order) -> Order | None:
        return Order(order.slug, order.unit)

    def act(self, play: Play, order: Order) -> None:
        super().act(play, order)
        fall_back(play, order.unit)


def fall_back(play: Play, key: str) -> None:
    """Half its Movement, toward the unit that its commander is with, or else its side's edge."""
    field, unit = play.field, play[key]
    if numbers.why_it_cannot_move(field, unit):
        return
    if not (field.ground and unit.square):
        squares = numbers.half_move(field, unit)
        if strikes.break_away(play, key):
            strikes.go(play, key, "falls back", squares * YARDS_A_SQUARE)
        return
    ground, edge = field.ground, sides.rear(field, unit)
    goals: list[Goal] = [lambda square: is_on_edge(ground, square, [edge])]
    if posts := [e.square for e in sides.friends(field, unit) if e.has_commander and e.square]:
        goals.insert(0, lambda square: are_adjacent(square, posts[0]))
    if goals[0](unit.square):
        play.put(unit.but(standing=None), Noted(key, "has fallen back as far as it will"))
    elif strikes.break_away(play, key):
        strikes.travel(play, key, "falls back", play.position(key).toward(*goals, times=0.5))


class Retreat(Action):
    """Its option is the edge that it makes for."""

    moves = can_be_held = True

    def choices(self, position: Position) -> Choices:
        edges = {name: f"To the {name}" for name in COMPASS}
        return Choices(options=edges if position.field.ground else {})

    def complete(self, position: Position, order: Order, choices: Choices) -> Order:
        if order.option or not choices.options:
            return order
        return order.but(option=sides.rear(position.field, position.unit).name.lower())

    def act(self, play: Play, order: Order) -> None:
        key, ground = order.unit, play.field.ground
        if not strikes.break_away(play, key):
            return
        if not (ground and (start := play[key].square)):
            strikes.go(play, key, "retreats", numbers.movement(play.field, play[key]).value)
            return
        is_exit = partial(is_on_edge, ground, edges=[COMPASS[order.option]])
        path = () if is_exit(start) else play.position(key).toward(is_exit)
        if not path:  # It is there already, or that edge is cut off and any will do.
            is_exit = partial(is_on_edge, ground)
            path = () if is_exit(start) else play.position(key).toward(is_exit)
        if not is_exit(start):
            strikes.travel(play, key, "retreats", path, turns=True)
        if is_exit(play[key].square or start):
            leave(play, key)


def leave(play: Play, key: str) -> None:
    play.leave(key, "leaves the field in good order")


class Wheel(Action):
    def choices(self, position: Position) -> Choices:
        aside = (name for name, each in COMPASS.items() if (each - position.unit.facing) % 2)
        return Choices(needs="option", options={name: f"Face {name}" for name in aside})

    def fail(self, play: Play, order: Order, key: str, outcome: Outcome) -> None:
        unit = play[key]
        play.mark(key, marks.TURNED_FROM, unit.effects.get(marks.TURNED_FROM, unit.facing.value))
        self.take_up(play, order)
        self.act(play, order)
        play.tell(Noted(key, "is slow to turn, so attackers keep their bonus this round"))

    def act(self, play: Play, order: Order) -> None:
        turned = play[order.unit].but(facing=COMPASS[order.option])
        play.put(turned, Noted(order.unit, f"turns to face {order.option}"))


class Reverse(Wheel):
    def choices(self, position: Position) -> Choices:
        return Choices()

    def complete(self, position: Position, order: Order, choices: Choices) -> Order:
        return order.but(option=Facing((position.unit.facing + 2) % 4).name.lower())


class Form(Action):
    def choices(self, position: Position) -> Choices:
        every = position.field.book.formations.values()
        others = {each.slug: each.name for each in every if each.slug != position.unit.formation}
        return Choices(needs="option", options=others)

    def modifier(self, position: Position, order: Order) -> Parts:
        own = super().modifier(position, order)
        new = position.field.book.formations.get(order.option)
        return [*own, (f"forming a {new}", new.modifier)] if new else own

    def act(self, play: Play, order: Order) -> None:
        new = play.field.book.formations[order.option]
        formed = play[order.unit].but(formation=new.slug)
        play.put(formed, Noted(order.unit, f"takes up the {new} formation"))
