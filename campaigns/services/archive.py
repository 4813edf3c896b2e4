"""Putting away a character, a house or the whole campaign, and bringing it back."""

from contextlib import suppress

from django.db import transaction

from campaigns import kinds
from campaigns.models import Campaign, Event, Seat, State, Subject
from campaigns.models.subjects import HAS_PLAYED
from campaigns.problems import Refusal
from campaigns.services import requests
from campaigns.services.log import Change, lock, record

KIND = "archive"


@transaction.atomic
def archive(subject: Subject, reason: str = "", *, by: Seat) -> Event:
    lock(by, subject)
    if subject.state == State.ARCHIVED:
        raise Refusal(f"{subject} is already archived.")
    if subject.state not in HAS_PLAYED:
        raise Refusal(f"{subject} is only a draft, which is abandoned in the builder.")
    for check in kinds.ARCHIVING:
        check(subject)
    requests.withdraw_all(subject, by=by)
    ledger = kinds.LEDGERS[subject.kind](subject, by)
    ledger.step_down()
    ledger.alter("Standing", "archived", ledger.subject, state=State.ARCHIVED)
    event = ledger.record(KIND, f"{subject} is archived.", for_player=False, note=reason)
    ledger.settle()
    return event


@transaction.atomic
def restore(subject: Subject, *, by: Seat) -> Event:
    """As it was: living, dead or retired, and in its posts unless others have taken them."""
    lock(by, subject)
    if subject.state != State.ARCHIVED:
        raise Refusal(f"{subject} is not archived.")
    *posts, standing = (Change(**each) for each in subject.events.filter(kind=KIND)[0].changes)
    ledger = kinds.LEDGERS[subject.kind](subject, by)
    ledger.undo(standing)
    for post in posts:
        with suppress(Refusal):
            ledger.undo(post)
    event = ledger.record(KIND, f"{subject} is restored from the archive.", for_player=False)
    ledger.settle()
    return event


@transaction.atomic
def shelve_campaign(*, is_archived: bool, by: Seat) -> Event:
    lock(by)
    campaign = Campaign.objects.filter(pk=by.campaign_id, is_archived=not is_archived)
    if not campaign.update(is_archived=is_archived):
        raise Refusal(f"The campaign is {'already' if is_archived else 'not'} archived.")
    return record(by, KIND, f"The campaign is {'archived' if is_archived else 'restored'}.")
