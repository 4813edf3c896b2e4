"""Orders to attack from where the unit stands."""

from dataclasses import replace

from campaigns.problems import Refusal
from campaigns.words import counted
from rules.sifrp.houses.units import rank
from rules.sifrp.warfare import arcs, marks, sides, strikes
from rules.sifrp.warfare.actions.base import Action, Choices, a_target
from rules.sifrp.warfare.attacks import Attack, AttackChance, in_reach
from rules.sifrp.warfare.field import Field, Order
from rules.sifrp.warfare.ground.squares import Arc
from rules.sifrp.warfare.happenings import Noted
from rules.sifrp.warfare.paths import Position
from rules.sifrp.warfare.play import Play


class Strike(Action):
    attacks = can_be_held = True

    def choices(self, position: Position) -> Choices:
        field, unit = position.field, position.unit
        found = in_reach(field, unit, Order(self.entry.slug, unit.key))
        return a_target(found, "" if found else self._why_none(position))

    def complete(self, position: Position, order: Order, choices: Choices) -> Order:
        if order.targets and not self.blow(position.field, order).is_possible:
            raise Refusal(f"{position.unit} has no dice left to shoot that far.")
        return order

    def blow(self, field: Field, order: Order) -> Attack:
        return Attack(field, field.units[order.unit], field.units[order.targets[0]], order)

    def chance(self, position: Position, order: Order) -> AttackChance | None:
        return self.blow(position.field, order).chance if order.targets else None

    def act(self, play: Play, order: Order) -> None:
        strikes.strike(play, self.blow(play.field, order), "envelops" * self.entry.envelops)

    def _why_none(self, position: Position) -> str:
        field, unit = position.field, position.unit
        if not (foes := sides.foes(field, unit)):
            return "There is no foe in sight."
        if sides.may_touch(unit, foes[0]) and arcs.lies(field, unit, foes[0]) == Arc.REAR:
            return "It cannot attack to its rear."
        if self.entry.arm == "fighting" or unit.profile.marksmanship_damage is None:
            return "No foe is next to it."
        return "It has no shot at any foe."


class Ambush(Strike):
    can_be_held = False  # It waits by itself.

    def choices(self, position: Position) -> Choices:
        if not position.unit.is_hidden:
            return Choices(why_not="Only a hidden unit can do this.")
        found = super().choices(position)
        if marks.ambush(position.field, position.unit):
            return found
        # With no grid, nothing says whether a foe is in reach yet, so it may always wait.
        needs = found.needs if position.field.ground else ""
        return replace(found, why_not="", needs=needs)

    def act(self, play: Play, order: Order) -> None:
        if order.targets:
            strikes.strike(play, self.blow(play.field, order), "ambushes")
        else:
            play.mark(order.unit, self.entry.slug, marks.UNTIL_USED)
            play.tell(Noted(order.unit, "lies in wait"))


class Split(Strike):
    def choices(self, position: Position) -> Choices:
        field, unit = position.field, position.unit
        order = Order(self.entry.slug, unit.key)
        blows = (Attack(field, unit, each, order) for each in sides.foes(field, unit))
        halves = (replace(each, share=rank(unit.unit, each.ability) // 2) for each in blows)
        found = tuple(each.target.key for each in halves if each.is_possible)
        if len(found) < 2:
            return Choices(why_not="It needs two foes in reach of half its dice.")
        return Choices(needs="target", targets=found, takes_several=True)

    def complete(self, position: Position, order: Order, choices: Choices) -> Order:
        """One target is joined by the nearest other."""
        field, unit = position.field, position.unit
        if len(order.targets) == 1:
            other = next(each for each in choices.targets if each not in order.targets)
            order = order.but(targets=(*order.targets, other))
        if len(order.targets) > (dice := self._dice(position.field, order)):
            raise Refusal(f"{position.unit} has only {counted(dice, 'die', 'dice')} to share.")
        for key, share in zip(order.targets, self._shares(field, order), strict=True):
            if not Attack(field, unit, field.units[key], order, share).is_possible:
                raise Refusal(f"{unit} would have no dice left to shoot at {field.units[key]}.")
        return order

    def chance(self, position: Position, order: Order) -> AttackChance | None:
        share = self._shares(position.field, order)[0]
        return replace(self.blow(position.field, order), share=share).chance

    def act(self, play: Play, order: Order) -> None:
        for key, share in zip(order.targets, self._shares(play.field, order), strict=True):
            strikes.strike(play, Attack(play.field, play[order.unit], play[key], order, share))

    def _shares(self, field: Field, order: Order) -> list[int]:
        """Even, with any odd dice for the first named."""
        each, odd = divmod(self._dice(field, order), len(order.targets))
        return [each + (place < odd) for place in range(len(order.targets))]

    def _dice(self, field: Field, order: Order) -> int:
        """If it both fights and shoots, it shares the lower of the two ranks."""
        unit = field.units[order.unit]
        blows = (Attack(field, unit, field.units[key], order) for key in order.targets)
        return min(rank(unit.unit, each.ability) for each in blows)
