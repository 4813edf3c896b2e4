"""Houses as the Campaign and Cast pages list them."""

from typing import Any

from django.db.models import Count, Q, prefetch_related_objects
from django.urls import reverse

from campaigns.kinds import Need
from campaigns.models import Seat, known_to
from campaigns.models.subjects import OFF_THE_ROSTER, for_a_list
from campaigns.services.cast import starts_hidden
from campaigns.text import by_name
from houses import people
from houses.models import HOLDINGS_IN_FULL, House
from houses.pages.banner import banner
from houses.services import months
from rules.store import rulebook


def party(seat: Seat) -> dict[str, Any]:
    book, (theirs, others) = rulebook(seat.campaign), _theirs_and_others(seat)
    prefetch_related_objects(theirs, *HOLDINGS_IN_FULL)
    return {
        "houses": [(each, each.estate(book)) for each in theirs],
        "other_houses": len(others),
        "new_house_is_hidden": starts_hidden(seat, is_shared=True),
    }


def cast(seat: Seat) -> list[tuple[House, str]]:
    realms = rulebook(seat.campaign).realms

    def about(house: House) -> str:
        if not (house.is_open or seat.is_narrator):
            return ""
        turns = seat.is_narrator and house.is_active and "Rolls House Fortunes"
        parts = (realms.get(house.realm), house.motto and f"“{house.motto}”", turns)
        return " · ".join(str(each) for each in parts if each)

    return [(each, about(each)) for each in _theirs_and_others(seat)[1]]


def fortunes_owed(seat: Seat) -> list[Need]:
    """For those who have a say in them. A roll that the Narrator has called has a banner."""
    owed = [(house, turn) for house, turn in months.progress(seat) if not turn.fortune_id]
    if not seat.is_narrator:
        own = set(House.objects.filter(members__player=seat)) - set(banner(seat)["fortunes_due"])
        owed = [each for each in owed if each[0] in own and people.speaks_for(each[0], seat)]
    return [
        Need(
            house,
            f"House Fortunes for {house}",
            "Rolled, but not applied yet" if turn.roll_id else "Roll, or add 1 to a resource",
            reverse("house-month", args=[seat.campaign_id, house.pk]),
            "Open",
        )
        for house, turn in owed
    ]


def _theirs_and_others(seat: Seat) -> tuple[list[House], list[House]]:
    """The party's houses are those that they belong to or are founding.

    Until they belong to one, it is the oldest that takes turns, which new characters join.
    """
    played = Q(members__player__isnull=False) & ~Q(members__state__in=OFF_THE_ROSTER)
    listed = for_a_list(House.objects.filter(known_to(seat)).exclude(state__in=OFF_THE_ROSTER))
    houses = list(listed.annotate(played=Count("members", filter=played)).order_by("created_at"))
    opened = [each for each in houses if each.in_play and each.is_open]
    joined = [each for each in opened if each.played] or [e for e in opened if e.is_active][:1]
    theirs = {*joined, *(each for each in houses if each.is_made_together)}
    return by_name(theirs), by_name(each for each in houses if each not in theirs)
