"""The sample campaigns, built through the same services as real ones."""

from django.db import transaction

from campaigns.models import Account, Seat
from config.demo import logres, westeros


@transaction.atomic
def demo_seats() -> list[Seat]:
    """One seat for each person. The campaigns are built on the first call, and then kept."""
    if not Account.objects.exists():
        westeros.build()
        logres.build()
    first = {seat.account_id: seat for seat in Seat.objects.taken().order_by("-joined_at")}
    return sorted(first.values(), key=lambda seat: seat.joined_at)
