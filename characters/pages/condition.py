"""How a character is faring: harm, states, and what Destiny could buy."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from characters.services.play.harm_and_healing import MENDED_BY_A_TEST
from rules.sifrp.catalog.special_tests import DestinyUse
from rules.sifrp.character import states
from rules.sifrp.character.derived import Derived
from rules.sifrp.combat import harm
from rules.sifrp.rolling import roll_options


@dataclass(frozen=True)
class Track:
    key: str
    name: str
    count: int  # Of harm.
    most: int
    note: str = ""

    @property
    def left(self) -> int:
        return max(self.most - self.count, 0)

    @property
    def is_mended_by_a_test(self) -> bool:
        return self.key in MENDED_BY_A_TEST

    @property
    def share_left(self) -> float:
        return self.left / self.most


class Condition:
    def __init__(self, own: Derived) -> None:
        self.own, self.sheet = own, own.sheet

    @cached_property
    def health(self) -> Track:
        return Track("damage", "Health", self.sheet.damage, self.own.health.value)

    @cached_property
    def composure(self) -> Track:
        return Track("influence", "Composure", self.sheet.influence, self.own.composure.value)

    @cached_property
    def conditions(self) -> list[Track]:
        sheet = self.sheet
        return [
            Track(slug, each.name, sheet.conditions[slug], harm.limit_of(sheet, slug), each.summary)
            for slug, each in sheet.book.conditions.items()
        ]

    @property
    def of_combat(self) -> list[Track]:
        return [each for each in self.conditions if each.key != "frustration"]

    @property
    def of_intrigue(self) -> list[Track]:
        return [each for each in self.conditions if each.key == "frustration"]

    @property
    def health_warnings(self) -> list[str]:
        return harm.health_warnings(self.own)

    @property
    def is_dead(self) -> bool:
        return harm.is_dead(self.sheet)

    @cached_property
    def switches(self) -> list[tuple[roll_options.RollOption, bool, bool]]:
        """Each with whether it is on, and whether only dice or the Narrator can switch it."""
        by_dice = states.set_by_dice(self.sheet)
        found = states.switches(self.own)
        return [(each, each.key in self.sheet.states, each.key in by_dice) for each in found]

    def switches_shown(
        self, *, can_act: bool, is_narrator: bool
    ) -> list[tuple[roll_options.RollOption, bool]]:
        """Those that are on, and those that this reader could turn on."""
        return [
            (switch, is_on)
            for switch, is_on, by_dice in self.switches
            if is_on or (can_act and (is_narrator or not by_dice))
        ]

    @cached_property
    def contingencies(self) -> list[tuple[str, str]]:
        return list(states.contingencies(self.own))

    def destiny_uses(self) -> Iterator[tuple[str, str, list[DestinyUse]]]:
        """By what they cost, with why that cannot be paid."""
        no_destiny = "" if self.sheet.destiny else "You have no Destiny Point available."
        too_tired = "" if harm.room_for(self.sheet, "fatigue") else "Your fatigue is at its limit."
        for costs, barred in (("spend", no_destiny), ("burn", no_destiny), ("fatigue", too_tired)):
            uses = (each for each in self.sheet.book.destiny_uses.values() if each.costs == costs)
            if offered := [each for each in uses if not each.is_hidden]:
                yield costs, barred, offered
