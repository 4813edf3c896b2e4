"""What the Month page shows, and the houses' part of the Narrator page."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from typing import Any

from campaigns.models import Event, Seat, Subject
from campaigns.problems import Refusal
from campaigns.views.narrator import month_end
from houses import people
from houses.models import House, Turn, TurnAction
from houses.pages import actions
from houses.proposals import FortuneProposal
from houses.services import fortune_rolls, months, turns
from houses.services import fortunes as services
from rules.sifrp.character.active_effects import EffectContext
from rules.sifrp.houses import forecast, fortune_outcomes, fortunes
from rules.sifrp.houses.estate import HIGHEST_SCORE, Estate
from rules.sifrp.houses.forecast import Forecast
from rules.sifrp.rolling.destiny import dice_before_the_test
from rules.sifrp.rulebook import Rulebook
from rules.store import rulebook


@dataclass(frozen=True)
class WhatIf:
    forecast: Forecast
    gain: Fraction  # In the chance of a good Fortune.

    @property
    def stripes(self) -> list[tuple[str, str, str]]:
        """Each Fortune's slug, start and width, along one bar."""
        chances = self.forecast.chances
        starts = accumulate(chances.values(), initial=Fraction(0))
        return [
            (each.slug, f"{float(start):.2%}", f"{float(chance):.2%}")
            for (each, chance), start in zip(chances.items(), starts, strict=False)
        ]


def context(house: House, seat: Seat, book: Rulebook) -> dict[str, Any]:
    estate, month = house.estate(book), seat.campaign.month
    turn = house.turns.filter(month=month).select_related("roll", "fortune").first() or Turn()
    found = {
        "house": house,
        "book": book,
        "estate": estate,
        "turn": turn,
        "choice_sent_back": turns.sent_back(house, services.PROPOSAL, seat),
        "projects": [row for row in house.holdings.all() if not row.is_finished],
    }
    if not turn.roll and not turn.fortune:
        found |= _choosing(house, estate, turn, seat)
    elif turn.roll and not turn.fortune:
        found |= _settling(estate, turn.roll, seat) | _amending(house, estate, turn.roll, seat)
    if seat.is_narrator:
        found |= month_end(seat)
    return found | actions.context(house, seat, book)


def narrator_section(seat: Seat) -> dict[str, Any]:
    taken = TurnAction.objects.filter(house__campaign=seat.campaign_id, month=seat.campaign.month)
    return {
        "turns": months.progress(seat),
        "have_acted": set(taken.values_list("house", flat=True)),
        "resources": rulebook(seat.campaign).resources,
    }


def preview(
    estate: Estate, roll: Event, moves: Mapping[str, int], *, override: bool
) -> dict[str, Any]:
    """What settling it so would do."""
    if moves and not override:
        fortune_outcomes.check_range(services.fortune_of(roll, estate.book), moves)
    total, applied = fortune_outcomes.settle(moves, services.modifiers_of(roll))
    left = estate.after(total).resources
    return {
        "outcome": [
            (
                estate.book.resources[slug],
                estate.resources[slug],
                left[slug],
                [each for each in applied if each.resource == slug],
            )
            for slug in total
        ]
    }


def _choosing(house: House, estate: Estate, turn: Turn, seat: Seat) -> dict[str, Any]:
    members = people.members(house, estate.book)
    steward = people.steward(house, members, estate.book)
    member = next((each.subject for each in members if each.sheet is steward), None)
    rolled = services.rolled_before(house, seat.campaign.month)
    proposals = turns.proposals(house, services.PROPOSAL).select_related("asked_by__account")
    has_proposed = any(each.asked_by == seat for each in proposals)
    affordable = min(fortunes.affordable_dice(estate), HIGHEST_SCORE // fortunes.INFLUENCE_A_DIE)
    found: dict[str, Any] = {
        "must_roll": fortunes.must_roll(rolled),
        "must_roll_next": fortunes.must_roll([False, *rolled]),
        "choices": [(each, each.details_as(FortuneProposal)) for each in proposals],
        "may_choose": turns.has_a_say(house, seat) and not has_proposed,
        "stewards_player": member and member.player,
        "purchases": [(dice, dice * fortunes.INFLUENCE_A_DIE) for dice in range(affordable + 1)],
    }
    if not steward:
        return found | {"could_be_steward": _with_stewardship(members) if seat.is_narrator else []}
    if not steward.is_open and not seat.is_narrator:
        return found | {"cannot_roll": "The Steward is an NPC, so the Narrator rolls."}
    found |= {"steward": steward.name, "steward_subject": member}
    bought = min(turn.called_with or 0, affordable)
    try:
        now = forecast.forecast(estate, steward, bought)
    except Refusal as refusal:
        return found | {"cannot_roll": str(refusal)}
    if member and member.is_run_by(seat):
        found["to_spend"] = list(forecast.with_spending(estate, steward, bought))
        found["dice_before_the_test"] = dice_before_the_test(EffectContext.of(steward))
    known = (each for each in members if seat.is_narrator or each.subject.is_open)
    others = [each.sheet for each in known if each.sheet is not steward]
    what_ifs = {
        "With another Steward": forecast.with_stewards(estate, others, bought),
        "With Influence spent": forecast.with_influence(estate, steward, bought),
        "With a new holding": forecast.with_holdings(estate, steward, bought),
    }
    tallest = max(now.chances.values())
    return found | {
        "now": WhatIf(now, Fraction(0)),
        "chart": [(each, chance, chance / tallest) for each, chance in now.chances.items()],
        "what_ifs": [
            (title, [WhatIf(each, each.good - now.good) for each in forecasts])
            for title, forecasts in what_ifs.items()
        ],
    }


def _with_stewardship(members: list[people.Member]) -> list[tuple[Subject, int, int]]:
    """Each one's Status and Stewardship, the highest first."""
    ranked = [
        (each.subject, each.sheet.rank("status"), each.sheet.rank("status.stewardship"))
        for each in members
    ]
    return sorted(ranked, key=lambda each: each[1:], reverse=True)


def _settling(estate: Estate, roll: Event, seat: Seat) -> dict[str, Any]:
    fortune = services.fortune_of(roll, estate.book)
    return {
        "fortune": fortune,
        "range": fortune_outcomes.describe_range(fortune),
        "amounts": fortune_outcomes.amounts(fortune, 1),
        "second_amounts": fortune_outcomes.amounts(fortune, 2),
        "modifiers": [
            each for each in services.modifiers_of(roll) if seat.is_narrator or not each.is_secret
        ],
        "banners": estate.of_kind("banner"),
    }


def _amending(house: House, estate: Estate, roll: Event, seat: Seat) -> dict[str, Any]:
    if not (found := fortune_rolls.roll_changes_left(house, estate, roll, seat)):
        return {}
    _, thoughts = found
    offered = [(each, thoughts.foreseen(each)) for each in thoughts.offered]
    return {
        "own_amendments": [(each, fortune) for each, fortune in offered if each.sources],
        "burnings": [(each, fortune) for each, fortune in offered if not each.sources],
    }
