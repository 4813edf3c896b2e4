"""Managing resources: one exchange at the standard rate, or two, both rushed."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from campaigns.problems import Refusal
from campaigns.words import counted, listed
from rules.sifrp.houses.estate import Estate
from rules.sifrp.houses.spending import check_spendable


class Offer(NamedTuple):
    source: str
    target: str
    points: int  # Given.


@dataclass(frozen=True)
class Trade:
    description: str
    moves: dict[str, int]

    def __str__(self) -> str:
        return self.description


def trade(estate: Estate, offers: Sequence[Offer]) -> Trade:
    """Two exchanges happen at once, so the second cannot give what the first receives."""
    if len(offers) not in (1, 2):
        raise Refusal("Make 1 conversion, or 2 rushed conversions.")
    if len({(each.source, each.target) for each in offers}) < len(offers):
        raise Refusal("Both conversions are the same. Make it once, which costs less.")
    names, is_rushed = estate.book.resources, len(offers) == 2
    given, moves, lines = Counter[str](), Counter[str](), []
    for offer in offers:
        received = _received(estate, offer, is_rushed=is_rushed)
        given[offer.source] += offer.points
        moves.update({offer.source: -offer.points, offer.target: received})
        lines.append(f"{offer.points} {names[offer.source]} into {received} {names[offer.target]}")
    for resource, points in given.items():
        check_spendable(estate, resource, points)
    return Trade(f"{listed(lines)}, rushed" if is_rushed else listed(lines), dict(moves))


def _received(estate: Estate, offer: Offer, *, is_rushed: bool) -> int:
    exchange, names = estate.book.exchanges[offer.source], estate.book.resources
    if offer.target not in exchange.into:
        into = listed((names[slug] for slug in exchange.into), "or")
        raise Refusal(
            f"{exchange} {f'converts only into {into}' if into else 'cannot be converted'}."
        )
    rate = exchange.rushed if is_rushed else exchange.standard
    received, over = divmod(offer.points, rate)
    if received < 1 or over:
        below = offer.points - over
        nearest = f"{below} or {below + rate}" if received > 0 else f"at least {rate}"
        pace = "When rushed, " if is_rushed else ""
        price = counted(rate, "point")
        raise Refusal(f"{pace}{exchange} converts at {price} for 1. Spend {nearest}.")
    return received
