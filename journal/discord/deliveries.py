"""Taking a webhook's next message, and noting what came of it: a short transaction each.

Between the two, a lease on the row keeps other processes off. Unlike a lock, it needs no
connection, and outlasts a restart of PostgreSQL.
"""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from uuid import UUID, uuid4

from django.db import transaction
from django.db.models import Q
from django.db.models.functions import Now

from campaigns.live import edits
from journal.discord import addresses, news
from journal.discord.answers import Answer, Result
from journal.discord.markup import bold
from journal.models import PostedEvent, Webhook

TAG = "discord"  # For the Narrator's open pages, and for each process's sender.
STOPPED = "discord-stopped"  # For a page that shows only that.
LEASE = timedelta(seconds=20)  # Twice a request's time limit.
PAUSE_SECONDS = 1  # Between messages, so that a burst is joined into few.
LONGEST_BACK_OFF_SECONDS = 5 * 60
IDLE_SECONDS = 10 * 60  # An event ends this wait at once.


@dataclass(frozen=True)
class Delivery:
    hook: UUID
    lease: UUID
    address: str = field(repr=False)
    message: news.Message
    is_test: bool


def campaigns_that_post() -> set[UUID]:
    return set(Webhook.objects.filter(is_stopped=False).values_list("campaign", flat=True))


def announce(campaign: UUID, tag: str = TAG) -> None:
    edits.send(edits.Edit(campaign, tag, is_public=False))


@transaction.atomic
def take(campaign: UUID) -> Delivery | float | None:
    """What to send now; or the seconds until there may be something; or None, for no webhook."""
    if not (found := _locked(campaign=campaign, is_stopped=False)):
        return None
    hook, now = found
    if hook.campaign.is_archived:
        return IDLE_SECONDS
    waits = [each for each in (hook.leased_until, hook.limited_until, hook.retry_at) if each]
    if (until := max(waits, default=now)) > now:
        return (until - now).total_seconds()
    is_test = hook.test == Webhook.Test.WAITING
    if is_test:
        text = f"This is a test. {bold(hook.campaign.name)} can post in this channel."
        message = news.Message(hook.cursor, text)
    else:
        message = news.next_message(hook, now)
    if not message.text:
        if message.cursor == hook.cursor and not (hook.rest or hook.failures):
            return IDLE_SECONDS
        _save(hook, cursor=message.cursor, rest=[], failures=0)
        if hook.failures:
            announce(campaign)
        return 0.0
    lease = uuid4()
    _save(hook, lease=lease, leased_until=now + LEASE)
    return Delivery(hook.pk, lease, hook.address, message, is_test)


def settle(delivery: Delivery, answer: Answer) -> None:
    """Doing it twice does no harm, so it can be tried again after an error."""
    if answer.is_global:
        until = Now() + timedelta(seconds=answer.wait)
        Webhook.objects.filter(
            Q(limited_until=None) | Q(limited_until__lt=until),
            address__startswith=f"{addresses.origin_of(delivery.address)}/",
        ).update(limited_until=until)
    with transaction.atomic():
        if found := _locked(pk=delivery.hook, lease=delivery.lease):
            hook, now = found
            _save(hook, **_outcome(hook, delivery, answer, now))
            announce(hook.campaign_id)
            if answer.result == Result.STOPPED:
                announce(hook.campaign_id, STOPPED)


def _outcome(hook: Webhook, delivery: Delivery, answer: Answer, now: datetime) -> dict[str, object]:
    result, pause = answer.result, timedelta(seconds=max(answer.wait, PAUSE_SECONDS))
    new: dict[str, object] = {"lease": None, "leased_until": None, "retry_at": None, "failures": 0}
    new["limited_until"] = max(now + pause, hook.limited_until or now)
    if result == Result.POSTED:
        new["posted_at"] = now
    else:
        new |= {"failure": answer.why, "failed_at": now, "is_stopped": result == Result.STOPPED}
    if delivery.is_test:
        if result != Result.LIMITED:
            test = Webhook.Test.POSTED if result == Result.POSTED else Webhook.Test.FAILED
            new |= {"test": test, "tested_at": now}
    elif result == Result.FAILED:
        seconds = min(2 ** (hook.failures + 1), LONGEST_BACK_OFF_SECONDS)
        new["failures"] = hook.failures + 1
        if hook.test != Webhook.Test.WAITING:
            new["retry_at"] = now + timedelta(seconds=seconds)
    elif result == Result.REFUSED and len(delivery.message.events) > 1:
        new["separate_until"] = delivery.message.cursor  # To lose only the event at fault.
    elif result in (Result.POSTED, Result.REFUSED):
        new |= _moved_on(hook, delivery.message, was_posted=result == Result.POSTED)
    return new


def _moved_on(hook: Webhook, message: news.Message, *, was_posted: bool) -> dict[str, object]:
    if was_posted or message.rest:
        PostedEvent.objects.bulk_create(PostedEvent(webhook=hook, number=n) for n in message.events)
    turn = message.turn or hook.last_turn
    return {"cursor": message.cursor, "rest": message.rest, "last_turn": turn}


def _locked(**which: object) -> tuple[Webhook, datetime] | None:
    """With the time by the database's clock, on which several machines agree."""
    hooks = Webhook.objects.select_for_update(of=["self"], no_key=True).select_related("campaign")
    hook = hooks.annotate(now=Now()).filter(**which).first()
    return (hook, hook.now) if hook else None


def _save(hook: Webhook, **columns: object) -> None:
    """Never the address, since PostgreSQL logs a statement that fails."""
    Webhook.objects.filter(pk=hook.pk).update(**columns)
