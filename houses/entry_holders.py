"""The houses that a house rule touches."""

from collections.abc import Iterable

from django.db.models import Q

from campaigns.models import Campaign
from houses.models import House


def houses_with(campaign: Campaign, kind: str, slug: str) -> Iterable[House]:
    ours = House.objects.filter(campaign=campaign)
    match kind:
        case "holdings":
            return ours.filter(Q(holdings__slug=slug) | Q(holdings__former=slug)).distinct()
        case "unit_types":
            return ours.filter(holdings__types__contains=[slug]).distinct()
        case "realms":
            return ours.filter(realm=slug)
        case _ if kind in ("tournaments", "contests") or slug.startswith("tournament"):
            return ours.exclude(state="abandoned")
        case _:
            return ()
