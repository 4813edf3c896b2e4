"""What every change to a battle's hosts starts and ends with."""

from uuid import uuid4

from django.db.models import QuerySet

from battles.events import InBattle
from battles.models import Battle, Step
from battles.setup.events import BattleSetUp
from campaigns import ledger
from campaigns.actions import filed_under, lock
from campaigns.models import Audience, Event, Seat
from campaigns.payloads import Payload
from campaigns.problems import Refusal
from campaigns.services.log import record


def open_battle(battle: Battle, by: Seat) -> None:
    """Takes the lock. For what may also be done once the battle is under way."""
    lock(by)
    battle.refresh_from_db()
    if battle.is_fought:
        raise Refusal("The battle is over.")


def open_setup(battle: Battle, by: Seat) -> None:
    open_battle(battle, by)
    if battle.step != Step.SETUP:
        raise Refusal("The battle has already begun.")


def tell(battle: Battle, text: str, by: Seat, *, is_secret: bool = False) -> None:
    if battle.step == Step.SETUP:
        count_edit(battle, by)
        tell_of_setup(battle, text, by)
        return
    ledger.relies_on(battle, "start", by=by)
    with battle.in_the_log():
        record(by, InBattle(), text, audience=Audience.SECRET if is_secret else Audience.PUBLIC)


def count_edit(battle: Battle, by: Seat) -> None:
    battle.edits += 1
    ledger.save(battle, "edits", by=by)


def tell_of_setup(battle: Battle, text: str, by: Seat, *, follows: Event | None = None) -> None:
    record_folded(battle, BattleSetUp(battle=battle.pk), "Setting up", text, by, follows=follows)


def record_folded(
    battle: Battle,
    payload: Payload,
    heading: str,
    text: str,
    by: Seat,
    *,
    follows: Event | None = None,
) -> None:
    """A setup takes many small secret steps. The log folds those of one kind into one entry."""
    pk, first = uuid4(), events_of(battle, payload.kind).last()
    with filed_under(first.pk if first else pk, f"{heading}: {battle}"):
        record(by, payload, text, audience=Audience.SECRET, follows=follows, pk=pk)


def events_of(battle: Battle, kind: str) -> QuerySet[Event]:
    """Of a kind whose payload names its battle."""
    found = Event.objects.filter(campaign=battle.campaign_id, kind=kind)
    return found.filter(details__battle=str(battle.pk))
