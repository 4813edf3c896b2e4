"""The numbers on a sheet, each with its working. They are computed on reading, never stored."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from dice.core.tests import Line
from rules.sifrp.catalog.effects import EffectTarget
from rules.sifrp.catalog.scenes import Hold
from rules.sifrp.character import horses
from rules.sifrp.character.active_effects import EffectContext
from rules.sifrp.character.sheet import Sheet
from rules.sifrp.combat.weapons_and_armor import Arm, arms_of, arms_to_hand, equipped, worn

Parts = list[tuple[str, int]]

HELPLESS, NOT_PARRYING = "helpless", "guard-dropped"
LOST_FROM_DEFENSE = {"distracted": "awareness", HELPLESS: "agility"}
NUMBERS = {
    "combat_defense": "Combat Defense",
    "health": "Health",
    "intrigue_defense": "Intrigue Defense",
    "composure": "Composure",
    "armor_rating": "Armor Rating",
    "movement": "Movement",
    "sprint": "Sprint",
}
OF_INTRIGUE = ("intrigue_defense", "composure")


@dataclass(frozen=True)
class Number:
    name: str
    value: int
    lines: tuple[Line, ...]

    @classmethod
    def of(cls, name: str, parts: Iterable[tuple[str, int]]) -> "Number":
        counted = [(source, amount) for source, amount in parts if amount]
        lines = tuple(Line(f"{amount:+}", source) for source, amount in counted)
        return cls(name, sum(amount for _, amount in counted), lines)


class Derived:
    def __init__(self, sheet: Sheet, situations: Iterable[str] = ()) -> None:
        self.sheet = sheet
        self.base_context = equipped(EffectContext.of(sheet).during(dict.fromkeys(situations, 1)))
        # Here a Flaw lowers its ability, also where an effect adds that ability's rank.
        self.ranks = {
            ability: max(sheet.rank(ability) + self._about(ability).total(EffectTarget.RANK), 0)
            for ability in sheet.book.abilities
        }
        self.context = self.base_context.knowing(self.ranks)
        self.worn = worn(self.context)

    @property
    def numbers(self) -> dict[str, Number]:
        lacking = OF_INTRIGUE if self.sheet.beast else ()
        return {key: getattr(self, key) for key in NUMBERS if key not in lacking}

    @cached_property
    def mount(self) -> horses.Horse | None:
        return horses.mount_of(self.sheet)

    @cached_property
    def arms(self) -> list[Arm]:
        return arms_to_hand(self.base_context)

    @cached_property
    def combat_defense(self) -> Number:
        if rolled := self.context.amounts(EffectTarget.COMBAT_DEFENSE_IS):
            return Number.of(NUMBERS["combat_defense"], rolled)
        situations = self.context.situations
        lost = {ability for key, ability in LOST_FROM_DEFENSE.items() if key in situations}
        abilities = (each for each in ("agility", "athletics", "awareness") if each not in lost)
        parts = [*self._ranks(*abilities), ("armor", self.worn.penalty), *self._defensive]
        parts += self.sheet.beast.defense_parts if self.sheet.beast else ()
        # No more than is still in hand: the weapon may have been dropped or shattered since.
        parts.append(("not parrying", -min(situations.get(NOT_PARRYING, 0), self.defensive_bonus)))
        least = max((each.least_defense for each in self._holds), default=0)
        return self._number("combat_defense", parts, EffectTarget.COMBAT_DEFENSE, least=least)

    @property
    def defensive_bonus(self) -> int:
        """The part of Combat Defense that comes from weapons and shields in hand."""
        return sum(amount for _, amount in self._defensive)

    @cached_property
    def health(self) -> Number:
        return self._number(
            "health", self._ranks("endurance", times=3), EffectTarget.HEALTH, least=1
        )

    @cached_property
    def intrigue_defense(self) -> Number:
        if rolled := self.context.amounts(EffectTarget.INTRIGUE_DEFENSE_IS):
            return Number.of(NUMBERS["intrigue_defense"], rolled)
        parts = self._ranks("awareness", "cunning", "status")
        return self._number("intrigue_defense", parts, EffectTarget.INTRIGUE_DEFENSE)

    @cached_property
    def composure(self) -> Number:
        return self._number(
            "composure", self._ranks("will", times=3), EffectTarget.COMPOSURE, least=1
        )

    @cached_property
    def armor_rating(self) -> Number:
        armor = self.sheet.armor
        parts = [(armor.name, armor.rating)] if armor else []
        if self.sheet.beast:
            parts.append(("hide", self.sheet.beast.armor_rating))
        return self._number("armor_rating", parts, EffectTarget.ARMOR_RATING)

    @cached_property
    def bulk(self) -> int:
        return self.worn.bulk + sum(
            each.quantity * arms_of(self.context, each)[0].traits.get("bulk", 0)
            for each in self.sheet.weapons
        )

    @cached_property
    def movement(self) -> Number:
        if limits := [(e.movement, e.name) for e in self._holds if e.movement is not None]:
            yards, hold = min(limits)
            return Number(NUMBERS["movement"], yards, (Line(str(yards), hold),))
        if self.mount:
            return self._lent(self.mount, "movement")
        parts = [*self._unburdened, ("Bulk", -(self.bulk // 2))]
        parts += self.context.amounts(EffectTarget.MOVEMENT)
        for active_effect in self.context.applying(EffectTarget.HALVE_MOVEMENT):
            whole = sum(amount for _, amount in parts)
            parts.append((active_effect.source, whole // 2 - whole))
        return self._number("movement", parts, least=1)

    @cached_property
    def sprint(self) -> Number:
        if not self.movement.value:
            return replace(self.movement, name=NUMBERS["sprint"])
        if self.mount and not self._is_pinned:
            return self._lent(self.mount, "sprint")
        factor = 4 + self.context.total(EffectTarget.SPRINT_FACTOR)
        parts = [(f"Movement × {factor}", self.movement.value * factor), ("Bulk", -self.bulk)]
        return self._number("sprint", parts, least=self.sheet.book.figure("least-sprint"))

    def passive(self, test: str) -> Number:
        book, ability = self.sheet.book, test.partition(".")[0]
        parts = self._ranks(ability, times=4)
        if test != ability:
            each = book.figure("passive-specialty")
            parts.append((book.specialties[test].name, self.sheet.rank(test) * each))
        parts += replace(self.context, test=test).amounts(EffectTarget.PASSIVE)
        return Number.of(f"Passive {book.test_name(test)}", parts)

    @cached_property
    def _defensive(self) -> Parts:
        held = (arms_of(self.context, each)[0] for each in self.sheet.in_hand)
        return [(arm.name, arm.traits.get("defensive", 0)) for arm in held]

    @property
    def _holds(self) -> list[Hold]:
        return [each for each in self.sheet.book.holds.values() if each.slug in self.sheet.states]

    @property
    def _is_pinned(self) -> bool:
        return any(each.movement is not None for each in self._holds)

    @property
    def _unburdened(self) -> Parts:
        if beast := self.sheet.beast:
            return [("flying" if beast.flies else "base", beast.movement)]
        run = self.sheet.rank("athletics.run")
        base = 3 if self.sheet.rank("athletics") == 1 and not run else 4
        return [("base", base), ("Run", run // 2)]

    def _lent(self, horse: horses.Horse, key: str) -> Number:
        """The horse's own, whatever its rider carries, and then the Narrator's adjustments."""
        yards = Derived(horse.sheet).numbers[key].value
        lines = [Line(str(yards), f"riding {horse.thing.name}")]
        sheet = horse.sheet
        for each in (each for each in self.sheet.adjustments if each.number in ("movement", key)):
            sheet = replace(sheet, adjustments=(*sheet.adjustments, each))
            before, yards = yards, Derived(sheet).numbers[key].value
            lines.append(Line(f"{yards - before:+}", each.reason))
        return Number(NUMBERS[key], yards, tuple(lines))

    def _about(self, test: str) -> EffectContext:
        return replace(self.base_context, test=test)

    def _ranks(self, *abilities: str, times: int = 1) -> Parts:
        def source(ability: str) -> str:
            flawed = ", minus its Flaw" if self.ranks[ability] < self.sheet.rank(ability) else ""
            name = self.sheet.book.abilities[ability].name
            return f"{name}{f' × {times}' if times > 1 else ''}{flawed}"

        return [(source(ability), self.ranks[ability] * times) for ability in abilities]

    def _number(
        self, key: str, parts: Parts, target: EffectTarget | None = None, *, least: int = 0
    ) -> Number:
        parts = [*parts, *(self.context.amounts(target) if target else ())]
        parts += [
            (each.reason, each.amount) for each in self.sheet.adjustments if each.number == key
        ]
        short = least - sum(amount for _, amount in parts)
        return Number.of(NUMBERS[key], [*parts, (f"to the minimum of {least}", max(short, 0))])
