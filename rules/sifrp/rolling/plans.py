"""From what a player asks for, in keys, to a test that is ready to show, price and roll."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from campaigns.problems import Refusal
from dice.core.outcomes import USUAL_DIFFICULTY
from dice.core.pools import Pool
from dice.core.tests import Test
from rules.sifrp.catalog.effects import EffectTarget, Situation
from rules.sifrp.catalog.people import Disposition
from rules.sifrp.catalog.special_tests import SpecialTest
from rules.sifrp.character.derived import HELPLESS, Derived
from rules.sifrp.character.horses import Horse, mount_of
from rules.sifrp.character.sheet import Sheet
from rules.sifrp.combat.dispositions import OF_STRANGERS, warmer
from rules.sifrp.rolling import special_tests
from rules.sifrp.rolling.pools import Built, build_test
from rules.sifrp.rolling.roll_setup import RollSetup, maneuver_of

NOBLE_STATUS = 4
AT_THE_HORSE = "at-the-horse"
SPECIAL_TEST = "deed:"  # Begins the key of one. Files and addresses hold these keys.


@dataclass(frozen=True)
class Plan:
    """Plain enough to keep in the log."""

    # `fighting.axes`, `language:Old Tongue`, `attack:<arm>`, `technique:charm` or `deed:dodge`.
    test: str
    using: str = ""  # Which test serves for a technique or a special test, if not the first.
    difficulty: int | None = None
    roll_options: Mapping[str, int] = field(default_factory=dict)
    disposition: str = OF_STRANGERS
    their_disposition: str = OF_STRANGERS
    their_armor: int | None = None
    helpers: tuple[int, ...] = ()
    dice: int = 0
    bonus: int = 0
    penalty: int = 0
    modifier: int = 0
    stake: int | None = None  # In pennies.
    call: str = ""  # The Narrator's call that this answers.
    # Never from a form: these are set by whatever the roll happens within, such as a scene.
    granted: Mapping[str, int] = field(default_factory=dict)  # Situations that simply hold.
    is_set_by_scene: bool = False  # The roller chooses neither dispositions nor difficulty.
    hides_number: bool = False  # The difficulty is the Narrator's secret.
    hides_target: bool = False  # The target's Status and shield are for the roller to tick.
    must_mount_first: bool = False  # Mounting takes an action now, so no option can do it.
    within: str = ""  # Such as "battle": only its page can change the roll, and apply it again.

    def ticking(self, key: str, count: int) -> "Plan":
        return replace(
            self, roll_options={k: n for k, n in {**self.roll_options, key: count}.items() if n}
        )


@dataclass(frozen=True)
class PreparedRoll:
    plan: Plan
    own: Derived
    setup: RollSetup
    built: Built
    usable: tuple[str, ...]  # What `using` may be.
    special_test: SpecialTest | None = None
    opponent: Sheet | None = None
    healer: Sheet | None = None
    horse: Horse | None = None  # The opponent's, if the attack is aimed at it.

    @property
    def sheet(self) -> Sheet:
        return self.own.sheet

    @property
    def struck(self) -> Sheet | None:
        """Whoever a hit would land on."""
        return self.horse.sheet if self.horse else self.opponent

    @cached_property
    def maneuver(self) -> Situation | None:
        return maneuver_of(self.setup, self.sheet.book)

    @cached_property
    def test(self) -> Test:
        if not self.special_test:
            return self.built.test
        if not self.special_test.tests:
            return Test(self.special_test.name, Pool(1))
        tended = f", tended by {self.healer.name}" if self.healer else ""
        return replace(self.built.test, name=f"{self.special_test}{tended}: {self.built.test.name}")

    @cached_property
    def difficulty(self) -> int | None:
        if self.fixes_difficulty:
            return self._fixed_difficulty()
        offered = self.special_test.difficulties.values() if self.special_test else ()
        if offered and self.plan.difficulty not in offered:
            return min(offered)
        if self.special_test and self.plan.difficulty is None:
            return USUAL_DIFFICULTY  # What comes of a special test depends on its degrees.
        return self.plan.difficulty

    @property
    def fixes_difficulty(self) -> bool:
        """Whether the rules set it, rather than the players."""
        if self.special_test:
            return self.special_test.difficulty is not None or bool(
                self.special_test.against and self.opponent
            )
        return bool(self.opponent and (self.setup.arm or self.setup.technique))

    @property
    def hides_number(self) -> bool:
        """Whether players must not learn the difficulty, nor the armor or disposition behind it."""
        at_them = self.fixes_difficulty and not (
            self.special_test and self.special_test.difficulty is not None
        )
        is_hidden = bool(self.opponent and not self.opponent.is_open and self.sheet.is_open)
        return self.plan.hides_number or (at_them and is_hidden)

    def _fixed_difficulty(self) -> int | None:
        if self.special_test and self.special_test.difficulty is not None:
            return None if self.special_test.difficulty == "none" else self.special_test.difficulty
        assert self.opponent
        assert self.struck
        if self.special_test:
            theirs = Derived(self.opponent, self.special_test.their_situation)
            return theirs.passive(self.special_test.against).value
        if self.maneuver:
            return Derived(self.struck).passive(self.maneuver.against).value
        if self.setup.arm:
            return Derived(
                self.struck, self.plan.roll_options.keys() & {HELPLESS}
            ).combat_defense.value
        lying = ["against-deception"] if self.setup.test.startswith("deception") else []
        return Derived(self.opponent, lying).intrigue_defense.value

    @property
    def shots(self) -> int:
        return max(self.built.context.total(EffectTarget.SHOTS), 1)

    @property
    def their_disposition(self) -> Disposition:
        book, worse = self.sheet.book, self.built.context.total(EffectTarget.THEIR_DISPOSITION)
        return book.dispositions[warmer(book, self.plan.their_disposition, -worse)]

    @property
    def their_armor(self) -> int | None:
        return Derived(self.struck).armor_rating.value if self.struck else self.plan.their_armor

    def but(self, plan: Plan) -> "PreparedRoll":
        return prepare(self.own, plan, opponent=self.opponent, healer=self.healer)


def prepare(
    own: Derived, plan: Plan, *, opponent: Sheet | None = None, healer: Sheet | None = None
) -> PreparedRoll:
    """Refuses what cannot be rolled. Whether the options are allowed is for
    `roll_options.check`.
    """
    sheet = own.sheet
    if not {plan.disposition, plan.their_disposition} <= sheet.book.dispositions.keys():
        raise Refusal("There is no such disposition. Reload the sheet.")
    setup, usable, special_test = _setup(own, plan)
    if healer and not (special_test and special_test.tended_with):
        raise Refusal("A healer can help only with a recovery roll.")
    if opponent and opponent.beast and setup.technique:
        raise Refusal(f"{opponent.name} is a beast, and takes no part in an intrigue.")
    horse = _horse_aimed_at(opponent, plan) if setup.arm else None
    situations = {
        **setup.situations,
        **plan.granted,
        **plan.roll_options,
        **situations_from_opponent(sheet, opponent, plan),
    }
    for key in plan.roll_options:
        situation = sheet.book.situations.get(key.partition(":")[0])
        if situation and situation.implies:
            situations[situation.implies] = 1
    if plan.helpers:
        situations["assisted"] = 1
    setup = replace(
        setup,
        test=plan.using if plan.using in usable else setup.test,
        situations={key: count for key, count in situations.items() if count},
        opponent=horse.sheet if horse else opponent,
        helpers=tuple(plan.helpers),
        extra=Pool(plan.dice, plan.bonus, plan.penalty, plan.modifier),
    )
    if healer and special_test:
        built = build_test(healer, replace(setup, test=special_test.tended_with))
    else:
        built = build_test(sheet, setup, own.base_context)
    return PreparedRoll(plan, own, setup, built, usable, special_test, opponent, healer, horse)


def situations_from_opponent(sheet: Sheet, opponent: Sheet | None, plan: Plan) -> dict[str, int]:
    """The situations that the opponent's sheet settles, each as 1 or 0."""
    if not opponent or plan.hides_target:
        return {}
    horse = _horse_aimed_at(opponent, plan)
    struck = horse.sheet if horse else opponent
    theirs, is_person = struck.rank("status"), not struck.beast
    held = Derived(struck).base_context.situations
    return {
        "against-nobles": is_person and theirs >= NOBLE_STATUS,
        "against-smallfolk": is_person and theirs < NOBLE_STATUS,
        "against-betters": is_person and theirs > sheet.rank("status"),
        "against-no-shield": "holding-fighting.shields" not in held,
        "against-rider": struck.is_mounted,
        "horse-in-reach": bool(opponent.ridden),
        # A sheet that is not a beast's may still stand for an animal, so that is left to be ticked.
        **({} if is_person else {"against-animal": 1}),
    }


def _horse_aimed_at(opponent: Sheet | None, plan: Plan) -> Horse | None:
    is_aimed = AT_THE_HORSE in plan.roll_options and not plan.hides_target
    return mount_of(opponent) if opponent and is_aimed else None


def _setup(own: Derived, plan: Plan) -> tuple[RollSetup, tuple[str, ...], SpecialTest | None]:
    sheet, book = own.sheet, own.sheet.book
    kind, _, key = plan.test.partition(":")
    if plan.test in book.abilities or plan.test in book.specialties:
        ability = plan.test.partition(".")[0]
        usable = (ability, *(each.slug for each in book.specialties_of[ability]))
        return RollSetup(plan.test), usable, None
    if kind == "language" and key in sheet.languages:
        return RollSetup("language", key), (), None
    if kind == "attack":
        for arm in own.arms:
            if arm.key == key:
                return RollSetup(arm.attack.specialty, arm=arm), (), None
    if kind == "technique" and (technique := book.techniques.get(key)):
        disposition = book.dispositions[plan.disposition]
        setup = RollSetup(technique.specialty, technique=technique, disposition=disposition)
        return setup, (technique.specialty, *technique.lying), None
    if f"{kind}:" == SPECIAL_TEST and (special_test := special_tests.known_to(sheet).get(key)):
        # A lone d6 needs some test for its `EffectContext`, but does not use the pool.
        first = special_test.tests[0] if special_test.tests else "will"
        return (
            RollSetup(first, situations=dict.fromkeys(special_test.situation, 1)),
            special_test.tests,
            special_test,
        )
    raise Refusal(f"{sheet.name} has no such test or weapon. Reload the sheet.")
