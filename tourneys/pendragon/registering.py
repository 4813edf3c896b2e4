"""Pendragon's tourneys: knights and ladies sponsor them and enter them."""

from typing import Any

from django.db.models import QuerySet

from campaigns.models import Campaign, Seat
from campaigns.text import by_name
from knights.ledger import money
from knights.models import Knight
from rules.pendragon.jousts import passes
from rules.pendragon.jousts.catalog import JOUST, MELEE
from rules.pendragon.jousts.field import strangers
from rules.pendragon.winter.economy import PENCE_IN_A_POUND
from rules.store import pendragon
from tourneys.games import Game
from tourneys.kinds import KINDS, ContestKind
from tourneys.models import Tourney
from tourneys.pendragon import field, forms, meetings, rewards, riders
from tourneys.pendragon.joust import pages, standing
from tourneys.pendragon.melee import page as melee
from tourneys.setup import entering


def _people() -> QuerySet[Knight]:
    return Knight.objects.exclude(as_foe__contains={"kind": "beast"})


def _usual_prize(campaign: Campaign, kind: str, size: str) -> tuple[int, int]:
    """No money, and no Glory for an event that the rules do not know."""
    return 0, pendragon(campaign).tournaments[size].champion if kind else 0


def _last_awards(tourney: Tourney, seat: Seat) -> dict[str, Any]:
    if not seat.is_narrator or tourney.has_ended or tourney.is_waiting:
        return {}
    return {
        "was_held": rewards.events_held(tourney).exists(),
        "took_part": rewards.took_part(tourney),
        "checks_earned": rewards.checks_earned(tourney),
    }


def _friendly_joust(seat: Seat) -> dict[str, Any]:
    if not seat.is_narrator:
        return {}
    every = riders.fighters(by_name(entering.could_enter(seat).defer("entry")), seat.campaign)
    fit = [knight for knight, fighter in every.items() if not passes.why_not(fighter)]
    return {
        "riders": sorted(fit, key=lambda each: not each.player_id),
        "strangers": strangers(pendragon(seat.campaign)),
    }


GAME = Game(
    people=_people,
    hosts=_people,
    sheets=riders.fighters,
    why_not=lambda fighter: passes.why_not(fighter, passes.Way.ON_FOOT),
    arms=lambda knight: (knight.arms, knight),
    recruit=field.recruit,
    drop_outs=meetings.drop_outs,
    usual_prize=_usual_prize,
    money=money,
    prize_form=forms.PrizeForm,
    prize_fields=lambda pence: dict(
        zip(("pounds", "pence"), divmod(pence, PENCE_IN_A_POUND), strict=True)
    ),
    reward=rewards.reward_champion,
    page=_last_awards,
    index=_friendly_joust,
    parts="tourneys/pendragon/parts.html",
)


def register() -> None:
    KINDS[JOUST] = ContestKind(
        "tourneys/pendragon/joust.html",
        pages.context,
        standing.due,
        passes.why_not,
        bout_page=pages.bout,
    )
    KINDS[MELEE] = ContestKind(
        "tourneys/pendragon/melee.html",
        melee.context,
        melee.due,
        passes.why_not,
        has_rounds=True,
        occasion=lambda contest: f" round {contest.round}",
    )
