"""Ransoms, as one seat may see and settle them."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import QuerySet

from campaigns.models import Seat
from characters.models import Character
from rules.sifrp.economy.money import coins
from tourneys.models import Ransom
from tourneys.rewards import ransoms


@dataclass(frozen=True)
class RansomRow:
    ransom: Ransom
    choices: Sequence[str]
    is_losers: bool  # The choice is made for the loser, and not for the victor.
    why_not_pay: str


def rows(among: QuerySet[Ransom], seat: Seat) -> list[RansomRow]:
    found = list(among.select_related("contest", "victor__subject", "loser__subject"))
    owing = [each.loser.subject_id for each in found if each.is_owed]
    players = Character.objects.filter(pk__in=owing, player__isnull=False)
    purses = dict(players.values_list("pk", "coin"))

    def row(ransom: Ransom) -> RansomRow:
        has = purses.get(ransom.loser.subject_id, ransom.price)
        return RansomRow(
            ransom,
            ransoms.choices(ransom, seat) if ransom.is_owed else (),
            ransom.loser.subject.is_run_by(seat),
            f"{ransom.loser} has only {coins(has)}." if has < ransom.price else "",
        )

    return [row(each) for each in found]
