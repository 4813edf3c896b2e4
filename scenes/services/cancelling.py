"""Destiny used against what another participant has just done."""

from campaigns.models import Event, Seat
from campaigns.models.events import EventQuerySet
from campaigns.old import Change
from campaigns.problems import Refusal
from characters.ledger import Ledger
from characters.models import Character
from characters.services.play import change_others_roll, change_roll
from dice.core.source import Dice
from scenes.models import Participant, Step
from scenes.services import steps, turns

COLUMNS = {"spend": "destiny_spent", "burn": "destiny_burned"}
TOO_LATE = "It is too late to undo that point: play has gone on from it."


def latest_success(of: Participant, by: Seat) -> Event:
    for roll in change_roll.latest_rolls(of.character, _known(of, by))[::-1]:
        # Of a hidden character's rolls, the table knows only those that were aimed at someone.
        if roll.details["roll"]["degrees"] and (of.is_open_to(by) or roll.details["opponent"]):
            return roll
    raise Refusal(f"{of}’s latest roll is not a success.")


def latest_point(of: Participant, how: str, by: Seat) -> Event:
    """The latest that they have spent, or burned, since time last passed."""
    known = _known(of, by).in_force()
    since = known.filter(kind="time").values_list("number", flat=True).first() or 0
    used = known.filter(
        subject=of.character, number__gt=since, changes__contains=[{"key": COLUMNS[how]}]
    )
    point = used.filter(kind__in=("destiny", "consequence")).first()
    cancelled = Event.objects.in_force().filter(campaign=by.campaign_id, number__gt=since)
    if not point or cancelled.filter(details__cancels=str(point.pk), details__holds=True).exists():
        raise Refusal(f"{of} has {'burned' if how == 'burn' else 'spent'} no point to undo.")
    if not (point.is_roll or point.details.get("holds")):
        raise Refusal(TOO_LATE)
    return point


def cancel(point: Event, user: Participant, event: Event, by: Seat, dice: Dice) -> None:
    """What the point bought goes, and the point stays paid. `event` is the cancelling."""
    rolls = Event.objects.filter(action=point.action, details__has_key="volley")
    if roll := point if point.is_roll else rolls.first():
        everything = Event.objects.filter(campaign=by.campaign_id)
        if roll not in change_roll.latest_rolls(Character.objects.get(events=roll), everything):
            raise Refusal(TOO_LATE)
        change_others_roll.without_destiny(roll, by=by, dice=dice)
        return
    bought = [*point.followers.in_force(), point]
    noted = user.scene.steps.filter(kind=Step.Kind.SHEET, event__in=bought).reverse()
    if any(map(steps.is_built_on, noted)):
        raise Refusal(TOO_LATE)
    for each in bought:
        _take_back(each, event, by)
    with steps.noting(user.scene, Step.Kind.SHEET, actor=user, event=event):
        for step in noted:
            steps.restore(step)
    turns.carry_on(user.scene, by)


def _take_back(bought: Event, cancelling: Event, by: Seat) -> None:
    assert bought.subject
    ledger = Ledger.of(bought.subject, by)
    for change in (Change(**each) for each in reversed(bought.changes)):
        if not change.key.startswith("destiny"):
            ledger.undo(change)
    if ledger.changes:
        text = f"{bought.subject} is as before that point of Destiny."
        ledger.record("harm", text, for_player=False, follows=cancelling)


def _known(of: Participant, by: Seat) -> EventQuerySet:
    """A hidden participant's events are secret, but what they do in the scene is announced."""
    if of.character.is_hidden:
        return Event.objects.filter(campaign=by.campaign_id)
    return Event.objects.seen_by(by)
