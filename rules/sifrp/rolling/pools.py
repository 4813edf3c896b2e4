"""The one function that builds a test, stage by stage."""

from collections import Counter
from dataclasses import dataclass, field

from campaigns.problems import Refusal
from campaigns.words import counted
from dice.core.pools import EVERY, MOST_DICE, Pool
from dice.core.tests import Line, Test
from rules.sifrp.catalog.amounts import half
from rules.sifrp.catalog.effects import EffectTarget
from rules.sifrp.character.active_effects import EffectContext
from rules.sifrp.character.sheet import Sheet
from rules.sifrp.combat.weapons_and_armor import worn
from rules.sifrp.rolling.roll_setup import RollSetup, context_of


class Forbidden(Refusal):
    """A test that this character can never make."""

    def __init__(self, test: str, source: str) -> None:
        self.reason = f"Not possible because of {source}."
        super().__init__(f"{test} is not possible because of {source}.")


@dataclass(frozen=True)
class Built:
    """A test, and the context that it was built in, from which its damage is read."""

    setup: RollSetup
    test: Test
    context: EffectContext


def build_test(sheet: Sheet, setup: RollSetup, base_context: EffectContext | None = None) -> Built:
    """Refuses a test that the character cannot make."""
    context = context_of(sheet, setup, base_context)
    name = _name(sheet, setup)
    if not sheet.has(setup.test):
        raise Forbidden(name, "being a beast")
    for active_effect in context.applying(EffectTarget.FORBID):
        raise Forbidden(name, active_effect.source)
    tally = _Tally(context, setup)
    tally.ranks()
    tally.equipment()
    tally.dice()
    tally.cap()
    tally.conversion()
    tally.result()
    tally.rerolls()
    for source, degrees in context.amounts(EffectTarget.DEGREES):
        tally.note(f"+{counted(degrees, 'degree')}", source)
    reminders = (
        Line(f"{each.source}:", each.effect.word) for each in context.applying(EffectTarget.REMIND)
    )
    doomed = next(
        (f"{each.source}: this test always fails." for each in context.applying(EffectTarget.FAIL)),
        "",
    )
    test = Test(
        name,
        tally.pool(),
        tuple(tally.lines),
        tuple(reminders),
        context.total(EffectTarget.DEGREES),
        doomed,
    )
    return Built(setup, test, context.knowing({"traded": tally.traded}))


def _name(sheet: Sheet, setup: RollSetup) -> str:
    name = f"Language ({setup.tongue})" if setup.tongue else sheet.book.test_name(setup.test)
    if setup.arm:
        return f"{setup.arm.name}: {name}"
    if setup.technique and setup.technique.specialty != setup.test:
        return f"{setup.technique.name}: {name}"
    return name


@dataclass
class _Tally:
    context: EffectContext
    setup: RollSetup
    test_dice: int = 0
    bonus: int = 0
    penalty: int = 0
    modifier: int = 0
    ones: int = 0
    sixes: bool = False
    traded: int = 0
    lines: list[Line] = field(default_factory=list)

    def pool(self) -> Pool:
        ones = min(self.ones, EVERY)
        return Pool(self.test_dice, self.bonus, self.penalty, self.modifier, ones, self.sixes)

    def note(self, amount: str, source: str) -> None:
        self.lines.append(Line(amount, source))

    def add_dice(self, source: str, dice: int) -> None:
        if dice:
            self.test_dice += max(dice, 0)
            self.penalty += max(-dice, 0)
            self.note(f"{dice:+}D", source)

    def add_bonus(self, source: str, dice: int) -> None:
        if dice := max(dice, -self.bonus):
            self.bonus += dice
            self.note(f"{dice:+}B", source)

    def add_result(self, source: str, amount: int) -> None:
        if amount:
            self.modifier += amount
            self.note(f"{amount:+}", source)

    def ranks(self) -> None:
        sheet, test, tongue = self.context.sheet, self.setup.test, self.setup.tongue
        ability = sheet.book.abilities[test.partition(".")[0]]
        self.test_dice = sheet.languages[tongue] if tongue else sheet.rank(ability.slug)
        self.note(f"{self.test_dice}D", tongue or ability.name)
        if test != ability.slug:
            self.add_bonus(sheet.book.specialties[test].name, sheet.rank(test))

    def equipment(self) -> None:
        if not (arm := self.setup.arm) or not arm.attack.training:
            return
        for source, _ in self.context.amounts(EffectTarget.TRAINING):
            self.note("no training needed:", source)
        training = max(arm.attack.training - self.context.total(EffectTarget.TRAINING), 0)
        shortfall = max(training - self.bonus, 0)
        self.add_bonus("the weapon's training", -training)
        self.add_dice("lack of training", -shortfall)

    def dice(self) -> None:
        context, extra = self.context, self.setup.extra
        for active_effect in context.applying(EffectTarget.DICE):
            # A Mounted weapon loses dice when its wielder is not mounted.
            lacking = (
                context.sheet.book.situations[slug].name for slug in active_effect.effect.unless
            )
            source = active_effect.source
            self.add_dice(
                f"not {source.lower()}" if source in lacking else source,
                context.worth(active_effect),
            )
        given: Counter[str] = Counter()
        for source, dice in context.amounts(EffectTarget.BONUS):
            given[source] += dice
        for source, dice in given.items():
            self.add_bonus(source, dice)
        for source, dice in context.amounts(EffectTarget.EXCHANGE):
            if 2 * dice > given[source]:
                raise Refusal(f"{source} does not give enough bonus dice to exchange for {dice}D.")
            self.add_bonus(f"exchanged by {source}", -2 * dice)
            self.add_dice(source, dice)
        self.fit()
        self.add_dice("added manually", extra.test_dice)
        self.add_bonus("added manually", extra.bonus_dice)
        self.add_dice("added manually", -extra.penalty_dice)
        for source, dice in context.amounts(EffectTarget.SET_ASIDE):
            if dice >= self.test_dice:
                raise Refusal("Keep at least one test die for this target.")
            self.test_dice -= dice
            self.note(f"{dice}D set aside:", source)
        for source, dice in context.amounts(EffectTarget.CANCEL_PENALTY):
            if cancelled := min(dice, self.penalty):
                self.penalty -= cancelled
                self.note(f"cancels -{cancelled}D:", source)

    def fit(self) -> None:
        """House rules can pile up more dice than a pool holds, and the roll must still be made."""
        source = f"limit of {MOST_DICE} dice in a pool"
        self.add_bonus(source, min(MOST_DICE - self.test_dice - self.bonus, 0))
        if (over := self.test_dice - MOST_DICE) > 0:
            self.test_dice -= over
            self.note(f"-{over}D", source)

    def cap(self) -> None:
        over = self.bonus - self.test_dice - self.context.total(EffectTarget.PAST_CAP)
        self.add_bonus("limit of one bonus die for each test die", -max(over, 0))

    def conversion(self) -> None:
        for active_effect in self.context.applying(EffectTarget.NO_BONUS):
            self.add_bonus(active_effect.source, -self.bonus)
        for source, wanted in self.context.amounts(EffectTarget.TRADE):
            dice = self.bonus if wanted == EVERY else wanted
            if not 0 < dice <= self.bonus:
                has = counted(self.bonus, "bonus die", "bonus dice")
                raise Refusal(f"{source} is paid for with bonus dice, and this test has {has}.")
            self.traded += dice
            self.add_bonus(f"given up for {source}", -dice)
        for source, wanted in self.context.amounts(EffectTarget.CONVERT):
            if dice := min(wanted, self.bonus):
                self.bonus -= dice
                self.test_dice += dice
                self.note(f"{dice}B as {dice}D:", source)

    def result(self) -> None:
        context, setup = self.context, self.setup
        ability = setup.test.partition(".")[0]
        if ability == "agility":
            self.add_result("armor", worn(context).penalty)
        for source, amount in context.amounts(EffectTarget.RESULT):
            self.add_result(source, amount)
        if setup.disposition and ability in ("persuasion", "deception"):
            modifier = getattr(setup.disposition, ability)
            self.add_result(f"your disposition, {setup.disposition.name}", modifier)
            for source, relief in context.amounts(EffectTarget.DISPOSITION_RELIEF):
                relief = min(relief, max(-modifier, 0))
                self.add_result(source, relief)
                modifier += relief
        self.add_result("assistance", sum(half(rank) for rank in setup.helpers))
        self.add_result("added manually", setup.extra.modifier)

    def rerolls(self) -> None:
        for source, ones in self.context.amounts(EffectTarget.REROLL_ONES):
            self.ones += ones
            some = "one 1" if ones == 1 else f"up to {ones} 1s"
            how_many = "every 1" if ones >= EVERY else some
            self.note(f"re-roll {how_many}:", source)
        for active_effect in self.context.applying(EffectTarget.REROLL_SIXES):
            self.sixes = True
            self.note("re-roll every 6:", active_effect.source)
