"""How a house's resources and holdings change."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from campaigns.actions import lock
from campaigns.ledger.subject import SubjectLedger
from campaigns.models import Event, Seat, Subject
from campaigns.payloads import Payload
from campaigns.problems import Problem
from campaigns.services import drafts
from houses import validation
from houses.models import RESOURCES, House
from houses.services import turns
from rules.sifrp.houses.checks import OVER_INVESTED, resource_of
from rules.sifrp.houses.estate import Estate, moved
from rules.sifrp.houses.spending import check_spendable
from rules.store import rulebook


class HouseLedger(SubjectLedger[House]):
    NUMBERS = {slug: slug.title() for slug in RESOURCES} | {"coffer": "Treasury"}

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

    @classmethod
    def in_draft_or_play(cls, house: House, by: Seat) -> "HouseLedger":
        """Takes the lock. Refuses a house that is neither."""
        lock(by, house)
        if not house.in_play:
            drafts.open_draft(house, by)
        return cls(house, by)

    def shift(self, moves: Mapping[str, int]) -> None:
        """What befalls the house: a loss stops at 0, and may fall below what is invested."""
        before = {resource: getattr(self.house, resource) for resource in moves}
        for resource, score in moved(before, moves).items():
            self.add(resource, score - before[resource])

    def spend(self, resource: str, amount: int) -> None:
        """What the house chooses to give up, which must not be invested."""
        check_spendable(self.estate, resource, amount)
        self.add(resource, -amount)

    def give_up_posts(self) -> None:
        turns.check_settled(self.house)

    def problems(self) -> list[Problem]:
        """A shortfall goes by its resource alone, so that a smaller one is not taken for new."""
        return [
            replace(each, about=resource_of(each)) if each.rule == OVER_INVESTED else each
            for each in validation.problems(self.house, self.book)
        ]

    def record(
        self, payload: Payload, text: str, *, for_player: bool = False, **more: Any
    ) -> Event:
        """A house has no one player."""
        return super().record(payload, text, for_player=for_player, **more)
