"""How a blow's target answers it, and how a fumble is suffered."""

from contextlib import AbstractContextManager

from campaigns.actions import one_action
from campaigns.models import Event, Seat
from campaigns.problems import Refusal
from characters.ledger import Ledger
from characters.services.gear import items
from characters.services.play import spending_destiny
from characters.services.play.harm_and_healing import suffer
from dice.core.source import Dice, fair
from rules.sifrp.combat import damage_responses, damaged_gear, turns_and_criticals
from rules.sifrp.combat.weapons_and_armor import weapon_of
from rules.store import rulebook
from scenes.models import Blow, Participant, Step
from scenes.services import defeats, facts, holds, steps
from scenes.services.common import afresh, announce, derived, mark


@one_action()
def answer(blow: Blow, *, softened: int = 0, wound: bool = False, by: Seat) -> None:
    """`softened` is the injuries, or the frustration, taken in its place."""
    target = _answering(blow, by)
    if blow.kind == Blow.Kind.FUMBLE:
        raise Refusal("A fumble is suffered, or softened with Destiny.")
    if wound and blow.kind != Blow.Kind.DAMAGE:
        raise Refusal("A wound can be taken only in place of damage.")
    if blow.kind == Blow.Kind.MISHAP:
        _remember(blow, _befall(blow, blow.details["mishap"], by))
        return
    ledger = Ledger.in_play(target.character, by)
    met = damage_responses.answer(derived(target, by), blow.hit, softened=softened, wound=wound)
    origin = "their own hand" if blow.source == target else blow.source
    what = f"{blow.amount} {blow.kind}" if blow.amount else f"no {blow.kind}"
    text = f"{target} takes {what} from {origin}."
    if dents := blow.marks.get(damaged_gear.DENTED):
        text = f"{text} {items.shatter(ledger, dents)}".strip()
    told = [suffer(ledger, met.taken, text, follows=blow.roll)]
    told += _befall(blow, blow.details.get("mishap", ""), by)
    falls = blow.details["defeats"] = met.defeats and not target.is_out
    with _noting(blow, told):
        _leave_marks(blow, target, is_out=falls or target.is_out, by=by)
    if falls:
        defeats.defeat(target, blow, is_fatal=met.is_fatal, by=by)
    elif target.character.is_hidden and not target.is_out:
        announce(f"{target} is still in the {target.scene.kind}.", by)


@one_action()
def suffer_fumble(blow: Blow, *, with_destiny: bool, by: Seat, dice: Dice = fair) -> None:
    """A spent point of Destiny moves it one row up the table."""
    roller, book = _answering(blow, by), rulebook(by.campaign)
    if blow.kind != Blow.Kind.FUMBLE:
        raise Refusal("That is not a fumble.")
    critical_or_fumble, told = turns_and_criticals.fumble(book, blow.amount, ""), []
    if with_destiny:
        ledger = Ledger.in_play(roller.character, by)
        is_moved, line = spending_destiny.use_point(ledger, "spend", derived(roller, by), dice)
        text = f"{roller} spends Destiny on a fumble. {line}".strip()
        told.append(ledger.record("destiny", text, follows=blow.roll))
        if is_moved:
            critical_or_fumble = turns_and_criticals.fumble(
                book, blow.amount - 1, blow.details["make"]
            )
    if not critical_or_fumble:
        announce(f"{roller} recovers from the fumble.", by)
        _remember(blow, told)
        return
    announce(f"{roller} fumbles. {turns_and_criticals.told(critical_or_fumble, dice)}", by)
    told += _befall(blow, critical_or_fumble.weapon, by)
    with _noting(blow, told):
        if critical_or_fumble.gives:
            mark(roller, {critical_or_fumble.gives: 1}, by)
    if critical_or_fumble.hits_self:
        _hit_self(blow, by)


@one_action()
def set_aside(blow: Blow, *, by: Seat) -> None:
    _answering(blow, by)
    announce(f"The Narrator sets aside {blow.source}’s {blow.kind}.", by)


def _answering(blow: Blow, by: Seat) -> Participant:
    target = afresh(blow.target, by)
    if not Blow.objects.filter(pk=blow.pk, is_answered=False).update(is_answered=True):
        raise Refusal("That has been answered, or its roll has changed.")
    return target


def _remember(blow: Blow, told: list[Event]) -> None:
    """`told` are the answer's events. Undoing them offers the blow again."""
    blow.details["told"] = [str(each.pk) for each in told]
    blow.save(update_fields=["details"])


def _noting(blow: Blow, told: list[Event]) -> AbstractContextManager[Step]:
    _remember(blow, told)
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
    states = blow.marks.keys() & (book.situations.keys() - book.holds.keys())
    mark(target, {key: blow.marks[key] for key in states}, by)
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
    text = items.befall(ledger, weapon_of(blow.details["arm"]), mishap)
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
