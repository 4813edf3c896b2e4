"""The characters whom a house rule touches."""

from collections.abc import Iterable

from django.db.models import Q

from campaigns.models import Campaign, State
from characters.models import Character, HeldQuality, Item


def characters_with(campaign: Campaign, kind: str, slug: str) -> Iterable[Character]:
    ours = Character.objects.filter(campaign=campaign)
    held = HeldQuality.objects.filter(character__campaign=campaign).values("character")
    match kind:
        case "qualities":
            had = Q(goals__contains=[slug]) | Q(bought_off__icontains=f'["{slug}",')
            return ours.filter(Q(pk__in=held.filter(slug=slug)) | had)
        case "weapons" | "armor" | "gear":
            owners = Item.objects.filter(good=f"{kind}/{slug}").values("character")
            return ours.filter(Q(pk__in=owners) | Q(pk__in=held.filter(choice=slug)))
        case "special_tests" | "destiny_uses" | "figures" if not slug.startswith("tournament"):
            return ours.exclude(state=State.ABANDONED)
        case _:
            return ()


def rename_items(campaign: Campaign, kind: str, slug: str, old: str, new: str) -> None:
    """An item that was given a name of its own keeps it."""
    Item.objects.filter(character__campaign=campaign, good=f"{kind}/{slug}", name=old).update(
        name=new
    )
