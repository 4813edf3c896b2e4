"""The campaign's knights together: the party, the cast, and rewards."""

from typing import Any

from django.db.models import QuerySet

from campaigns.long_lists import LongList, long_by_name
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
    knights = in_play(seat).filter(is_listed())
    former = out_of_play(seat).filter(is_listed())
    return {
        "players_knights": [
            (each, money(each.money)) for each in by_name(knights.exclude(player=None))
        ],
        "own_knights": _with_money(knights.filter(player=None)),
        "former_knights": _with_money(former),
        "checkable": checkable(knights, seat),
        "rerolled": by_name(knights.filter(has_rerolled=True)),
    }


def _with_money(knights: QuerySet[Knight]) -> LongList[tuple[Knight, str]]:
    return long_by_name(knights).map(lambda each: (each, money(each.money)))
