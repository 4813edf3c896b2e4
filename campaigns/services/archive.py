"""Putting away a character, a house or the whole campaign, and bringing it back."""

from contextlib import suppress

from django.db import IntegrityError, transaction

from campaigns import kinds
from campaigns import ledger as rows
from campaigns.actions import lock, one_action
from campaigns.events import Archived, Restored, SettingChanged
from campaigns.models import Campaign, Change, ChangeType, Event, Seat, State, Subject
from campaigns.problems import Refusal
from campaigns.services import requests
from campaigns.services.log import record


@one_action()
def archive(subject: Subject, reason: str = "", *, by: Seat) -> Event:
    lock(by, subject)
    if subject.state == State.ARCHIVED:
        raise Refusal(f"{subject} is already archived.")
    if not subject.has_played:
        raise Refusal(f"{subject} is a draft. To remove a draft, open it and abandon it.")
    requests.withdraw_all(subject, by=by)
    ledger = kinds.ledger_of(subject, by)
    ledger.give_up_posts()
    ledger.alter("Now", "archived", ledger.subject, state=State.ARCHIVED)
    event = ledger.record(Archived(), f"{subject} is archived.", for_player=False, note=reason)
    ledger.fill_posts()
    return event


@one_action()
def restore(subject: Subject, *, by: Seat) -> Event:
    """As it was: living, dead or retired, and in its posts unless others have taken them."""
    lock(by, subject)
    if subject.state != State.ARCHIVED:
        raise Refusal(f"{subject} is not archived.")
    archiving = subject.events.in_force().filter(kind=Archived.kind)[0]
    changes = Change.objects.filter(action=archiving.action, type=ChangeType.STATE)
    for each in changes.filter(row_id=subject.pk).reverse():
        with suppress(IntegrityError), transaction.atomic():
            rows.put(kinds.ledger_of(subject, by).subject, each.key, each.before, by=by)
    ledger = kinds.ledger_of(subject, by)
    event = ledger.record(Restored(), f"{subject} is restored from the archive.", for_player=False)
    ledger.fill_posts()
    return event


@one_action()
def set_campaign_archived(*, is_archived: bool, by: Seat) -> Event:
    lock(by)
    campaign = Campaign.objects.filter(pk=by.campaign_id, is_archived=not is_archived)
    if not campaign.update(is_archived=is_archived):
        raise Refusal(f"The campaign is {'already' if is_archived else 'not'} archived.")
    text = f"The campaign is {'archived' if is_archived else 'restored'}."
    return record(by, SettingChanged(), text)
