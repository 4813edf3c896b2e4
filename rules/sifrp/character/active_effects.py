"""Which effects are active in a context, and what each is worth there."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache

from dice.core.pools import EVERY
from rules.sifrp.catalog.effects import CHOSEN, Effect, EffectTarget
from rules.sifrp.character import choices, horses
from rules.sifrp.character.sheet import MOUNTED, Sheet
from rules.sifrp.rulebook import Rulebook


@dataclass(frozen=True)
class ActiveEffect:
    """An effect, with what it comes from."""

    source: str
    effect: Effect
    choice: str = ""
    level: int = 0
    is_common: bool = False  # A rule for everyone, rather than one of this character's.


def active_effects_of(sheet: Sheet) -> Iterator[ActiveEffect]:
    """From a character's qualities and conditions, and from being a beast."""
    if beast := sheet.beast:
        yield from (ActiveEffect(beast.name, effect) for effect in beast.effects)
    seen = set()
    for held in sheet.qualities:
        is_repeat = held.quality.repeat != "freely" and choices.identity(held) in seen
        if is_repeat or held.penalties_removed:
            continue
        seen.add(choices.identity(held))
        choice = choices.chosen(held, sheet)
        for effect in held.quality.effects:
            if effect.choice in ("", choice):
                yield ActiveEffect(held.quality.name, effect, choice)
    for slug, level in sheet.conditions.items():
        condition = sheet.book.conditions[slug]
        for effect in condition.effects if level else ():
            yield ActiveEffect(
                condition.one if level == 1 else condition.name.lower(), effect, "", level
            )


@lru_cache(maxsize=16)
def common_active_effects(book: Rulebook) -> tuple[ActiveEffect, ...]:
    """From situations that anyone can be in."""
    return tuple(
        ActiveEffect(
            situation.source or situation.name,
            effect.model_copy(update={"when": (situation.slug,)}),
            is_common=True,
        )
        for situation in book.situations.values()
        for effect in situation.effects
    )


@dataclass(frozen=True)
class EffectContext:
    """A character in some situations, perhaps making a test, perhaps with a weapon."""

    sheet: Sheet
    by_target: Mapping[EffectTarget, list[ActiveEffect]]
    situations: Mapping[str, int]  # With the number given for each; 1 for a plain tick.
    test: str = ""
    technique: str = ""  # Its specialty of Persuasion, whichever test serves for it.
    weapon: str = ""
    traits: Mapping[str, int] = field(default_factory=dict)
    # What earlier stages worked out, for amounts that name it.
    measures: Mapping[str, int] = field(default_factory=dict)

    @classmethod
    def of(cls, sheet: Sheet) -> "EffectContext":
        """The character as they stand, in the states that the sheet records."""
        own = (each for each in active_effects_of(sheet) if not each.effect.opponent)
        situations = {key: sheet.state_counts.get(key, 1) for key in sheet.states}
        if sheet.armor:
            situations["armored"] = 1
        if horse := horses.mount_of(sheet):
            situations[MOUNTED] = 1
            if not horse.beast.is_war_trained:
                situations["untrained-horse"] = 1
            if horse.is_unruly:
                situations["unruly-horse"] = 1
        return cls(sheet, {}, situations).under([*own, *common_active_effects(sheet.book)])

    def under(self, more: Iterable[ActiveEffect]) -> "EffectContext":
        added: defaultdict[EffectTarget, list[ActiveEffect]] = defaultdict(list)
        for active in more:
            added[active.effect.target].append(active)
        joined = {
            target: [*self.by_target.get(target, ()), *each] for target, each in added.items()
        }
        return replace(self, by_target={**self.by_target, **joined}) if joined else self

    def during(self, situations: Mapping[str, int]) -> "EffectContext":
        return replace(self, situations={**self.situations, **situations}) if situations else self

    def without_barred(self) -> "EffectContext":
        barred = {active.effect.word for active in self.applying(EffectTarget.BAR)}
        left = {key: number for key, number in self.situations.items() if key not in barred}
        return replace(self, situations=left) if barred else self

    def knowing(self, measures: Mapping[str, int]) -> "EffectContext":
        return replace(self, measures={**self.measures, **measures})

    def with_degrees(self, degrees: int) -> "EffectContext":
        return self.knowing({"degrees": degrees, "extra-degrees": degrees - 1})

    @cached_property
    def _tested(self) -> set[str]:
        return {self.test, self.test.partition(".")[0]}

    @cached_property
    def _situation_slugs(self) -> set[str]:
        return {key.partition(":")[0] for key in self.situations}

    def concerns(self, active: ActiveEffect) -> bool:
        """Whether it is about this test and weapon, whatever the situation."""
        effect = active.effect
        on = {active.choice if key == CHOSEN else key for key in effect.on}
        weapon = active.choice if effect.weapon == CHOSEN else effect.weapon
        is_tested = not self._tested.isdisjoint(on) or (effect.or_lying and self.technique in on)
        return (
            (not effect.on or is_tested)
            and self.test not in effect.but
            and (not effect.weapon or (bool(weapon) and weapon == self.weapon))
            and (not effect.having or effect.having in self.traits)
        )

    def count(self, active: ActiveEffect, slugs: Iterable[str]) -> int:
        """The number given for the first of these situations that holds, else 0."""
        for slug in slugs:
            if number := self.situations.get(self.sheet.book.situations[slug].key(active.choice)):
                return number
        return 0

    def applies(self, active: ActiveEffect) -> bool:
        effect = active.effect
        return (
            (not effect.when or bool(self.count(active, effect.when)))
            and (not effect.amid or effect.amid in self.situations)
            and not self.count(active, effect.unless)
            and self.concerns(active)
        )

    def worth(self, active: ActiveEffect) -> int:
        def measure(name: str) -> int:
            match name:
                case _ if name in self.measures:
                    return self.measures[name]
                case "all":
                    return EVERY
                case "count":
                    return self.count(active, active.effect.when)
                case "level":
                    return active.level
                case "specialty":
                    return self.sheet.rank(self.test) if "." in self.test else 0
                case _ if name in self.sheet.book.conditions:
                    return self.sheet.conditions.get(name, 0)
                case _:
                    return self.sheet.rank(name)

        amount, most = active.effect.by.worth(measure), active.effect.most
        return min(amount, most.worth(measure)) if most else amount

    def applying(self, target: EffectTarget) -> list[ActiveEffect]:
        if target not in self.by_target:
            return []
        # Most wait for a situation that nobody is in, which is the quickest thing to ask.
        present = self._situation_slugs
        return [
            active
            for active in self.by_target[target]
            if not ((when := active.effect.when) and present.isdisjoint(when))
            and self.applies(active)
        ]

    def amounts(self, target: EffectTarget) -> list[tuple[str, int]]:
        """Each source that moves this, and by how much."""
        return [(each.source, n) for each in self.applying(target) if (n := self.worth(each))]

    def total(self, target: EffectTarget) -> int:
        return sum(amount for _, amount in self.amounts(target))

    def source_of(self, target: EffectTarget, word: str) -> str:
        """What grants, allows or bars the named thing, if anything does."""
        return next((each.source for each in self.applying(target) if each.effect.word == word), "")
