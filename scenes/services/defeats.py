"""Being defeated, and what the victor makes of it."""

from campaigns.actions import one_action
from campaigns.models import Event, Seat
from campaigns.problems import Refusal
from characters.ledger import Ledger
from characters.models import Character
from characters.services.play.harm_and_healing import suffer
from dice.core.source import Dice, fair
from rules.sifrp.catalog.scenes import Defeat
from rules.sifrp.character.derived import Derived
from rules.sifrp.combat import harm, turns_and_criticals
from rules.store import rulebook
from scenes.models import Blow, Participant, Step
from scenes.services import holds, sides, steps, turns
from scenes.services.acts import part_of
from scenes.services.common import afresh, announce, derived, on_stage


def defeat(loser: Participant, blow: Blow, *, is_fatal: bool, by: Seat) -> None:
    """Someone who falls to their own fumble is beaten by the foe whom they attacked."""
    book = rulebook(by.campaign)
    loser.is_defeated, loser.outcome = True, ""
    victor = loser.victor = on_stage().get(pk=blow.details.get("foe", blow.source_id))
    if blow.kind == Blow.Kind.INFLUENCE:
        technique = book.techniques[blow.details["technique"]]
        loser.outcome = f"Won with {technique}. {technique.summary}"
    elif is_fatal:
        loser.outcome = _slain(loser, by)
    announce(f"{victor} defeats {loser}. {loser.outcome or 'The victor chooses their fate.'}", by)
    turns.leave(loser, by)


def is_down(own: Derived, kind: str) -> bool:
    """Whether the sheet says that they cannot go on in a scene of this kind."""
    return harm.is_dead(own.sheet) or harm.is_defeated(own, kind)


def follow_sheet(
    character: Character, event: Event | None, by: Seat, victor: Participant | None = None
) -> None:
    """Defeats a participant whose sheet `event` has left defeated, or brings a healed one back."""
    if not (part := part_of(character)):
        return
    own = derived(part, by)
    if not part.character.in_play or is_down(own, part.scene.kind):
        if not part.is_out:
            _fall(part, own, event, victor, by)
    elif part.is_defeated:
        with steps.noting(part.scene, Step.Kind.SHEET, actor=part, event=event):
            part.is_out, part.is_defeated, part.victor, part.outcome = False, False, None, ""
            part.save()
        announce(f"{part} is back in the {part.scene.kind}.", by)
        turns.carry_on(part.scene, by)


@one_action()
def declare(
    loser: Participant, *, victor: Participant | None = None, follows: Event | None = None, by: Seat
) -> None:
    """It takes the last of their Health or Composure, so that the sheet says the same."""
    loser = afresh(loser, by)
    if loser.is_out:
        raise Refusal(f"{loser} is out of this {loser.scene.kind} already.")
    own = derived(loser, by)
    lost = {"damage": own.health.value - own.sheet.damage}
    if not loser.scene.is_fight:
        lost = {"influence": own.composure.value - own.sheet.influence}
    text = f"{loser} has no {'Health' if loser.scene.is_fight else 'Composure'} left."
    event = suffer(Ledger.in_play(loser.character, by), lost, text, follows=follows)
    follow_sheet(loser.character, event, by, victor)


def _fall(
    loser: Participant, own: Derived, event: Event | None, victor: Participant | None, by: Seat
) -> None:
    """With no victor named, a foe whose turn it is has won. Otherwise the Narrator chooses."""
    scene = loser.scene
    acting = (each for each in sides.foes(loser, sides.everyone(scene)) if each.has_turn)
    with steps.noting(scene, Step.Kind.SHEET, actor=loser, event=event):
        holds.part_with(loser, by)
        loser.is_out, loser.is_defeated, loser.outcome = True, loser.character.in_play, ""
        if loser.is_defeated:
            loser.victor = victor or next(acting, None)
            if harm.is_dead(own.sheet):
                loser.outcome = _slain(loser, by)
            elif not scene.is_fight:
                loser.outcome = f"{loser} has lost the intrigue."
        loser.save()
    if not loser.is_defeated:
        announce(f"{loser} is out of the {scene.kind}.", by)
    else:
        who = f"{loser.victor} defeats {loser}." if loser.victor else f"{loser} is defeated."
        announce(f"{who} {loser.outcome}".strip(), by)
    turns.leave(loser, by)


def _slain(loser: Participant, by: Seat) -> str:
    death = next(each for each in rulebook(by.campaign).defeats.values() if each.is_fatal)
    return f"{loser} {death.summary}."


@one_action()
def choose_outcome(loser: Participant, outcome: Defeat, *, by: Seat, dice: Dice = fair) -> None:
    loser = afresh(loser, by)
    if not loser.is_defeated or loser.outcome:
        raise Refusal(f"{loser}’s fate is not open to choose.")
    loser.outcome = f"{loser} {turns_and_criticals.told(outcome, dice)}."
    loser.save()
    announce(loser.outcome, by)
