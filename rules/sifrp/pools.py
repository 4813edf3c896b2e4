"""The one function that builds a test, stage by stage."""

from collections import Counter
from dataclasses import dataclass, field

from campaigns.problems import Refusal
from campaigns.words import counted
from dice.core.pools import EVERY, MOST_DICE, Pool
from dice.core.tests import Line, Test
from rules.sifrp.arms import worn
from rules.sifrp.attempts import Attempt, moment_of
from rules.sifrp.bearing import Moment
from rules.sifrp.catalog.amounts import half
from rules.sifrp.catalog.effects import Touch
from rules.sifrp.sheet import Sheet


class Forbidden(Refusal):
    """A test that this character can never make."""

    def __init__(self, test: str, source: str) -> None:
        self.reason = f"{source} forbids it."
        super().__init__(f"{test} is not possible: {self.reason}")


@dataclass(frozen=True)
class Built:
    """A test, and the moment that it was built in, from which its damage is read."""

    attempt: Attempt
    test: Test
    moment: Moment


def build_test(sheet: Sheet, attempt: Attempt, standing: Moment | None = None) -> Built:
    """Refuses a test that the character cannot make."""
    moment = moment_of(sheet, attempt, standing)
    name = _name(sheet, attempt)
    for bearing in moment.applying(Touch.FORBID):
        raise Forbidden(name, bearing.source)
    tally = _Tally(moment, attempt)
    tally.ranks()
    tally.equipment()
    tally.dice()
    tally.cap()
    tally.conversion()
    tally.result()
    tally.rerolls()
    for source, degrees in moment.amounts(Touch.DEGREES):
        tally.note(f"+{counted(degrees, 'degree')}", source)
    reminders = (
        Line(f"{each.source}:", each.effect.word) for each in moment.applying(Touch.REMIND)
    )
    doomed = next(
        (f"{each.source}: it fails outright." for each in moment.applying(Touch.FAIL)), ""
    )
    test = Test(
        name,
        tally.pool(),
        tuple(tally.lines),
        tuple(reminders),
        moment.total(Touch.DEGREES),
        doomed,
    )
    return Built(attempt, test, moment.knowing({"traded": tally.traded}))


def _name(sheet: Sheet, attempt: Attempt) -> str:
    name = f"Language ({attempt.tongue})" if attempt.tongue else sheet.book.test_name(attempt.test)
    if attempt.arm:
        return f"{attempt.arm.name}: {name}"
    if attempt.technique and attempt.technique.specialty != attempt.test:
        return f"{attempt.technique.name}: {name}"
    return name


@dataclass
class _Tally:
    moment: Moment
    attempt: Attempt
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
        sheet, test, tongue = self.moment.sheet, self.attempt.test, self.attempt.tongue
        ability = sheet.book.abilities[test.partition(".")[0]]
        self.test_dice = sheet.languages[tongue] if tongue else sheet.rank(ability.slug)
        self.note(f"{self.test_dice}D", tongue or ability.name)
        if test != ability.slug:
            self.add_bonus(sheet.book.specialties[test].name, sheet.rank(test))

    def equipment(self) -> None:
        if not (arm := self.attempt.arm) or not arm.attack.training:
            return
        for source, _ in self.moment.amounts(Touch.TRAINING):
            self.note("no training needed:", source)
        training = max(arm.attack.training - self.moment.total(Touch.TRAINING), 0)
        shortfall = max(training - self.bonus, 0)
        self.add_bonus("the weapon's training", -training)
        self.add_dice("lack of training", -shortfall)

    def dice(self) -> None:
        moment, extra = self.moment, self.attempt.extra
        for bearing in moment.applying(Touch.DICE):
            # A Mounted weapon loses dice when its wielder is not mounted.
            lacking = (moment.sheet.book.situations[slug].name for slug in bearing.effect.unless)
            source = bearing.source
            self.add_dice(
                f"not {source.lower()}" if source in lacking else source, moment.worth(bearing)
            )
        given: Counter[str] = Counter()
        for source, dice in moment.amounts(Touch.BONUS):
            given[source] += dice
        for source, dice in given.items():
            self.add_bonus(source, dice)
        for source, dice in moment.amounts(Touch.EXCHANGE):
            if 2 * dice > given[source]:
                raise Refusal(f"{source} gives too few bonus dice to buy {dice}D with.")
            self.add_bonus(f"exchanged by {source}", -2 * dice)
            self.add_dice(source, dice)
        self.fit()
        self.add_dice("by hand", extra.test_dice)
        self.add_bonus("by hand", extra.bonus_dice)
        self.add_dice("by hand", -extra.penalty_dice)
        for source, dice in moment.amounts(Touch.SET_ASIDE):
            if dice >= self.test_dice:
                raise Refusal("Keep at least one test die for this target.")
            self.test_dice -= dice
            self.note(f"{dice}D set aside:", source)
        for source, dice in moment.amounts(Touch.CANCEL_PENALTY):
            if cancelled := min(dice, self.penalty):
                self.penalty -= cancelled
                self.note(f"cancels -{cancelled}D:", source)

    def fit(self) -> None:
        """House rules can pile up more dice than a pool holds, and the roll must still be made."""
        source = f"over the {MOST_DICE} dice that a pool holds"
        self.add_bonus(source, min(MOST_DICE - self.test_dice - self.bonus, 0))
        if (over := self.test_dice - MOST_DICE) > 0:
            self.test_dice -= over
            self.note(f"-{over}D", source)

    def cap(self) -> None:
        over = self.bonus - self.test_dice - self.moment.total(Touch.PAST_CAP)
        self.add_bonus("over the cap of one for each test die", -max(over, 0))

    def conversion(self) -> None:
        for bearing in self.moment.applying(Touch.NO_BONUS):
            self.add_bonus(bearing.source, -self.bonus)
        for source, wanted in self.moment.amounts(Touch.TRADE):
            dice = self.bonus if wanted == EVERY else wanted
            if not 0 < dice <= self.bonus:
                has = counted(self.bonus, "bonus die", "bonus dice")
                raise Refusal(f"{source} is paid for with bonus dice, and this test has {has}.")
            self.traded += dice
            self.add_bonus(f"given up for {source}", -dice)
        for source, wanted in self.moment.amounts(Touch.CONVERT):
            if dice := min(wanted, self.bonus):
                self.bonus -= dice
                self.test_dice += dice
                self.note(f"{dice}B as {dice}D:", source)

    def result(self) -> None:
        moment, attempt = self.moment, self.attempt
        ability = attempt.test.partition(".")[0]
        if ability == "agility":
            self.add_result("armor", worn(moment).penalty)
        for source, amount in moment.amounts(Touch.RESULT):
            self.add_result(source, amount)
        if attempt.disposition and ability in ("persuasion", "deception"):
            modifier = getattr(attempt.disposition, ability)
            self.add_result(f"your disposition, {attempt.disposition.name}", modifier)
            for source, relief in moment.amounts(Touch.DISPOSITION_RELIEF):
                relief = min(relief, max(-modifier, 0))
                self.add_result(source, relief)
                modifier += relief
        self.add_result("assistance", sum(half(rank) for rank in attempt.helpers))
        self.add_result("by hand", attempt.extra.modifier)

    def rerolls(self) -> None:
        for source, ones in self.moment.amounts(Touch.REROLL_ONES):
            self.ones += ones
            some = "one 1" if ones == 1 else f"up to {ones} 1s"
            how_many = "every 1" if ones >= EVERY else some
            self.note(f"re-roll {how_many}:", source)
        for bearing in self.moment.applying(Touch.REROLL_SIXES):
            self.sixes = True
            self.note("re-roll every 6:", bearing.source)
