"""What is measured: the sample campaign, with two more characters."""

from dataclasses import dataclass
from uuid import UUID

from django.db import transaction
from django.db.models import F
from django.urls import reverse

from bench.large.westeros import add_draft
from campaigns.models import Campaign, Seat, State, Visibility
from characters.models import Character, Item
from characters.services.builder import editing
from characters.services.gear import items
from characters.services.growth import qualities
from config.demo import demo_seats
from houses.models import House
from rules.store import rulebook

RANKS = {
    **{"persuasion": 7, "persuasion.charm": 7, "fighting": 5, "fighting.long-blades": 3},
    **{"agility": 4, "athletics": 4, "endurance": 3, "endurance.resilience": 2, "deception": 3},
    **{"awareness": 4, "awareness.notice": 2, "will": 3, "status": 3},
}
QUALITIES = [
    *("attractive", "adept-negotiator", "authority", "long-blade-fighter-i", "tough"),
    *("long-blade-fighter-ii", "lucky", "keen-senses", "stubborn", "flaw=thievery"),
]
GOODS = ["weapons/longsword", "weapons/shield", "weapons/dagger", "armor/mail", "gear/rounsey"]


@dataclass(frozen=True)
class Stage:
    campaign: Campaign
    narrator: Seat
    player: Seat
    house: House
    champion: Character  # Ten qualities, and Charm at 7D+7B with re-rolls.
    draft: Character

    def path(self, name: str, *args: object) -> str:
        return reverse(name, args=[self.campaign.pk, *args])


@transaction.atomic
def set_up() -> Stage:
    demo_seats()
    house = House.objects.filter(state=State.APPROVED, visibility=Visibility.OPEN)[0]
    seats = Seat.objects.taken().filter(campaign=house.campaign)
    narrator = next(each for each in seats if each.is_narrator)
    player = next(each for each in seats if not each.is_narrator)
    draft = add_draft(player)
    return Stage(house.campaign, narrator, player, house, _champion(player), draft)


def _champion(player: Seat) -> Character:
    """Put straight into play, since no new character could be so good."""
    book = rulebook(player.campaign)
    champion = editing.begin_character("Ser Lyle", player, by=player)
    for key, rank in RANKS.items():
        champion.set_rank(key, rank)
    champion.state, champion.destiny, champion.coin = State.APPROVED, 2, 100
    champion.save()
    for slug, _, choice in (each.partition("=") for each in QUALITIES):
        qualities.give(champion, book.qualities[slug], choice, champion.sheet(book))
    for good in (book.goods[key] for key in GOODS):
        items.add(champion, Item.of(player.campaign, good), book)
    return champion


def change(character: UUID) -> None:
    """Before a visit to a sheet, so that all of its numbers are worked out again."""
    Character.objects.filter(pk=character).update(glory=F("glory") + 1)
