"""How a house's resources and holdings change."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from campaigns.ledger import BaseLedger
from campaigns.models import Event, Seat, Subject
from campaigns.problems import Problem
from houses import standing
from houses.models import House
from rules.sifrp.houses.checks import OVER_INVESTED
from rules.sifrp.houses.estate import Estate
from rules.sifrp.houses.spending import check_spendable
from rules.sifrp.money import coins
from rules.store import rulebook

RESOURCES = ("defense", "influence", "lands", "law", "population", "power", "wealth")


class HouseLedger(BaseLedger[House]):
    NUMBERS = {slug: slug.title() for slug in (*RESOURCES, "coffer")}

    def __init__(self, house: House, by: Seat) -> None:
        super().__init__(house, by)
        self.house = house
        self.book = rulebook(by.campaign)

    @classmethod
    def of(cls, subject: Subject, by: Seat) -> "HouseLedger":
        return cls(House.objects.get(pk=subject.pk), by)

    @property
    def estate(self) -> Estate:
        """As it stands now."""
        return self.house.estate(self.book)

    def written(self, number: str, amount: int) -> str:
        return coins(amount) if number == "coffer" else ""

    def shift(self, moves: Mapping[str, int]) -> None:
        """What befalls the house: a loss stops at 0, and may fall below what is invested."""
        for resource, amount in moves.items():
            self.add(resource, max(amount, -getattr(self.house, resource)))

    def spend(self, resource: str, amount: int) -> None:
        """What the house chooses to give up, which must not be invested."""
        check_spendable(self.estate, resource, amount)
        self.add(resource, -amount)

    def problems(self) -> list[Problem]:
        """A shortfall goes by its resource alone, so that a smaller one is not taken for new."""
        return [
            replace(each, about=each.about.partition(":")[0])
            if each.rule == OVER_INVESTED
            else each
            for each in standing.problems(self.house, self.book)
        ]

    def record(self, kind: str, text: str, *, for_player: bool = False, **more: Any) -> Event:
        """With the month, for the house's chart and chronicle."""
        more["details"] = {"month": self.by.campaign.month, **more.get("details", {})}
        return super().record(kind, text, for_player=for_player, **more)
