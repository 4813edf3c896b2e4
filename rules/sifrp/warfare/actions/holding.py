"""Orders to stand, to recover, and to lay waste."""

from rules.sifrp.warfare import marks, numbers
from rules.sifrp.warfare.actions.base import Action
from rules.sifrp.warfare.damage import healed, health, recovered
from rules.sifrp.warfare.field import Order, Troops
from rules.sifrp.warfare.happenings import Burned, Noted, Recovered
from rules.sifrp.warfare.play import Play


class Defend(Action):
    can_be_held = True

    def act(self, play: Play, order: Order) -> None:
        unit, book = play[order.unit], play.field.book
        has_shields = unit.profile.kit.armor >= book.figure("unit-shield-armor")
        source = numbers.stand_in(book, "unit-shield-armor", "shields")
        dice = [(source, self.entry.dice * has_shields)]
        test = numbers.unit_test(play.field, unit, "agility", dice)
        play.mark(unit.key, marks.DEFENDING, play.roll(unit.key, "defends", test).total)


class Brace(Action):
    attacks = True

    def act(self, play: Play, order: Order) -> None:
        play.mark(order.unit, self.entry.slug, marks.UNTIL_USED)
        play.tell(Noted(order.unit, "is set for a charge"))


class Regroup(Action):
    def act(self, play: Play, order: Order) -> None:
        _recover(play, healed(play[order.unit], self.degrees))


class Recover(Action):
    def act(self, play: Play, order: Order) -> None:
        _recover(play, recovered(play.field, play[order.unit]))


def _recover(play: Play, after: Troops) -> None:
    play.put(after, Recovered(after.key, play[after.key].state, after.state, health(after)))


class Burn(Action):
    def act(self, play: Play, order: Order) -> None:
        play.tell(Burned(order.unit, self.entry.costs))
