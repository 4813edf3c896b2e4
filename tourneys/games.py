"""All that differs between the games' tourneys, but for the rules of their events."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django import forms
from django.db.models import QuerySet

from campaigns.models import Campaign, Seat, Subject
from dice.core.source import Dice
from rules.pendragon.rulebook import Rulebook as Pendragon
from rules.sifrp.rulebook import Rulebook as Sifrp
from rules.store import book_of
from tourneys.models import Contest, Contestant, Entrant, Tourney


@dataclass(frozen=True)
class Game:
    """A game's sheets and people are passed only to its own functions."""

    people: Callable[[], QuerySet[Any]]  # Of every campaign.
    hosts: Callable[[], QuerySet[Any]]
    sheets: Callable[[Iterable[Any], Campaign], Mapping[Any, Any]]  # By person, read together.
    why_not: Callable[[Any], str]  # Given a sheet: why its owner can enter no event.
    # The drawn arms that someone bears, if any, and whose they are.
    arms: Callable[[Any], tuple[dict[str, Any], Subject | None]]
    recruit: Callable[[Contest, int, Seat, Dice], list[Entrant]]  # So many, to fill a field.
    # Those who can go on no longer. The action that asks then rests on the reasons.
    drop_outs: Callable[[Sequence[Contestant], Seat], list[Contestant]]
    usual_prize: Callable[[Campaign, str, str], tuple[int, int]]  # Money and Glory, by kind, size.
    money: Callable[[int], str]
    prize_form: type[forms.Form]  # It cleans to `name`, `pennies` and `glory`.
    prize_fields: Callable[[int], Mapping[str, int]]  # A sum, as that form shows it.
    reward: Callable[[Contest, Entrant, str, Seat], None]  # The champion, with what is won.
    page: Callable[[Tourney, Seat], Mapping[str, Any]]  # More context for a tourney's page.
    parts: str  # The template that has its parts of the pages that the games share.
    index: Callable[[Seat], Mapping[str, Any]] = lambda seat: {}  # And for the list of tourneys.
    has_ransoms: bool = False


GAMES: dict[str, Game] = {}


def game_of(campaign: Campaign) -> Game:
    return GAMES[campaign.game]


def book_for(campaign: Campaign) -> Sifrp | Pendragon:
    """Both list their sizes as `tournaments`, and their usual events as `contests`."""
    book = book_of(campaign)
    assert isinstance(book, Sifrp | Pendragon)
    return book
