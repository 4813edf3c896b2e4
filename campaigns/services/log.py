"""Writing to a campaign's log."""

from collections.abc import Iterable
from typing import Any
from uuid import UUID, uuid4

from django.db.models import QuerySet, Subquery
from django.utils import timezone

from campaigns import actions
from campaigns.actions import lock, one_action
from campaigns.events import Note, NumbersWithheld
from campaigns.log import folding, search_text
from campaigns.models import Audience, Campaign, Event, Role, ScenePart, Seat, Subject
from campaigns.models.queries import built_once
from campaigns.models.subjects import NOT_YET_IN_PLAY
from campaigns.payloads import ChangeLine, Payload
from campaigns.problems import Refusal


def record(
    by: Seat,
    payload: Payload,
    text: str,
    *,
    subject: Subject | None = None,
    for_player: bool = False,
    audience: str = Audience.PUBLIC,
    confidant: Seat | None = None,
    note: str = "",
    lines: Iterable[ChangeLine] = (),
    follows: Event | None = None,
    undoes: Event | None = None,
    target: Subject | None = None,
    helper: Subject | None = None,
    pk: UUID | None = None,
    scene_part: ScenePart = ScenePart.ORDINARY,
    scene_name: str = "",
    has_no_numbers: bool = False,
) -> Event:
    """Append an event. The caller holds the lock, which keeps numbers in the order of commits.

    `for_player` marks an act that is the subject's player's own, so that the log says when
    the Narrator did it for them. `confidant` sees a private event in place of that player.
    `pk` is for a roll whose outcome is entered in the ledger before the roll is logged.
    `scene_name` is for the start of a scene.
    `has_no_numbers` says of this text and note what `Payload.has_no_numbers` says of a kind.
    """
    subject, action, pk = subject and subject.in_full(), actions.current(), pk or uuid4()
    player = subject.player if subject and by.is_narrator else None
    scene = pk if scene_part == ScenePart.START else None
    if not scene:
        is_of_scenes = bool(payload.in_scene or scene_part)
        scene, scene_name = _filed_under(action, follows or undoes, is_of_scenes, by)
    if undoes:  # For all who saw that, though the character may be hidden or handed over since.
        audience, confidant = undoes.audience, undoes.confidant
    elif audience == Audience.SECRET and not by.is_narrator:
        raise Refusal("Only the Narrator can do that in secret.")
    elif subject and not subject.is_open:
        may_tell = subject.is_known and audience == Audience.PUBLIC
        if may_tell and (has_no_numbers or payload.has_no_numbers):
            lines = ()
        else:
            audience = Audience.SECRET
            # A scene has its own lines for what a foe does, and a second try is no news.
            if may_tell and not scene and not (follows and follows.kind == payload.kind):
                _tell_without_numbers(payload, subject, target, by)
    else:
        confidant = confidant or (player if by.is_narrator else by)
    month, last = _month_and_last_number(by.campaign_id).get()
    is_of_a_draft = subject and subject.state in NOT_YET_IN_PLAY
    name, house, emblem = _as_shown(subject, undoes)
    event = Event.objects.create(
        pk=pk,
        campaign_id=by.campaign_id,
        number=(last or 0) + 1,
        at=timezone.now(),
        month=month,
        action=action.id,
        batch=action.batch,
        can_be_undone=not (payload.why_permanent or is_of_a_draft),
        kind=payload.kind,
        topic=payload.topic.key,
        seat=by,
        seat_name=by.name,
        on_behalf_of=player.name if player and for_player else "",
        subject=subject,
        subject_name=name,
        house_id=house,
        emblem=emblem,
        target=target,
        helper=helper,
        audience=audience,
        confidant=confidant if audience == Audience.PRIVATE else None,
        text=text,
        note=note,
        changes=[each.model_dump() for each in lines if each.is_change],
        details=payload.model_dump(mode="json"),
        follows_id=follows.pk
        if follows
        else action.outcome_of
        if action.outcome_of != pk
        else None,
        undoes=undoes,
        scene_id=scene,
        scene_name=scene_name,
        scene_part=scene_part if scene else ScenePart.ORDINARY,
    )
    search_text.write(event)
    actions.note_event(pk)
    return event


def a_narrator(by: Seat) -> Seat:
    """To write a secret line: a player's action can set off what only the Narrator may know."""
    if by.is_narrator:
        return by
    return Seat.objects.filter(campaign=by.campaign_id, role=Role.NARRATOR, left_at=None)[0]


@one_action()
def write_note(text: str, audience: str, *, by: Seat) -> Event:
    lock(by)
    return record(by, Note(), text, audience=audience)


@built_once
def _month_and_last_number(campaign: UUID) -> QuerySet[Campaign, Any]:
    latest = Subquery(Event.objects.filter(campaign=campaign).values("number")[:1])
    return Campaign.objects.filter(pk=campaign).values_list("month", latest)


def _tell_without_numbers(
    payload: Payload, subject: Subject, target: Subject | None, by: Seat
) -> None:
    against = target.name if target and target.is_known else ""
    if text := payload.without_numbers(subject.name, against):
        with actions.outcome_of(None):  # It stays true if the roll is changed.
            record(by, NumbersWithheld(), text, subject=subject)


def _filed_under(
    action: actions.Action, earlier: Event | None, is_of_scenes: bool, by: Seat
) -> tuple[UUID | None, str]:
    """The start and the name of the scene, battle or tourney that a new event belongs to."""
    if action.filed_under:
        return action.filed_under
    # Undoing a start is news of its own.
    start = earlier.scene_id if earlier and earlier.scene_part != ScenePart.START else None
    if earlier and start and (folding.is_under_way(start) or folding.runs_beside_scenes(start)):
        return start, earlier.scene_name
    if is_of_scenes or start:
        return folding.scene_under_way(by.campaign_id, action.id)
    return None, ""


def _as_shown(
    subject: Subject | None, undoes: Event | None
) -> tuple[str, UUID | None, dict[str, Any]]:
    """Its name, house and emblem. An undo tells nothing new of one that is hidden by now."""
    if not subject:
        return "", None, {}
    if undoes and not subject.is_known:
        return undoes.subject_name, undoes.house_id, undoes.emblem
    return subject.name, subject.house_in_the_log, subject.emblem
