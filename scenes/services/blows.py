"""What an attack or a technique deals, how its target answers, and defeat."""

from django.db import transaction

from campaigns.models import Event, Seat
from campaigns.problems import Refusal
from characters.ledger import Ledger
from characters.services import destiny
from characters.services.harm import suffer
from dice.core.notation import read_sum
from dice.core.plain import throw
from dice.core.source import Dice, fair
from dice.core.tests import Result
from rules.sifrp import blows, harm, scenes
from rules.sifrp.catalog.scenes import Defeat, Stroke
from rules.sifrp.plans import Prepared
from rules.sifrp.scenes import Mark
from rules.store import rulebook
from scenes.models import Blow, Participant
from scenes.services import moves
from scenes.services.common import afresh, announce, derived, mark

CONDITIONS = ("injuries", "wounds")


def deal(
    event: Event,
    roller: Participant,
    target: Participant,
    prepared: Prepared,
    result: Result,
    by: Seat,
) -> None:
    attempt, stroke = prepared.attempt, scenes.stroke(prepared, result)
    own, theirs = scenes.marks(prepared, result.degrees)
    mark(roller, own, by)
    means = attempt.arm.name if attempt.arm else attempt.technique
    verb = ("misses", "hits") if attempt.arm else ("fails to move", "works on")
    lines = [f"{roller} {verb[bool(result.degrees)]} {target}, with {means}."]
    parties = {"roll": event, "source": roller}
    if stroke and stroke.table == "fumble":
        lines.append(f"A fumble: {stroke.name.lower()}.")
        make = attempt.arm.possession.make if attempt.arm else ""
        Blow.objects.create(
            **parties,
            target=roller,
            kind=Blow.Kind.FUMBLE,
            amount=stroke.count,
            details={"make": make},
        )
    elif result.degrees:
        if stroke:
            lines.append(f"A critical: {stroke.name.lower()}.")
            theirs += map(Mark, stroke.inflicts)
            _hearten(roller, stroke, by)
        blow = blows.blow(prepared, result.degrees, critical=stroke.damage if stroke else 0)
        marks: dict[str, int] = {}
        for each in theirs:
            marks[each.state] = marks.get(each.state, 0) + (
                1 if each.state in CONDITIONS else each.count
            )
        details = {"is_vicious": bool(attempt.arm and "vicious" in attempt.arm.traits)}
        # For a hidden target even a harmless blow waits, or its absence would tell of their armor.
        if marks or (blow and blow.amount) or target.character.is_hidden:
            kind = Blow.Kind.DAMAGE if attempt.arm else Blow.Kind.INFLUENCE
            Blow.objects.create(
                **parties,
                target=target,
                kind=kind,
                amount=blow.amount if blow else 0,
                marks=marks,
                details=details,
            )
        else:
            lines.append("It does no harm.")
    announce(" ".join(lines), by)


def take_back(roll: Event) -> None:
    """The roll is being changed."""
    if Blow.objects.filter(roll=roll, is_answered=True).exists():
        raise Refusal("It is too late to change that roll: its blow has been answered.")
    Blow.objects.filter(roll=roll).delete()


@transaction.atomic
def answer(blow: Blow, *, softened: int = 0, wound: bool = False, by: Seat) -> None:
    """`softened` is the injuries, or the frustration, taken in its place."""
    target = _answering(blow, by)
    if blow.kind == Blow.Kind.FUMBLE:
        raise Refusal("A fumble is suffered, or softened with Destiny.")
    ledger, own = Ledger.in_play(target.character, by), derived(target, by)
    if blow.kind == Blow.Kind.DAMAGE:
        taken = harm.take_hit(own, blow.amount, injuries=softened, wound=wound)
        taken = harm.with_inflicted(
            own.sheet, taken, *(blow.marks.get(each, 0) for each in CONDITIONS)
        )
    else:
        taken = harm.take_influence(own, blow.amount, frustration=softened)
    text = f"{target} meets {blow.amount} {blow.kind} from {blow.source}."
    suffer(ledger, taken, text, follows=blow.roll)
    situations = own.sheet.book.situations
    # What the answer did to the scene, for its undoing.
    blow.details["began"] = sorted((blow.marks.keys() & situations.keys()) - own.sheet.states)
    mark(
        target,
        [Mark(state, count) for state, count in blow.marks.items() if state in situations],
        by,
    )
    is_slain = "death" in blow.marks or not harm.room_for(derived(target, by).sheet, "wounds")
    if not target.is_out and (is_slain or harm.is_defeated(derived(target, by), target.scene.kind)):
        _defeat(target, blow.source, is_fatal=is_slain or blow.details["is_vicious"], by=by)
        blow.details["defeats"] = True
    elif target.character.is_hidden:
        announce(f"{target} is still in the {target.scene.kind}.", by)
    blow.save(update_fields=["details"])


@transaction.atomic
def suffer_fumble(blow: Blow, *, with_destiny: bool, by: Seat, dice: Dice = fair) -> None:
    """A spent point of Destiny moves it one row up the table."""
    roller, book = _answering(blow, by), rulebook(by.campaign)
    if blow.kind != Blow.Kind.FUMBLE:
        raise Refusal("That is not a fumble.")
    row = blow.amount
    if with_destiny:
        ledger = Ledger.in_play(roller.character, by)
        holds, told = destiny.use_point(ledger, "spend", derived(roller, by), dice)
        ledger.record("destiny", f"{roller} spends Destiny on a fumble. {told}".strip())
        row -= holds
    if not (stroke := scenes.fumble(book, row, blow.details["make"] if with_destiny else "")):
        announce(f"{roller} recovers from the fumble.", by)
        return
    mark(roller, [Mark(stroke.gives)] * bool(stroke.gives), by)
    announce(f"{roller} fumbles. {_filled(stroke.summary, stroke.dice, dice)}", by)


@transaction.atomic
def set_aside(blow: Blow, *, by: Seat) -> None:
    _answering(blow, by)
    announce(f"The Narrator sets aside {blow.source}’s {blow.kind}.", by)


@transaction.atomic
def choose_outcome(loser: Participant, outcome: Defeat, *, by: Seat, dice: Dice = fair) -> None:
    loser = afresh(loser, by)
    if not loser.victor or loser.outcome:
        raise Refusal(f"{loser}’s fate is not open to choose.")
    loser.outcome = f"{loser} {_filled(outcome.summary, outcome.dice, dice)}."
    loser.save()
    announce(loser.outcome, by)


def _answering(blow: Blow, by: Seat) -> Participant:
    target = afresh(blow.target, by)
    if not Blow.objects.filter(pk=blow.pk, is_answered=False).update(is_answered=True):
        raise Refusal("That has been answered, or its roll has changed.")
    return target


def _defeat(loser: Participant, victor: Participant, *, is_fatal: bool, by: Seat) -> None:
    book = rulebook(by.campaign)
    loser.victor = victor
    if not loser.scene.is_fight:
        technique = book.techniques[victor.technique]
        loser.outcome = f"Won with {technique}. {technique.summary}"
    elif is_fatal:
        death = next(each for each in book.defeats.values() if each.is_fatal)
        loser.outcome = f"{loser} {death.summary}."
    announce(f"{victor} defeats {loser}. {loser.outcome or 'The victor chooses their fate.'}", by)
    moves.leave(loser, by)


def _hearten(roller: Participant, stroke: Stroke, by: Seat) -> None:
    mark(roller, [Mark(stroke.gives)] * bool(stroke.gives), by)
    for each in roller.scene.participants.exclude(pk=roller.pk) if stroke.allies else ():
        if each.is_allied_with(roller):
            mark(each, [Mark(stroke.allies)], by)


def _filled(text: str, written: str, dice: Dice) -> str:
    return text.replace("{amount}", str(throw(read_sum(written), dice).total)) if written else text
