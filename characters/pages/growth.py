"""What a character in play can spend XP and Destiny on."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from campaigns.models import Request
from campaigns.problems import Problem
from campaigns.services.waivers import unwaived
from characters.models import HeldQuality
from characters.pages.offers import Offers
from characters.validation import CharacterValidation
from rules.sifrp.character import choices, costs, goals, growth
from rules.sifrp.character.checks import STATUS_WITHOUT_A_HOUSE
from rules.sifrp.character.sheet import Held
from rules.sifrp.ranks import TONGUE

PARTS = ("abilities", "specialties", "benefits", "drawbacks")


@dataclass(frozen=True)
class NextRank:
    key: str
    name: str
    rank: int
    price: int
    stop: str  # The limit in the way, if there is one.


@dataclass(frozen=True)
class Holding:
    held: Held
    label: str
    given_name: str
    has_companion: bool
    problem: str  # A rule that it breaks as things stand.
    stop: str  # Why it cannot be given up.


class GrowthPage:
    training = growth.TRAINING

    def __init__(self, validation: CharacterValidation) -> None:
        self.validation = validation
        self.character = validation.character
        self.sheet = validation.sheet
        self.book = validation.book

    @property
    def destiny_price(self) -> int:
        return self.book.figure("destiny-xp")

    @property
    def ability_price(self) -> int:
        return self.book.figure("rank-xp")

    @property
    def specialty_price(self) -> int:
        return self.book.figure("specialty-xp")

    @property
    def tongue_price(self) -> int:
        return costs.next_rank_cost(self.book, TONGUE)

    @cached_property
    def abilities(self) -> list[NextRank]:
        return [self._next(slug, each.name) for slug, each in self.book.abilities.items()]

    @cached_property
    def tongues(self) -> list[NextRank]:
        return [self._next(TONGUE + name, name) for name in self.sheet.languages]

    @cached_property
    def specialties(self) -> list[tuple[str, int, list[NextRank]]]:
        """By ability, the highest first."""
        book, sheet = self.book, self.sheet
        return [
            (book.abilities[slug].name, sheet.rank(slug), [self._next(s.slug, s.name) for s in own])
            for slug in sheet.strongest_first
            if (own := book.specialties_of[slug])
        ]

    @cached_property
    def benefits(self) -> list[Holding]:
        return list(self._holdings(drawbacks=False))

    @cached_property
    def drawbacks(self) -> list[Holding]:
        return list(self._holdings(drawbacks=True))

    @cached_property
    def offers(self) -> Offers:
        return Offers(self.sheet, self.character.pinned, self.character.archetype)

    @cached_property
    def waiting(self) -> list[Request]:
        return list(self.character.requests.filter(answer=Request.Answer.WAITING))

    @property
    def asked_about(self) -> set[str]:
        return {request.key for request in self.waiting}

    @property
    def has_no_destiny(self) -> bool:
        return not self.sheet.destiny

    @property
    def is_at_age_limit(self) -> bool:
        return len(self.sheet.benefits) >= self.sheet.present_age.most_benefits

    @cached_property
    def goals(self) -> list[tuple[goals.Goal, int]]:
        """Each with the XP still to earn."""
        pinned = (goals.goal(self.sheet, self.book.qualities[s]) for s in self.character.pinned)
        return [(goal, goal.way.xp_to_earn(self.character.xp)) for goal in pinned]

    def _next(self, key: str, name: str) -> NextRank:
        obstacles = growth.rank_obstacles(self.sheet, key, self.validation.highest_status)
        stop = next(map(self._as_a_limit, unwaived(self.character, obstacles)), "")
        return NextRank(key, name, self.sheet.rank(key), costs.next_rank_cost(self.book, key), stop)

    def _as_a_limit(self, obstacle: Problem) -> str:
        """A problem names the rank that is not bought yet, which would read as a fault."""
        if obstacle.rule != "status-cap":
            return obstacle.message
        highest = self.validation.highest_status
        if highest == STATUS_WITHOUT_A_HOUSE:
            return f"The limit is Status {highest}."
        return f"Your house’s Influence limits your Status to {highest}."

    def _holdings(self, *, drawbacks: bool) -> Iterator[Holding]:
        for row in self.character.qualities.all():
            if self.book.qualities[row.slug].is_drawback == drawbacks:
                yield self._holding(row)

    def _holding(self, row: HeldQuality) -> Holding:
        held, validation = row.held(self.book), self.validation
        stop = next((e.message for e in validation.passed_by(growth.without(self.sheet, held))), "")
        label, has_companion = choices.label(held, self.book), growth.has_companion(held.quality)
        return Holding(
            held, label, row.given_name, has_companion, validation.problem_with(held), stop
        )
