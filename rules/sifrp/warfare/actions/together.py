"""Orders that take more than one unit."""

from collections.abc import Sequence
from typing import ClassVar

from campaigns.problems import Refusal
from rules.sifrp.warfare import sides, strikes
from rules.sifrp.warfare.actions.attacking import Strike
from rules.sifrp.warfare.actions.base import Action, Choices, a_target, keys
from rules.sifrp.warfare.attacks import Attack, plain
from rules.sifrp.warfare.damage import healed, health
from rules.sifrp.warfare.field import Order, Troops
from rules.sifrp.warfare.happenings import Recovered
from rules.sifrp.warfare.paths import Position
from rules.sifrp.warfare.play import Play


class Joint(Strike):
    """An attack with a partner. Unless one is named, it is the nearest friend that can join."""

    can_be_held = False
    no_partner: ClassVar[str]

    def can_join(self, position: Position, friend: Troops, target: Troops) -> bool:
        raise NotImplementedError

    def choices(self, position: Position) -> Choices:
        alone = super().choices(position)
        found = {key: self._partners(position, key) for key in alone.targets}
        if not any(found.values()):
            return Choices(why_not=alone.why_not or self.no_partner)
        return Choices(
            needs="target",
            targets=tuple(key for key, partners in found.items() if partners),
            partners=tuple(dict.fromkeys(key for each in found.values() for key in each)),
        )

    def complete(self, position: Position, order: Order, choices: Choices) -> Order:
        partners, units = self._partners(position, order.targets[0]), position.field.units
        if order.partner and order.partner not in partners:
            raise Refusal(f"{units[order.partner]} cannot reach {units[order.targets[0]]}.")
        return order.but(partner=order.partner or partners[0])

    def _partners(self, position: Position, key: str) -> tuple[str, ...]:
        friends, target = sides.friends(position.field, position.unit), position.field.units[key]
        return keys(each for each in friends if self.can_join(position, each, target))


class Pincer(Joint):
    splits_dice = True
    no_partner = "It needs a friend next to the same foe."

    def can_join(self, position: Position, friend: Troops, target: Troops) -> bool:
        order = Order(self.entry.slug, friend.key)
        return Attack(position.field, friend, target, order).is_possible

    def commanded(self, position: Position, order: Order) -> list[Troops]:
        return [position.unit, position.field.units[order.partner]]

    def as_obeyed(self, order: Order, obeying: Sequence[str]) -> Order:
        return order if len(obeying) == 2 else plain(order).but(unit=obeying[0], yards=0)

    def act(self, play: Play, order: Order) -> None:
        second = order.but(unit=order.partner)
        self.take_up(play, second)
        for each in (order, second):
            strikes.attack(play, each, order.targets[0])


class Reform(Action):
    """Its target is the friend that it joins."""

    def choices(self, position: Position) -> Choices:
        unit = position.unit
        near = (e for e in sides.friends(position.field, unit) if sides.may_touch(unit, e))
        found = (each for each in near if each.state == self.entry.state)
        return a_target(found, "It needs a Damaged friend next to it.")

    def act(self, play: Play, order: Order) -> None:
        weaker, stronger = sorted((play[order.targets[0]], play[order.unit]), key=health)
        play.leave(weaker.key, "is broken up, to fill a friend’s ranks")
        self.take_up(play, order.but(unit=stronger.key))
        whole = healed(play[stronger.key], stronger.damage)
        play.put(whole, Recovered(whole.key, stronger.state, whole.state, health(whole)))


class Surrender(Action):
    def commanded(self, position: Position, order: Order) -> list[Troops]:
        return [position.unit, *sides.friends(position.field, position.unit)]

    def as_obeyed(self, order: Order, obeying: Sequence[str]) -> Order:
        return order.but(unit=obeying[0], targets=tuple(obeying))

    def act(self, play: Play, order: Order) -> None:
        for key in order.targets:
            play.leave(key, "surrenders")
