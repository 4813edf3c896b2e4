"""Everything on a sheet that can be tapped to roll."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from campaigns.problems import Refusal
from dice.core.pools import Pool
from rules.sifrp.character.derived import Derived
from rules.sifrp.character.sheet import Place
from rules.sifrp.combat import damage
from rules.sifrp.combat.weapons_and_armor import Arm
from rules.sifrp.rolling import special_tests
from rules.sifrp.rolling.plans import SPECIAL_TEST, Plan, PreparedRoll, prepare
from rules.sifrp.rolling.pools import Forbidden


@dataclass(frozen=True)
class Rollable:
    key: str
    name: str
    pool: Pool | None  # None for a test that cannot be made.
    note: str = ""
    rank: int = 0
    specialties: tuple["Rollable", ...] = ()
    needs_choices: bool = False  # So a tap opens the panel.
    has_own_difficulty: bool = False  # So the one chosen on the sheet is not sent.
    is_in_hand: bool = False


class Rollables:
    def __init__(self, own: Derived, terms: Callable[[str], Plan] = Plan) -> None:
        """`terms` plans each test, for a scene that adds something to all of them."""
        self.own, self.sheet, self.book, self.terms = own, own.sheet, own.sheet.book, terms

    @cached_property
    def abilities(self) -> list[Rollable]:
        return list(self._abilities())

    @cached_property
    def attacks(self) -> list[Rollable]:
        return list(self._attacks())

    @cached_property
    def techniques(self) -> list[Rollable]:
        return list(self._techniques())

    @cached_property
    def weapons_in_hand(self) -> list[Rollable]:
        """With only their damage, and no more than fit on one line of a phone."""
        held = [each for each in self.attacks if each.is_in_hand]
        return [replace(each, note=each.note.partition(" · ")[0]) for each in held[:2]]

    @cached_property
    def quality_tests(self) -> list[Rollable]:
        return list(self._special_tests("quality"))

    @cached_property
    def recovery_tests(self) -> list[Rollable]:
        return list(self._special_tests("recovery"))

    @cached_property
    def other_special_tests(self) -> list[Rollable]:
        return list(self._special_tests("other"))

    def _abilities(self) -> Iterator[Rollable]:
        sheet = self.sheet
        for slug, ability in self.book.abilities.items():
            if not sheet.has(slug):
                continue
            narrower = {
                each.slug: each.name
                for each in self.book.specialties_of[slug]
                if sheet.rank(each.slug)
            }
            if slug == "language":
                narrower = {f"language:{name}": name for name in sheet.languages}
            yield Rollable(
                slug,
                ability.name,
                self._pool(slug),
                f"Passive {self.own.passive(slug).value}",
                sheet.rank(slug),
                tuple(
                    Rollable(key, name, self._pool(key), self._rank_note(key))
                    for key, name in narrower.items()
                ),
            )

    def _rank_note(self, key: str) -> str:
        if language := key.partition(":")[2]:
            return f"Rank {self.sheet.languages[language]}"
        return f"Specialty {self.sheet.rank(key)}B"

    def _attacks(self) -> Iterator[Rollable]:
        """What is in hand comes first, and bare hands last."""
        arms = self.own.arms
        for arm in sorted(
            arms, key=lambda each: (each.weapon.innate, each.possession.place != Place.READY)
        ):
            yield self._attack(arm)

    def _attack(self, arm: Arm) -> Rollable:
        key = f"attack:{arm.key}"
        try:
            prepared = prepare(self.own, self.terms(key))
        except Forbidden as refusal:
            return Rollable(key, arm.name, None, refusal.reason)
        base = damage.strength(prepared)
        notes = [f"Damage {base.value}"] if base else []
        if arm.reach > 1:
            notes.append(f"reach {arm.reach} yd")
        notes += [self.book.traits[slug].label(level) for slug, level in arm.traits.items()]
        if arm.possession.place != Place.READY:
            notes.append("not in hand")
        is_in_hand = arm.possession.place == Place.READY and not arm.weapon.innate
        return Rollable(key, arm.name, pool_of(prepared), " · ".join(notes), is_in_hand=is_in_hand)

    def _techniques(self) -> Iterator[Rollable]:
        for slug, technique in self.book.techniques.items():
            prepared = self._prepared(key := f"technique:{slug}")
            base = prepared and damage.strength(prepared)
            yield Rollable(
                key, technique.name, pool_of(prepared), f"Influence {base.value}" if base else ""
            )

    def _special_tests(self, group: str) -> Iterator[Rollable]:
        for key, special_test in special_tests.known_to(self.sheet).items():
            common = "recovery" if special_test.mends else "other"
            if (
                special_test.in_scenes
                or group != (common if key in self.book.special_tests else "quality")
                or not special_tests.is_called_for(self.sheet, special_test)
            ):
                continue
            is_used = SPECIAL_TEST + key in self.sheet.used
            prepared = None if is_used else self._prepared(SPECIAL_TEST + key)
            note = " or ".join(map(self.book.test_name, special_test.tests)) or "1d6"
            if isinstance(special_test.difficulty, int):
                note += f", difficulty {special_test.difficulty}"
            if special_test.mends == "damage":
                note = f"Roll {note}, to get Health back"
            choices = bool(
                len(special_test.tests) > 1 or special_test.stake or special_test.difficulty is None
            )
            note = f"Already used this {special_test.per}" if is_used else note
            yield Rollable(
                SPECIAL_TEST + key,
                special_test.name,
                pool_of(prepared),
                note,
                needs_choices=choices,
                has_own_difficulty=bool(special_test.difficulties),
            )

    def _pool(self, key: str) -> Pool | None:
        return pool_of(self._prepared(key))

    def _prepared(self, key: str) -> PreparedRoll | None:
        try:
            return prepare(self.own, self.terms(key))
        except Refusal:
            return None


def pool_of(prepared: PreparedRoll | None) -> Pool | None:
    return prepared.test.pool if prepared else None
