"""What a map can be started from: a house's domain, or a kind of country."""

from dataclasses import dataclass
from uuid import UUID

from battles.models import Battle
from campaigns.models.subjects import NOT_YET_IN_PLAY
from campaigns.words import listed
from houses.models import HouseHolding
from rules.sifrp.catalog.battlefield import Terrain
from rules.sifrp.rulebook import Rulebook
from rules.sifrp.warfare.ground.maps import terrains_of

COUNTRY = {
    "Farmland": ("grassland", "light-woods", "hamlet", "stream", "road"),
    "Hill country": ("hill", "light-woods", "ruin", "road"),
    "Mountain pass": ("mountain", "stream", "road"),
    "Forest": ("light-woods", "heavy-woods", "pond", "road"),
    "Marsh": ("wetland", "pond", "stream", "ruin"),
    "Riverside town": ("grassland", "light-woods", "small-town", "river", "road"),
    "Seashore": ("grassland", "hamlet", "coast", "island", "road"),
    "Desert": ("desert", "ruin"),
    "Empty field": (),
}


@dataclass(frozen=True)
class Land:
    key: str
    group: str
    name: str
    kinds: list[Terrain]
    house: UUID | None = None


def lands(battle: Battle, book: Rulebook) -> list[Land]:
    """The domains of the house whose land it is come first."""
    rows = HouseHolding.objects.filter(house__campaign=battle.campaign_id)
    rows = rows.exclude(house__state__in=NOT_YET_IN_PLAY).select_related("house")
    held = [(each, book.holdings[each.slug]) for each in rows]
    found = []
    for domain, entry in sorted(
        held, key=lambda each: (each[0].house_id != battle.land_of_id, each[0].house.name)
    ):
        if entry.kind == "domain":
            kinds = terrains_of(
                [entry, *(e for row, e in held if row.domain_id == domain.pk)], book
            )
            name = f"{domain.name}: {listed(kinds)}" if domain.name else listed(kinds)
            found.append(Land(str(domain.pk), domain.house.name, name, kinds, domain.house_id))
    return found + [
        Land(name, "Anywhere", name, [book.terrains[slug] for slug in slugs])
        for name, slugs in COUNTRY.items()
    ]
