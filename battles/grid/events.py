"""The log's lines for what the Narrator does to the field."""

from uuid import UUID, uuid4

from django.db.models import QuerySet

from battles.events import BATTLES
from battles.models import Battle, Step
from campaigns import ledger
from campaigns.actions import filed_under
from campaigns.models import Audience, Event, ScenePart, Seat
from campaigns.payloads import Payload
from campaigns.services.log import record


class FieldChanged(Payload, kind="battle-field"):
    topic = BATTLES

    battle: UUID
    is_paint: bool = False


def tell(
    battle: Battle, text: str, *, is_secret: bool = False, is_paint: bool = False, by: Seat
) -> Event:
    payload, text = FieldChanged(battle=battle.pk, is_paint=is_paint), f"{text}."
    if battle.step == Step.SETUP:
        battle.edits += 1
        ledger.save(battle, "edits", by=by)
        # A map takes dozens of strokes, which the log folds into one entry.
        pk, first = uuid4(), _events(battle).last()
        with filed_under(first.pk if first else pk, f"The field: {battle}"):
            return record(by, payload, text, audience=Audience.SECRET, pk=pk)
    ledger.relies_on(battle, "start", by=by)
    with battle.in_the_log():
        return record(
            by,
            payload,
            text,
            audience=Audience.SECRET if is_secret else Audience.PUBLIC,
            scene_part=ScenePart.TURN if is_paint and battle.start_id else ScenePart.ORDINARY,
        )


def last_stroke(battle: Battle) -> Event | None:
    """What was painted before the battle began could be undone only with its beginning."""
    found = _events(battle).filter(undone_by=None, details__is_paint=True)
    return (found.filter(scene=battle.start_id) if battle.start_id else found).first()


def _events(battle: Battle) -> QuerySet[Event]:
    found = Event.objects.filter(campaign=battle.campaign_id, kind=FieldChanged.kind)
    return found.filter(details__battle=str(battle.pk))
