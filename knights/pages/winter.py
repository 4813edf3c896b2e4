"""What the Winter Phase's page, and its parts of the Campaign and Narrator pages, show."""

from collections.abc import Callable
from typing import Any

from campaigns.models import Seat
from knights.models import Knight
from knights.pages import economy, winter_family
from knights.pages.builder import KNOWN_SKILL
from knights.services import year
from knights.services.rewards import in_play
from rules.pendragon import stats
from rules.pendragon.sheet import Sheet
from rules.pendragon.stats import Stat
from rules.pendragon.table_rolls import ONE_D20
from rules.pendragon.winter import phase, training
from rules.store import pendragon

# The steps that have a template of their own.
STEP_PAGES = {
    "economy": economy.economy_step,
    "stable": economy.stable_step,
    "family": winter_family.context,
}


def banner(seat: Seat) -> dict[str, Any]:
    """The player's own characters who still have a step to take."""
    opening = None if seat.is_narrator else year.open_winter_of(seat.campaign)
    if not opening:
        return {"winters_due": []}
    own = in_play(seat).filter(player=seat).exclude(pk__in=year.newcomers(seat))
    return {"winters_due": [each for each in year.progress(opening, list(own)) if each.due]}


def season(seat: Seat) -> dict[str, Any]:
    opening = year.open_winter_of(seat.campaign)
    wintering = year.everyone(opening, seat) if opening else []
    return {
        "winter": opening,
        "wintering": wintering,
        "wintering_npcs": [each for each in wintering if not each.knight.player_id],
        "winter_awaits": [each.knight for each in wintering if each.is_awaited],
    }


def narrator_section(seat: Seat) -> dict[str, Any]:
    context = season(seat)
    turning = None if context["winter"] else year.latest_season(seat.campaign)
    return context | {
        "year": seat.campaign.year,
        "turning": turning,
    }


def course(knight: Knight, seat: Seat) -> dict[str, Any]:
    if not (opening := year.open_winter_of(seat.campaign)):
        return {"knight": knight}
    (progress,) = year.progress(opening, [knight])
    aftermath = winter_family.aftermath(opening, progress, seat)
    if year.newcomers(seat).filter(pk=knight.pk).exists():
        return {"knight": knight, "winter": opening, "is_newcomer": True, **aftermath}
    context = {
        "knight": knight,
        "winter": opening,
        "progress": progress,
        "steps": [(slug, name, progress.of(slug)) for slug, name in phase.STEPS.items()],
        "step_number": list(phase.STEPS).index(progress.due) + 1 if progress.due else 0,
        **aftermath,
    }
    if not (progress.due and knight.is_run_by(seat)):
        return context
    sheet = knight.sheet(pendragon(seat.campaign))
    if phase.is_a_note(progress.due, sheet.book):
        form = {"form": "knights/winter/note.html"}
        return context | form | economy.plain_note(progress, sheet)
    if step_page := STEP_PAGES.get(progress.due):
        form = {"form": f"knights/winter/{progress.due}.html"}
        return context | form | step_page(progress, sheet, seat)
    glory = phase.yearly_glory(sheet, progress.income, progress.living)
    checked = phase.checked(sheet, knight.checks)
    room = training.room_for_points(sheet).items()
    return context | {
        "form": f"knights/winter/steps.html#{progress.due}",
        "checked": checked,
        "check_dice": [(each.name, ONE_D20) for each in checked],
        "feels_age": phase.feels_age(sheet),
        "known_skills": [each for each in room if each[0].value >= KNOWN_SKILL],
        "weaker_skills": [each for each in room if each[0].value < KNOWN_SKILL],
        "raises": _offers(sheet, training.bars_raising),
        "lowerings": [
            offer
            for offer in _offers(sheet, training.bars_lowering)
            if offer["statistic"].kind in ("attribute", "passion")
        ],
        "bonuses": _offers(sheet, training.bars_bonus),
        "glory": glory,
        "glory_total": sum(amount for _, amount in glory),
    }


def _offers(sheet: Sheet, bars: Callable[[Sheet, Stat], str]) -> list[dict[str, Any]]:
    return [{"statistic": each, "barred": bars(sheet, each)} for each in stats.of(sheet).values()]
