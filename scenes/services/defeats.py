"""Being defeated, and what the victor makes of it."""

from django.db import transaction

from campaigns.models import Seat
from campaigns.problems import Refusal
from dice.core.source import Dice, fair
from rules.sifrp import scenes
from rules.sifrp.catalog.scenes import Defeat
from rules.store import rulebook
from scenes.models import Blow, Participant
from scenes.services import turns
from scenes.services.common import afresh, announce, on_stage


def defeat(loser: Participant, blow: Blow, *, is_fatal: bool, by: Seat) -> None:
    """Someone who falls to their own fumble is beaten by the foe whom they attacked."""
    book = rulebook(by.campaign)
    victor = loser.victor = on_stage().get(pk=blow.details.get("foe", blow.source_id))
    if blow.kind == Blow.Kind.INFLUENCE:
        technique = book.techniques[blow.details["technique"]]
        loser.outcome = f"Won with {technique}. {technique.summary}"
    elif is_fatal:
        death = next(each for each in book.defeats.values() if each.is_fatal)
        loser.outcome = f"{loser} {death.summary}."
    announce(f"{victor} defeats {loser}. {loser.outcome or 'The victor chooses their fate.'}", by)
    turns.leave(loser, by)


@transaction.atomic
def choose_outcome(loser: Participant, outcome: Defeat, *, by: Seat, dice: Dice = fair) -> None:
    loser = afresh(loser, by)
    if not loser.victor or loser.outcome:
        raise Refusal(f"{loser}’s fate is not open to choose.")
    loser.outcome = f"{loser} {scenes.told(outcome, dice)}."
    loser.save()
    announce(loser.outcome, by)
