"""Warning of two houses with one name."""

from campaigns.models import Subject, Visibility
from campaigns.models.subjects import OFF_THE_ROSTER
from houses.models import House
from rules.names import house_key


def namesakes(house: Subject, *, for_narrator: bool = False) -> list[str]:
    """A hidden namesake is told of only where no player can read it."""
    others = House.objects.filter(campaign=house.campaign_id).exclude(pk=house.pk)
    if house.is_known and not for_narrator:
        others = others.exclude(visibility=Visibility.HIDDEN)
    key = house_key(house.name)
    alike = (e for e in others.exclude(state__in=OFF_THE_ROSTER) if house_key(e.name) == key)
    if not (other := next(alike, None)):
        return []
    return [f"This campaign already has a house called {other}. Rename one to tell them apart."]
