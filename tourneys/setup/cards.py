"""An event as its tourney's page lists it, with what one seat can do about entering."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Prefetch

from campaigns.models import Seat, Subject
from campaigns.text import by_name
from tourneys import contests
from tourneys.games import game_of
from tourneys.models import Contest, Contestant, Tourney
from tourneys.rewards.champions import winnings
from tourneys.setup import entering


@dataclass(frozen=True)
class Place:
    """A player's character, in or out of an event that has not started."""

    character: Subject
    contestant: Contestant | None
    why_not: str


@dataclass(frozen=True)
class Card:
    contest: Contest
    everyone: Sequence[Contestant]
    places: Sequence[Place]

    @property
    def winnings(self) -> str:
        return winnings(self.contest)

    @property
    def still_in(self) -> int:
        return sum(not each.is_out for each in self.everyone)


def cards(tourney: Tourney, seat: Seat, only: Contest | None = None) -> list[Card]:
    """A player has their own characters' places, and the Narrator the whole party's."""
    people = Contestant.objects.select_related("entrant__subject", "entrant__arms_of")
    events = tourney.contests.filter(pk=only.pk) if only else tourney.contests.all()
    events = events.select_related("champion__subject", "champion__arms_of")
    found = list(events.prefetch_related(Prefetch("contestants", people)))
    party = entering.could_enter(seat).exclude(player=None)
    is_open = any(each.is_waiting for each in found)
    sheets = game_of(seat.campaign).sheets(by_name(party), seat.campaign) if is_open else {}

    def card(contest: Contest) -> Card:
        entered = {each.subject.pk: each for each in contest.contestants.all()}
        full = "The field is full." if len(entered) >= contests.MOST_ENTRANTS else ""
        places = [
            Place(who, entered.get(who.pk), entering.why_not(contest, sheet) or full)
            for who, sheet in sheets.items()
            if contest.is_waiting
        ]
        return Card(contest, list(entered.values()), places)

    return [card(each) for each in found]
