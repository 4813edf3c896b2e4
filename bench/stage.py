"""What is measured: the sample campaign, with two more characters and a longer log."""

from dataclasses import dataclass

from django.db import connection, transaction
from django.urls import reverse

from campaigns.models import Campaign, Event, Seat, State, Visibility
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
    draft = editing.begin_character("Wyl", player, by=player)
    for key, rank in {"fighting": 4, "fighting.axes": 2, "agility": 3, "will": 3}.items():
        editing.set_rank(draft, key, rank, by=player)
    return Stage(house.campaign, narrator, player, house, _champion(player), draft)


def _champion(player: Seat) -> Character:
    """Put straight into play, since no new character could be so good."""
    book = rulebook(player.campaign)
    champion = editing.begin_character("Ser Lyle", player, by=player)
    for key, rank in RANKS.items():
        champion.set_rank(key, rank)
    champion.state, champion.destiny = State.APPROVED, 2
    champion.save()
    for slug, _, choice in (each.partition("=") for each in QUALITIES):
        qualities.give(champion, book.qualities[slug], choice, champion.sheet(book))
    for good in (book.goods[key] for key in GOODS):
        items.add(champion, Item.of(player.campaign, good), book)
    return champion


def lengthen_log(campaign: Campaign, length: int) -> None:
    """With copies of its first events, in turn. The copies have no search text."""
    have = campaign.events.count()
    fresh = {
        "id": "md5(n::text)::uuid",
        "number": "n",
        "at": "now() + n * interval '1 millisecond'",
        "action": "gen_random_uuid()",
        "batch": "NULL",
        "follows_id": "NULL",
        "undoes_id": "NULL",
        "scene_id": "md5((n - e.number + start.number)::text)::uuid",  # The copy of its start.
    }
    columns = [str(field.column) for field in Event._meta.concrete_fields]
    with transaction.atomic(), connection.cursor() as cursor:
        # Row by row, the triggers and the indexes would take several minutes.
        cursor.execute("SET LOCAL session_replication_role = replica")
        cursor.execute("SET LOCAL maintenance_work_mem = '256MB'")
        cursor.execute(
            "SELECT indexrelid::regclass::text, pg_get_indexdef(indexrelid) FROM pg_index"
            " WHERE indrelid = 'campaigns_event'::regclass AND NOT indisunique"
        )
        indexes = dict(cursor.fetchall())
        cursor.execute(f"DROP INDEX {', '.join(indexes)}")
        cursor.execute(
            f"INSERT INTO campaigns_event ({', '.join(columns)})"
            f" SELECT {', '.join(fresh.get(each, f'e.{each}') for each in columns)}"
            " FROM generate_series(%s::int, %s::int) n JOIN campaigns_event e"
            " ON e.campaign_id = %s AND e.number = 1 + n %% %s"
            " LEFT JOIN campaigns_event start ON start.id = e.scene_id",
            [have + 1, length, campaign.pk, have],
        )
        for definition in indexes.values():
            cursor.execute(definition)
        cursor.execute("ANALYZE campaigns_event")
