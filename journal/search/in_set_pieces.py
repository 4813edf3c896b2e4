from battles.access import battles_for
from battles.models import Battle, KnightBattle
from battles.pendragon import access as knight_battles
from campaigns.models import Seat
from journal.search.query import Query
from journal.search.results import Group, Hit, Window
from tourneys.access import tourneys_for
from tourneys.models import Tourney


def search(query: Query, seat: Seat, window: Window) -> list[Group]:
    """By name, or by the word "battle" or "tourney". The newest come first."""
    battles = battles_for if seat.campaign.game == "sifrp" else knight_battles.battles_for
    every: list[Battle | KnightBattle | Tourney] = [*battles(seat), *tourneys_for(seat)]
    found = [each for each in every if not query.lacking_in(f"{each} {_what(each)}s")]
    found.sort(key=lambda each: each.created_at, reverse=True)
    found.sort(key=lambda each: query.rank(each.name))
    hits = [
        Hit(
            each.get_absolute_url(),
            query.marked(each.name),
            _what(each),
            query.marked(""),
            query.rank(each.name),
        )
        for each in window.of(found)
    ]
    return [Group("battles", "Battles and tourneys", hits, window.leaves_some(found))]


def _what(found: Battle | KnightBattle | Tourney) -> str:
    return "Tourney" if isinstance(found, Tourney) else "Battle"
