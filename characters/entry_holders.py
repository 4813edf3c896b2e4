"""The characters whom a house rule touches."""

from collections.abc import Iterable

from django.db.models import Q

from campaigns.models import Campaign, State
from characters.models import BoughtOff, Character, HeldQuality, Item
from rules.store import catalog_key


def characters_with(campaign: Campaign, kind: str, slug: str) -> Iterable[Character]:
    ours = Character.objects.filter(campaign=campaign)
    held = HeldQuality.objects.filter(character__campaign=campaign).values("character")
    key = catalog_key(campaign, kind, slug)
    match kind:
        case "qualities":
            had = BoughtOff.objects.filter(entry=key).values("character")
            holds = Q(pk__in=held.filter(entry=key)) | Q(pk__in=had)
            return ours.filter(holds | Q(goals__contains=[slug]))
        case "weapons" | "armor" | "gear":
            owners = Item.objects.filter(entry=key).values("character")
            return ours.filter(Q(pk__in=owners) | Q(pk__in=held.filter(choice=slug)))
        case "special_tests" | "destiny_uses" | "figures" if not slug.startswith("tournament"):
            return ours.exclude(state=State.ABANDONED)
        case _:
            return ()
