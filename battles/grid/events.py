"""The log's lines for what the Narrator does to the field."""

from uuid import UUID

from battles.events import BATTLES
from battles.models import Battle, Step
from battles.setup import editing
from campaigns import ledger
from campaigns.models import Audience, Event, ScenePart, Seat
from campaigns.payloads import Payload
from campaigns.services.log import record


class FieldChanged(Payload, kind="battle-field"):
    topic = BATTLES

    battle: UUID
    is_paint: bool = False


def tell(
    battle: Battle, text: str, *, is_secret: bool = False, is_paint: bool = False, by: Seat
) -> None:
    payload, text = FieldChanged(battle=battle.pk, is_paint=is_paint), f"{text}."
    if battle.step == Step.SETUP:
        editing.count_edit(battle, by)
        editing.record_folded(battle, payload, "The field", text, by)
        return
    ledger.relies_on(battle, "start", by=by)
    with battle.in_the_log():
        record(
            by,
            payload,
            text,
            audience=Audience.SECRET if is_secret else Audience.PUBLIC,
            scene_part=ScenePart.TURN if is_paint and battle.start_id else ScenePart.ORDINARY,
        )


def last_stroke(battle: Battle) -> Event | None:
    """What was painted before the battle began could be undone only with its beginning."""
    found = editing.events_of(battle, FieldChanged.kind)
    found = found.filter(undone_by=None, details__is_paint=True)
    return (found.filter(scene=battle.start_id) if battle.start_id else found).first()
