"""The campaign's knights together: the party, the cast, and rewards."""

from typing import Any

from campaigns.models import Seat, is_listed
from campaigns.services.cast import in_brief
from campaigns.text import by_name
from campaigns.views.home import the_cast, the_party
from knights.ledger import money
from knights.models import Knight
from knights.services.rewards import checkable, in_play, out_of_play
from rules.store import pendragon


def roster(seat: Seat) -> dict[str, Any]:
    return {"people": the_party(Knight.objects.all(), seat), "book": pendragon(seat.campaign)}


def npcs(seat: Seat) -> list[tuple[Knight, str]]:
    book = pendragon(seat.campaign)

    def about(each: Knight) -> str:
        if each.is_open or seat.is_narrator:
            return each.described_in(book)
        return in_brief(each.description)

    return [(each, about(each)) for each in the_cast(Knight.objects.all(), seat)]


def party(seat: Seat) -> dict[str, Any]:
    knights = by_name(in_play(seat).filter(is_listed()))
    former = out_of_play(seat).filter(is_listed())
    return {
        "players_knights": [(each, money(each.money)) for each in knights if each.player_id],
        "own_knights": [(each, money(each.money)) for each in knights if not each.player_id],
        "former_knights": [(each, money(each.money)) for each in by_name(former)],
        "checkable": checkable(knights, seat),
        "rerolled": [each for each in knights if each.has_rerolled],
    }
