"""Ending a fight, with its Glory and experience checks."""

from collections.abc import Sequence
from dataclasses import dataclass

from campaigns import ledger
from campaigns.actions import one_action
from campaigns.models import Seat
from campaigns.services import archive, calendar
from knights.models import Knight
from knights.services.rewards import award_one
from scenes.melee import rounds


@dataclass(frozen=True)
class Reward:
    knight: Knight
    glory: int
    checks: Sequence[str] = ()


@one_action()
def end_fight(
    rewards: Sequence[Reward],
    reason: str = "",
    to_archive: Sequence[Knight] = (),
    to_keep: Sequence[Knight] = (),
    *,
    by: Seat,
) -> None:
    """One action, so that a fight that is opened again has paid nothing."""
    everyone = rounds.current(by).everyone
    deeds = ((each, key) for each in everyone for key in ("fate", "played_round"))
    ledger.relies_on_all(deeds, by=by)
    calendar.end_scene(by=by)
    for each in to_archive:
        archive.archive(each, by=by)
    for each in to_keep:
        ledger.put(each, "is_unlisted", False, by=by)
    for reward in rewards:
        if reward.glory or reward.checks:
            award_one(reward.knight, reward.glory, 0, reward.checks, reason, by)
