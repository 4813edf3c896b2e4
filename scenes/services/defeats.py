"""Being defeated, and what the victor makes of it."""

from typing import Any

from campaigns import ledger
from campaigns.actions import one_action
from campaigns.models import ScenePart, Seat
from campaigns.problems import Refusal
from characters.ledger import Ledger
from characters.models import Character
from characters.services.play.harm_and_healing import suffer
from dice.core.source import Dice, fair
from rules.sifrp.catalog.scenes import Defeat
from rules.sifrp.character.derived import Derived
from rules.sifrp.combat import criticals, harm
from rules.store import rulebook
from scenes.models import Blow, Participant
from scenes.services import dispositions, holds, sides, turns
from scenes.services.common import announce, derived, locked, update
from scenes.services.rolling.acts import part_of

BACK_IN: dict[str, Any] = {"is_out": False, "is_defeated": False, "victor": None, "outcome": ""}


def defeat(loser: Participant, blow: Blow, *, is_fatal: bool, by: Seat) -> None:
    """Someone who falls to their own fumble is beaten by the foe whom they attacked."""
    victor, outcome = blow.foe or blow.source, ""
    if blow.kind == Blow.Kind.INFLUENCE:
        technique = rulebook(by.campaign).techniques[blow.technique]
        outcome = f"Won with {technique}: “{technique.summary}”"
        dispositions.follow_defeat(loser, victor, technique, by)
    elif is_fatal:
        outcome = _slain(loser, by)
    _put_down(loser, victor, outcome, by)
    _announce_defeat(loser, by)
    turns.leave(loser, by)


def is_down(own: Derived, kind: str) -> bool:
    """Whether the sheet says that they cannot go on in a scene of this kind."""
    return harm.is_dead(own.sheet) or harm.is_defeated(own, kind)


def follow_sheet(character: Character, by: Seat, victor: Participant | None = None) -> None:
    """Defeats a participant whose sheet says so, or brings a healed one back."""
    if not (part := part_of(character)):
        return
    own = derived(part, by)
    if not part.character.in_play or is_down(own, part.scene.kind):
        if not part.is_out:
            _fall(part, own, victor, by)
    elif part.is_defeated:
        update(part, by, **BACK_IN)
        announce(f"{part} is back in the {part.scene.kind}.", by, ScenePart.RESULT)
        turns.carry_on(part.scene, by)


@one_action()
def declare(loser: Participant, *, victor: Participant | None = None, by: Seat) -> None:
    """It takes the last of their Health or Composure, so that the sheet says the same."""
    loser = locked(loser, by)
    if loser.is_out:
        raise Refusal(f"{loser} is out of this {loser.scene.kind} already.")
    own = derived(loser, by)
    lost = {"damage": own.health.value - own.sheet.damage}
    if not loser.scene.is_fight:
        lost = {"influence": own.composure.value - own.sheet.influence}
    text = f"{loser} has no {'Health' if loser.scene.is_fight else 'Composure'} left."
    suffer(Ledger.in_play(loser.character, by), lost, text)
    follow_sheet(loser.character, by, victor)


def _fall(loser: Participant, own: Derived, victor: Participant | None, by: Seat) -> None:
    """With no victor named, a foe whose turn it is has won. Otherwise the Narrator chooses."""
    scene = loser.scene
    holds.part_with(loser, by)
    if loser.character.in_play:
        acting = (each for each in sides.foes(loser, sides.everyone(scene)) if each.has_turn)
        victor = victor or next(acting, None)
        outcome = "" if scene.is_fight else f"{loser} has lost the intrigue."
        _put_down(loser, victor, _slain(loser, by) if harm.is_dead(own.sheet) else outcome, by)
        _announce_defeat(loser, by)
    else:
        ledger.relies_on(loser.character, "state", by=by)
        announce(f"{loser} is out of the {scene.kind}.", by, ScenePart.RESULT)
    turns.leave(loser, by)


def _announce_defeat(loser: Participant, by: Seat) -> None:
    who = f"{loser.victor} defeats {loser}." if loser.victor else f"{loser} is defeated."
    announce(f"{who} {loser.outcome}".strip(), by, ScenePart.RESULT)


def _put_down(loser: Participant, victor: Participant | None, outcome: str, by: Seat) -> None:
    update(loser, by, is_out=True, is_defeated=True, victor=victor, outcome=outcome)
    causes = ["damage"] if loser.scene.is_fight else ["influence", "frustration"]
    if harm.is_dead(derived(loser, by).sheet):
        causes.append("wounds")
    ledger.relies_on(loser.character, *causes, by=by)


def _slain(loser: Participant, by: Seat) -> str:
    death = next(each for each in rulebook(by.campaign).defeats.values() if each.is_fatal)
    return _fate(loser, death, fair)


def _fate(loser: Participant, outcome: Defeat, dice: Dice) -> str:
    if outcome.is_fatal and loser.character.beast:  # It has no Destiny to burn.
        return f"{loser} is killed."
    return f"{loser} {criticals.described(outcome, dice)}."


@one_action()
def choose_outcome(loser: Participant, outcome: Defeat, *, by: Seat, dice: Dice = fair) -> None:
    loser = locked(loser, by)
    if not loser.is_defeated or loser.outcome:
        raise Refusal(f"{loser} is not defeated, or the winner has already chosen what happens.")
    if loser.scene.is_sporting and not outcome.is_sporting:
        raise Refusal("This fight is for sport. The defeated can only be knocked out.")
    if outcome.needs_person and loser.character.beast:
        raise Refusal(f"{loser} is a beast. Choose something else.")
    settle(loser, _fate(loser, outcome, dice), by)
    announce(loser.outcome, by, ScenePart.RESULT)


def settle(loser: Participant, outcome: str, by: Seat) -> None:
    ledger.relies_on(loser, "is_defeated", by=by)
    update(loser, by, outcome=outcome)
