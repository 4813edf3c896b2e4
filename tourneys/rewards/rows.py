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
    reasons: Sequence[str]  # For the choices that are missing.

    @property
    def chooser(self) -> Seat | None:
        """The player whose choice it is, when the loser is one of the Narrator's characters."""
        is_theirs = self.ransom.is_owed and not self.ransom.loser.subject.player_id
        return self.ransom.victor.subject.player if is_theirs else None


def rows(among: QuerySet[Ransom], seat: Seat) -> list[RansomRow]:
    found = list(
        among.select_related("contest__tourney", "victor__subject__player", "loser__subject")
    )
    unsettled = [each for each in found if _offered(each, seat)]
    owing = [each.loser.subject_id for each in unsettled]
    players = Character.objects.filter(pk__in=owing, player__isnull=False)
    purses, held = dict(players.values_list("pk", "coin")), ransoms.still_held(unsettled)

    def row(ransom: Ransom) -> RansomRow:
        has = purses.get(ransom.loser.subject_id, ransom.price)
        why_not = {e: ransoms.why_not(ransom, e, held, seat) for e in _offered(ransom, seat)}
        return RansomRow(
            ransom,
            [each for each, why in why_not.items() if not why],
            ransom.loser.subject.is_run_by(seat),
            f"{ransom.loser} has only {coins(has)}." if has < ransom.price else "",
            list(dict.fromkeys(filter(None, why_not.values()))),
        )

    return [row(each) for each in found]


def _offered(ransom: Ransom, seat: Seat) -> list[str]:
    if ransom.contest.tourney.has_ended:
        return []
    return [each for each in ransoms.choices(ransom, seat) if ransoms.is_open_to(ransom, each)]
