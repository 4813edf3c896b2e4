"""Destiny used against what another participant has just done."""

from itertools import groupby
from operator import attrgetter

from campaigns import ledger
from campaigns.events import Harmed
from campaigns.ledger.rows import ROW_KINDS, RowKind
from campaigns.models import Change, ChangeType, Event, ScenePart, Seat
from campaigns.models.events import EventQuerySet
from campaigns.problems import Refusal
from campaigns.undo.dependants import is_built_on
from characters.events.play import DestinyUsed, TestRolled
from characters.ledger import Ledger
from characters.models import Character
from characters.services.play import change_roll
from scenes.models import Participant, Scene
from scenes.services import defeats, sides, turns
from scenes.services.common import announce

COLUMNS = {"spend": "destiny_spent", "burn": "destiny_burned"}
TOO_LATE = "It is too late to cancel that Destiny Point: later actions depend on it."


def latest_success(of: Participant, by: Seat) -> Event:
    for roll in change_roll.latest_rolls(of.character, _known(of, by))[::-1]:
        # Of a hidden character's rolls, the players know only those that were aimed at someone.
        if roll.payload_as(TestRolled).roll.degrees and (of.is_open_to(by) or roll.target_id):
            return roll
    raise Refusal(f"{of}’s latest roll is not a success.")


def latest_point(of: Participant, how: str, by: Seat) -> Event:
    """The latest that they have spent, or burned, since time last passed."""
    known = _known(of, by).in_force()
    since = change_roll.time_passed(known).values_list("number", flat=True).first() or 0
    used = known.filter(
        subject=of.character, number__gt=since, changes__contains=[{"key": COLUMNS[how]}]
    )
    point = used.filter(kind__in=(DestinyUsed.kind, TestRolled.kind)).first()
    cancelling = Event.objects.in_force().filter(kind=DestinyUsed.kind, details__holds=True)
    if not point or cancelling.filter(follows=point).exists():
        raise Refusal(
            f"{of} has {'burned' if how == 'burn' else 'spent'} no Destiny Point to cancel."
        )
    # One that softened a fumble follows its roll.
    is_answer = point.follows and point.follows.is_roll
    if not point.is_roll and (is_answer or not point.payload_as(DestinyUsed).holds):
        raise Refusal(TOO_LATE)
    return point


def roll_changed_by(point: Event) -> Event | None:
    """The one that it was paid for, or the one that it made of someone else's."""
    rolls = Event.objects.filter(action=point.action, kind=TestRolled.kind)
    if roll := rolls.filter(number__gte=point.number).last():
        everything = Event.objects.filter(campaign=point.campaign_id)
        if roll not in change_roll.latest_rolls(Character.objects.get(events=roll), everything):
            raise Refusal(TOO_LATE)
    return roll


def cancel(point: Event, scene: Scene, by: Seat) -> None:
    """What the point bought goes, and the point stays paid.

    It is an action in play and no undo: it writes the opposite changes, so it can be undone itself.
    """
    bought = list(point.outcome.filter(undone_by=None).exclude(type=ChangeType.RELIANCE))
    if is_built_on(bought):
        raise Refusal(TOO_LATE)
    was_out = {each for each in sides.everyone(scene) if each.is_out}
    for (name, pk), group in groupby(reversed(bought), attrgetter("row")):
        _write_opposite(ROW_KINDS[name], pk, list(group), by)
    for each in sides.everyone(scene):
        if each.is_out != (each in was_out):
            announce(
                f"{each} is {'out of' if each.is_out else 'back in'} the {scene.kind}.",
                by,
                ScenePart.RESULT,
            )
        defeats.follow_sheet(each.character, by)
    turns.carry_on(scene, by)


def _write_opposite(kind: RowKind, pk: str, changes: list[Change], by: Seat) -> None:
    """A row's values are saved together, since its constraints tie one to another."""
    row = kind.find(pk) or kind.model(pk=pk)
    if changes[-1].adds_row:
        ledger.delete(row, by=by)
        return
    sheet = Ledger(row, by) if isinstance(row, Character) else None
    for each in changes:
        if each.removes_row:
            for key, value in (each.before or {}).items():
                kind.set(row, key, value)
        elif sheet and each.key in Ledger.NUMBERS:
            sheet.add(each.key, max(-each.difference, -kind.get(row, each.key)))
        elif kind.get(row, each.key) == each.after:  # A turn may have ended it since.
            kind.set(row, each.key, each.before)
    if sheet and sheet.lines:
        sheet.record(
            Harmed(), f"The effect of a Destiny Point on {row} is cancelled.", for_player=False
        )
    else:
        ledger.save(row, by=by)


def _known(of: Participant, by: Seat) -> EventQuerySet:
    """A hidden participant's events are secret, but what they do in the scene is announced."""
    if not of.character.is_open:
        return Event.objects.filter(campaign=by.campaign_id)
    return Event.objects.seen_by(by)
