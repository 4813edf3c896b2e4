"""Someone of a household dies or retires, and others take their places."""

import hashlib
from uuid import UUID

from django.db import transaction

from campaigns.actions import lock, one_action
from campaigns.models import Event, Seat
from campaigns.problems import Refusal
from characters.services.household.handover import Handover
from characters.services.household.succession_plan import Succession
from houses.ledger import HouseLedger
from houses.models import House


def preview(house: House, who: UUID, plan: Succession, *, by: Seat) -> list[Event]:
    """The succession itself, rolled back, so that what is shown cannot differ from what is done."""
    with transaction.atomic():
        events = _carry_out(House.objects.get(pk=house.pk), who, plan, by)
        transaction.set_rollback(True)
    return events


def fingerprint(events: list[Event]) -> str:
    said = [(each.text, each.change_lines) for each in events]
    return hashlib.sha256(repr(said).encode()).hexdigest()


@one_action()
def succeed(house: House, who: UUID, plan: Succession, seen: str, *, by: Seat) -> list[Event]:
    """`seen` is the fingerprint of the preview."""
    events = _carry_out(house, who, plan, by)
    if fingerprint(events) != seen:
        raise Refusal("The household has just changed. Read the list of changes again.")
    return events


def _carry_out(house: House, who: UUID, plan: Succession, by: Seat) -> list[Event]:
    lock(by)
    log = Event.objects.filter(campaign=by.campaign_id)
    latest = log.values_list("number", flat=True)[0]
    Handover(HouseLedger.in_play(house, by), who, plan).carry_out()
    return list(log.filter(number__gt=latest).order_by("number"))
