"""Which effects bear on a moment, and what each is worth there."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property

from dice.core.pools import EVERY
from rules.sifrp import choices
from rules.sifrp.catalog.effects import CHOSEN, Effect, Touch
from rules.sifrp.rulebook import Rulebook
from rules.sifrp.sheet import Sheet


@dataclass(frozen=True)
class Bearing:
    """An effect, with what it comes from."""

    source: str
    effect: Effect
    choice: str = ""
    level: int = 0
    is_common: bool = False  # A rule for everyone, rather than one of this character's.


def bearings_of(sheet: Sheet) -> Iterator[Bearing]:
    """From a character's qualities and conditions."""
    seen = set()
    for held in sheet.qualities:
        is_repeat = held.quality.repeat != "freely" and choices.identity(held) in seen
        if is_repeat or held.is_quelled:
            continue
        seen.add(choices.identity(held))
        choice = choices.chosen(held, sheet)
        for effect in held.quality.effects:
            if effect.choice in ("", choice):
                yield Bearing(held.quality.name, effect, choice)
    for slug, level in sheet.conditions.items():
        condition = sheet.book.conditions[slug]
        for effect in condition.effects if level else ():
            yield Bearing(
                condition.one if level == 1 else condition.name.lower(), effect, "", level
            )


@cache
def common_bearings(book: Rulebook) -> tuple[Bearing, ...]:
    """From situations that anyone can be in."""
    return tuple(
        Bearing(
            situation.source or situation.name,
            effect.model_copy(update={"when": (situation.slug,)}),
            is_common=True,
        )
        for situation in book.situations.values()
        for effect in situation.effects
    )


@dataclass(frozen=True)
class Moment:
    """A character in some situations, perhaps making a test, perhaps with a weapon."""

    sheet: Sheet
    by_touch: Mapping[Touch, list[Bearing]]
    situations: Mapping[str, int]  # With the number given for each; 1 for a plain tick.
    test: str = ""
    technique: str = ""  # Its specialty of Persuasion, whichever test serves for it.
    weapon: str = ""
    traits: Mapping[str, int] = field(default_factory=dict)
    # What earlier stages worked out, for amounts that name it.
    measures: Mapping[str, int] = field(default_factory=dict)

    @classmethod
    def of(cls, sheet: Sheet) -> "Moment":
        """The character as they stand, in the states that the sheet records."""
        own = (each for each in bearings_of(sheet) if not each.effect.opponent)
        situations = {key: sheet.state_counts.get(key, 1) for key in sheet.states}
        if sheet.armor:
            situations["armored"] = 1
        return cls(sheet, {}, situations).under([*own, *common_bearings(sheet.book)])

    def under(self, more: Iterable[Bearing]) -> "Moment":
        added: defaultdict[Touch, list[Bearing]] = defaultdict(list)
        for bearing in more:
            added[bearing.effect.touch].append(bearing)
        joined = {touch: [*self.by_touch.get(touch, ()), *each] for touch, each in added.items()}
        return replace(self, by_touch={**self.by_touch, **joined}) if joined else self

    def during(self, situations: Mapping[str, int]) -> "Moment":
        return replace(self, situations={**self.situations, **situations}) if situations else self

    def without_barred(self) -> "Moment":
        barred = {bearing.effect.word for bearing in self.applying(Touch.BAR)}
        left = {key: number for key, number in self.situations.items() if key not in barred}
        return replace(self, situations=left) if barred else self

    def knowing(self, measures: Mapping[str, int]) -> "Moment":
        return replace(self, measures={**self.measures, **measures})

    def with_degrees(self, degrees: int) -> "Moment":
        return self.knowing({"degrees": degrees, "extra-degrees": degrees - 1})

    @cached_property
    def _tested(self) -> set[str]:
        return {self.test, self.test.partition(".")[0]}

    @cached_property
    def _situation_slugs(self) -> set[str]:
        return {key.partition(":")[0] for key in self.situations}

    def concerns(self, bearing: Bearing) -> bool:
        """Whether it is about this test and weapon, whatever the situation."""
        effect = bearing.effect
        on = {bearing.choice if key == CHOSEN else key for key in effect.on}
        weapon = bearing.choice if effect.weapon == CHOSEN else effect.weapon
        is_tested = not self._tested.isdisjoint(on) or (effect.or_lying and self.technique in on)
        return (
            (not effect.on or is_tested)
            and self.test not in effect.but
            and (not effect.weapon or (bool(weapon) and weapon == self.weapon))
            and (not effect.having or effect.having in self.traits)
        )

    def count(self, bearing: Bearing, slugs: Iterable[str]) -> int:
        """The number given for the first of these situations that holds, else 0."""
        for slug in slugs:
            if number := self.situations.get(self.sheet.book.situations[slug].key(bearing.choice)):
                return number
        return 0

    def applies(self, bearing: Bearing) -> bool:
        effect = bearing.effect
        return (
            (not effect.when or bool(self.count(bearing, effect.when)))
            and (not effect.amid or effect.amid in self.situations)
            and not self.count(bearing, effect.unless)
            and self.concerns(bearing)
        )

    def worth(self, bearing: Bearing) -> int:
        def measure(name: str) -> int:
            match name:
                case _ if name in self.measures:
                    return self.measures[name]
                case "all":
                    return EVERY
                case "count":
                    return self.count(bearing, bearing.effect.when)
                case "level":
                    return bearing.level
                case "specialty":
                    return self.sheet.rank(self.test) if "." in self.test else 0
                case _ if name in self.sheet.book.conditions:
                    return self.sheet.conditions.get(name, 0)
                case _:
                    return self.sheet.rank(name)

        amount, most = bearing.effect.by.worth(measure), bearing.effect.most
        return min(amount, most.worth(measure)) if most else amount

    def applying(self, touch: Touch) -> list[Bearing]:
        # Most wait for a situation that nobody is in, which is the quickest thing to ask.
        return [
            bearing
            for bearing in self.by_touch.get(touch, ())
            if not (bearing.effect.when and self._situation_slugs.isdisjoint(bearing.effect.when))
            and self.applies(bearing)
        ]

    def amounts(self, touch: Touch) -> list[tuple[str, int]]:
        """Each source that moves this, and by how much."""
        if touch not in self.by_touch:
            return []
        return [(each.source, n) for each in self.applying(touch) if (n := self.worth(each))]

    def total(self, touch: Touch) -> int:
        return sum(amount for _, amount in self.amounts(touch))

    def source_of(self, touch: Touch, word: str) -> str:
        """What grants, allows or bars the named thing, if anything does."""
        return next((each.source for each in self.applying(touch) if each.effect.word == word), "")
