"""Contestants with their sheets, read together."""

from collections.abc import Iterable
from dataclasses import dataclass

from campaigns.models import Campaign, Seat
from knights.models import Knight
from knights.services import melee
from rules.pendragon.combat.fighters import Fighter
from rules.pendragon.jousts import passes
from rules.pendragon.jousts.passes import Way
from rules.store import pendragon
from tourneys.models import Contestant


@dataclass(frozen=True)
class Rider:
    contestant: Contestant
    knight: Knight
    fighter: Fighter  # On their best horse.

    def __str__(self) -> str:
        return self.knight.name

    def why_not(self, way: Way) -> str:
        if not self.knight.in_play:
            return f"{self} is not in play."
        return f"{self} is out." if self.contestant.is_out else passes.why_not(self.fighter, way)

    def is_seen_by(self, seat: Seat) -> bool:
        """The numbers."""
        return seat.is_narrator or self.knight.is_open


def fighters(knights: Iterable[Knight], campaign: Campaign) -> dict[Knight, Fighter]:
    melee.prefetch(knights := list(knights))
    book = pendragon(campaign)
    return {each: melee.fighter(each, book, mounted=True) for each in knights}


def riders(contestants: Iterable[Contestant], campaign: Campaign) -> dict[Contestant, Rider]:
    by_knight = {each.entrant.subject_id: each for each in contestants}
    made = fighters(Knight.objects.filter(pk__in=by_knight), campaign)
    found = (Rider(by_knight[knight.pk], knight, fighter) for knight, fighter in made.items())
    return {each.contestant: each for each in found}
