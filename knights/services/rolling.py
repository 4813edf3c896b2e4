"""Rolling from the sheet, and entering what comes of it."""

from dataclasses import asdict, dataclass
from typing import Any

from campaigns.actions import one_action, same_action_as
from campaigns.models import Audience, Call, CallAnswer, Event, Seat
from campaigns.problems import Refusal
from campaigns.services import calls
from dice.core.d20 import D20, Rolled
from dice.core.plain import throw
from dice.core.source import Dice, fair
from dice.core.typed import are_real
from dice.events import DiceRolled
from dice.records import D20Record, RollRecord
from knights.events import D20Rolled, PassionChanged
from knights.ledger import KnightLedger
from knights.models import Belonging, Knight
from knights.services import privacy
from rules.pendragon import rolling, stats
from rules.pendragon.rolling import RollEffects
from rules.pendragon.sheet import Sheet


@dataclass(frozen=True)
class Plan:
    stat: str
    modifier: int = 0
    against: D20 | None = None
    call: Call | None = None  # The Narrator's, which this answers.
    directed: str = ""  # The key of a directed trait.
    is_against_private: bool = False  # The opponent's value would give a private roll away.

    def test(self, sheet: Sheet) -> D20:
        test = rolling.prepare(sheet, stats.find(sheet, self.stat), self.modifier, self.directed)
        return test.plus(self.call.number, "the Narrator’s call") if self.call else test


@one_action()
def roll(
    knight: Knight, plan: Plan, *, audience: str = Audience.PUBLIC, by: Seat, dice: Dice = fair
) -> list[Event]:
    """The roll, and after a failed trait, that of its opposite."""
    ledger = KnightLedger.in_play(knight, by)
    sheet = ledger.sheet
    stat = stats.find(sheet, plan.stat)
    rolling.check_can_roll(sheet, stat, [each.left for each in knight.wounds.all()])
    known = privacy.as_known(knight, sheet) if audience == Audience.PUBLIC else sheet
    rolled = privacy.without_reasons(plan.test(sheet), plan.test(known)).roll(dice)
    if plan.against:
        theirs = plan.against.roll(dice)
        hides = plan.is_against_private and audience != Audience.SECRET and knight.is_open
        return [
            _log(ledger, stat.key, rolled, theirs, dice=dice, hides_theirs=hides, audience=audience)
        ]
    after = rolling.roll_effects(sheet, stat, rolled.grade)
    said = after.text
    if audience != Audience.SECRET:
        _enter(ledger, stat.key, after)
    elif after.check or after.affliction:
        said += " The roll is secret, so the sheet does not change."
    hides_number = bool(plan.call and plan.call.hides_number)
    first = _log(
        ledger, stat.key, rolled, dice=dice, told=said, hides_number=hides_number, audience=audience
    )
    if plan.call:
        calls.answer(plan.call.pk, first, by)
    if not after.then:
        return [first]
    tests = (rolling.prepare(each, after.then) for each in (sheet, known))
    second = privacy.without_reasons(*tests).roll(dice)
    said = rolling.of_the_opposite(second).text
    return [first, _log(ledger, after.then.key, second, dice=dice, told=said, **_after(first))]


@one_action()
def roll_again(knight: Knight, event: Event, *, by: Seat, dice: Dice = fair) -> list[Event]:
    """The Romantic's. An opponent's die stands."""
    ledger = KnightLedger.in_play(knight, by)
    if knight.has_rerolled:
        raise Refusal(f"{knight} has already used the re-roll in this game session.")
    if not can_roll_again(knight, ledger.sheet, event, by):
        raise Refusal(
            "A Romantic can re-roll only their latest roll, and only if love inspired it."
        )
    first = event.payload_as(D20Rolled)
    with same_action_as(event):
        ledger.alter("Romantic re-roll", "used", knight, has_rerolled=True)
        second = _log(
            ledger,
            first.stat,
            first.roll.to_rolled().test.roll(dice),
            first.theirs.to_rolled() if first.theirs else None,
            dice=dice,
            told="This is the Romantic re-roll.",
            hides_theirs=first.hides_theirs,
            hides_number=first.hides_number,
            **_after(event),
        )
        for answered in CallAnswer.objects.filter(subject=knight, roll=event):
            calls.answer(answered.call_id, second, by)
    return [second]


@one_action()
def roll_damage(
    knight: Knight, horse: Belonging | None, *, audience: str, by: Seat, dice: Dice = fair
) -> Event:
    ledger = KnightLedger.in_play(knight, by)
    if horse and not horse.as_mount:
        raise Refusal(f"{horse} has no damage dice.")
    wanted, lines = rolling.damage(ledger.sheet, horse.as_mount if horse else None)
    name = f"Damage when riding {horse}" if horse else "Damage"
    rolled = RollRecord.of_throw(name, throw(wanted, dice)).but(lines=lines)
    payload = DiceRolled(roll=rolled, real_dice=are_real(dice))
    return ledger.record(payload, rolled.sentence, audience=audience)


@one_action()
def choose_skill(knight: Knight, key: str, *, by: Seat) -> Event:
    ledger = KnightLedger.in_play(knight, by)
    inspired, stat = ledger.sheet.inspiration, stats.find(ledger.sheet, key)
    if not inspired or inspired.skill:
        raise Refusal(f"{knight} is not inspired, or has already chosen the inspired skill.")
    if stat.kind != "skill":
        raise Refusal(f"{stat.name} is not a skill.")
    ledger.alter("Inspiration", stat.name, knight, inspiration=asdict(inspired) | {"skill": key})
    text = f"{inspired.passion} inspires {knight}’s {stat.name}."
    return ledger.record(PassionChanged(), text, audience=Audience.PRIVATE)


def latest(knight: Knight, seat: Seat) -> Event | None:
    return knight.events.seen_by(seat).filter(kind=D20Rolled.kind).first()


def can_roll_again(knight: Knight, sheet: Sheet, event: Event, seat: Seat) -> bool:
    return (
        not knight.has_rerolled
        and event == latest(knight, seat)
        and event.audience != Audience.SECRET
        and not event.is_undone
        and (rolled := event.payload_as(D20Rolled)).is_romantic
        and rolling.is_inspired_by_romance(sheet, rolled.stat)
    )


def _enter(ledger: KnightLedger, key: str, after: RollEffects) -> None:
    knight = ledger.knight
    if after.shift:
        ledger.shift(key, after.shift)
    if after.check:
        ledger.check(after.check)
    if after.inspiration:
        ledger.alter("Inspiration", "gained", knight, inspiration=asdict(after.inspiration))
    if after.affliction:
        ledger.alter("Inspiration", "lost", knight, inspiration={})
        ledger.alter(
            "State of mind", f"is now {after.affliction}", knight, affliction=after.affliction
        )


def _after(event: Event) -> dict[str, Any]:
    return {"follows": event, "audience": event.audience}


def _log(
    ledger: KnightLedger,
    key: str,
    rolled: Rolled,
    theirs: Rolled | None = None,
    *,
    dice: Dice,
    told: str = "",
    hides_theirs: bool = False,
    hides_number: bool = False,
    **more: Any,
) -> Event:
    payload = D20Rolled(
        real_dice=are_real(dice),
        stat=key,
        roll=D20Record.of(rolled),
        hides_number=hides_number,
        theirs=D20Record.of(theirs) if theirs else None,
        hides_theirs=hides_theirs,
        verdict=rolled.against(theirs) if theirs else "",
        told=told,
        is_romantic=rolling.is_inspired_by_romance(ledger.sheet, key),
    )
    text = f"{rolled.test.name} {rolled.test.value}: rolled {rolled.face}. {rolled.grade}."
    if hides_number:
        # Not the die either: a critical's face is the value itself.
        text = f"{rolled.test.name}, with a hidden modifier: {rolled.grade}."
    if theirs:
        value = "" if hides_theirs else f" {theirs.test.value}"
        text += f" Against {theirs.test.name}{value}: {payload.verdict.lower()}."
    return ledger.record(payload, f"{text} {told}".strip(), **more)
