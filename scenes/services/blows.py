"""What an attack or a technique deals, how its target answers, and defeat."""

from contextlib import AbstractContextManager
from typing import Any

from django.db import transaction

from campaigns.models import Event, Seat
from campaigns.problems import Refusal
from characters.ledger import Ledger
from characters.services import destiny, items
from characters.services.harm import suffer
from dice.core.notation import read_sum
from dice.core.plain import throw
from dice.core.source import Dice, fair
from dice.core.tests import Result
from rules.sifrp import blows, harm, scenes, wear
from rules.sifrp.catalog.scenes import Defeat, Stroke
from rules.sifrp.plans import Prepared
from rules.sifrp.scenes import Mark
from rules.store import rulebook
from scenes.models import Blow, Participant, Step
from scenes.services import facts, holds, steps, turns
from scenes.services.common import afresh, announce, derived, mark, on_stage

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
    own, theirs = scenes.marks(prepared, result)
    mark(roller, [each for each in own if each.state != wear.BROKEN], by)
    details: dict[str, Any] = {"arm": attempt.arm.key if attempt.arm else ""}
    means = attempt.arm.name if attempt.arm else attempt.technique
    verb = ("misses", "hits") if attempt.arm else ("fails to move", "works on")
    lines = [f"{roller} {verb[bool(result.degrees)]} {target}, with {means}."]
    parties = {"roll": event, "source": roller}
    if stroke and stroke.table == "fumble":
        lines.append(f"A fumble: {stroke.name.lower()}.")
        assert attempt.arm
        details |= {
            "make": attempt.arm.possession.make,
            "own_blood": blows.on_oneself(prepared),
            "foe": str(target.pk),
        }
        Blow.objects.create(
            **parties, target=roller, kind=Blow.Kind.FUMBLE, amount=stroke.count, details=details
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
        details["is_vicious"] = bool(attempt.arm and "vicious" in attempt.arm.traits)
        if any(each.state == wear.BROKEN for each in own):
            details["mishap"] = wear.BROKEN
        # For a hidden target even a harmless blow waits, or its absence would tell of their armor.
        if marks or (blow and blow.amount) or "mishap" in details or target.character.is_hidden:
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
    if blow.kind == Blow.Kind.MISHAP:
        told = _befall(blow, blow.details["mishap"], by)
        blow.details["told"] = [str(each.pk) for each in told]
        blow.save(update_fields=["details"])
        return
    ledger, own = Ledger.in_play(target.character, by), derived(target, by)
    if blow.kind == Blow.Kind.DAMAGE:
        taken = harm.take_hit(own, blow.amount, injuries=softened, wound=wound)
        taken = harm.with_inflicted(
            own.sheet, taken, *(blow.marks.get(each, 0) for each in CONDITIONS)
        )
    else:
        taken = harm.take_influence(own, blow.amount, frustration=softened)
    origin = "their own hand" if blow.source == target else blow.source
    lines = [f"{target} meets {blow.amount} {blow.kind} from {origin}."]
    if dents := blow.marks.get(wear.DENTED):
        lines.append(items.shatter(ledger, dents))
    told = [suffer(ledger, taken, " ".join(filter(None, lines)), follows=blow.roll)]
    told += _befall(blow, blow.details.get("mishap", ""), by)
    is_slain = "death" in blow.marks or not harm.room_for(derived(target, by).sheet, "wounds")
    defeats = not target.is_out and (
        is_slain or harm.is_defeated(derived(target, by), target.scene.kind)
    )
    with _noting(blow, told):
        _leave_marks(blow, target, is_out=defeats or target.is_out, by=by)
    if defeats:
        victor = on_stage().get(pk=blow.details.get("foe", blow.source_id))
        _defeat(target, victor, is_fatal=is_slain or blow.details.get("is_vicious", False), by=by)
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
    stroke, told = scenes.fumble(book, blow.amount, ""), []
    if with_destiny:
        ledger = Ledger.in_play(roller.character, by)
        is_moved, line = destiny.use_point(ledger, "spend", derived(roller, by), dice)
        text = f"{roller} spends Destiny on a fumble. {line}".strip()
        told.append(ledger.record("destiny", text, follows=blow.roll))
        if is_moved:
            stroke = scenes.fumble(book, blow.amount - 1, blow.details["make"])
    if stroke:
        announce(f"{roller} fumbles. {_filled(stroke.summary, stroke.dice, dice)}", by)
        told += _befall(blow, stroke.weapon, by)
    else:
        announce(f"{roller} recovers from the fumble.", by)
    with _noting(blow, told):
        mark(roller, [Mark(stroke.gives)] if stroke and stroke.gives else [], by)
    if stroke and stroke.hits_self:
        _hit_self(blow, by)
    blow.save(update_fields=["details"])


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


def _noting(blow: Blow, told: list[Event]) -> AbstractContextManager[Step]:
    """`told` are the answer's events. Undoing them offers the blow again."""
    blow.details["told"] = [str(each.pk) for each in told]
    return steps.noting(
        blow.target.scene,
        Step.Kind.ANSWER,
        blow=blow,
        # One that changes no number is undone by striking out its roll.
        event=next((each for each in told if each.changes), blow.roll),
        relies_on=[facts.fact(blow.target, "states", key) for key in blow.marks],
    )


def _leave_marks(blow: Blow, target: Participant, *, is_out: bool, by: Seat) -> None:
    book = rulebook(by.campaign)
    states = [key for key in blow.marks if key in book.situations and key not in book.holds]
    mark(target, [Mark(key, blow.marks[key]) for key in states], by)
    if is_out:
        holds.part_with(target, by)
        return
    for hold in (book.holds[key] for key in blow.marks if key in book.holds):
        if not (hold.needs_holder and blow.source.is_out):
            holds.take(blow.source, holds.Grip(hold.slug, target, blow.details["arm"]), by)
            announce(f"{target} is {hold.name.lower()} by {blow.source}.", by)


def _befall(blow: Blow, mishap: str, by: Seat) -> list[Event]:
    """What becomes of the weapon that made the attack."""
    if not mishap:
        return []
    ledger = Ledger.of(blow.source.character, by)
    text = items.befall(ledger, blow.details["arm"].partition("/")[0], mishap)
    return [ledger.record("gear", text, for_player=False, follows=blow.roll)] if text else []


def _hit_self(fumble: Blow, by: Seat) -> None:
    roller, amount = fumble.target, fumble.details["own_blood"]
    if not (amount or roller.character.is_hidden):
        announce(f"It does {roller} no harm.", by)
        return
    Blow.objects.create(
        roll=fumble.roll,
        source=roller,
        target=roller,
        kind=Blow.Kind.DAMAGE,
        amount=amount,
        details={"foe": fumble.details["foe"]},
    )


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
    turns.leave(loser, by)


def _hearten(roller: Participant, stroke: Stroke, by: Seat) -> None:
    mark(roller, [Mark(stroke.gives)] * bool(stroke.gives), by)
    for each in roller.scene.participants.exclude(pk=roller.pk) if stroke.allies else ():
        if each.is_allied_with(roller):
            mark(each, [Mark(stroke.allies)], by)


def _filled(text: str, written: str, dice: Dice) -> str:
    return text.replace("{amount}", str(throw(read_sum(written), dice).total)) if written else text
