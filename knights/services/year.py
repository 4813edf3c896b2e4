"""Opening the Winter Phase, and turning the year. The log is the record of both."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from django.db.models import Q

from campaigns.actions import one_action
from campaigns.models import Campaign, Event, Seat, State, seen_by
from campaigns.models.seats import MONTHS_IN_A_YEAR
from campaigns.old import record
from campaigns.problems import Refusal
from campaigns.services import calendar, cast
from campaigns.text import by_name
from campaigns.words import listed
from knights.ledger import KnightLedger
from knights.models import Knight
from rules.pendragon.winter import STEPS, bonus_points

SEASON, STEP, BIRTHDAY = "season", "winter", "birthday"  # Kinds of event.


@dataclass(frozen=True)
class Progress:
    """How far one character is through one winter."""

    knight: Knight
    events: Sequence[Event]  # Oldest first, without those that were undone.
    bonus_spent: int  # In all winters.

    def of(self, step: str) -> list[Event]:
        return [each for each in self.events if each.details["step"] == step]

    @property
    def bonus_points(self) -> int:
        return bonus_points(self.knight.glory, self.bonus_spent)

    @property
    def skill_points(self) -> int:
        """Rolled, and not yet placed."""
        return int(self.events[-1].details.get("to_place", 0)) if self.events else 0

    @property
    def income(self) -> int:
        return sum(each.details["income"] for each in self.of("economy"))

    @property
    def due(self) -> str:
        """The next step, or nothing once the winter is done."""
        if not self.knight.in_play:
            return ""
        if self.skill_points:
            return "training"
        for step in STEPS:
            if step != "bonus" and not self.of(step):
                return step
        return "bonus" if self.bonus_points else ""

    @property
    def due_name(self) -> str:
        return STEPS.get(self.due, "")

    @property
    def is_awaited(self) -> bool:
        """The year does not wait for the Narrator's own."""
        return bool(self.due and self.knight.player_id)


def latest_season(campaign: Campaign) -> Event | None:
    """The opening of a winter, or the turning of the year, which follows one."""
    return Event.objects.in_force().filter(campaign=campaign, kind=SEASON).first()


def open_winter_of(campaign: Campaign) -> Event | None:
    latest = latest_season(campaign)
    return latest if latest and not latest.follows_id else None


def progress(winter: Event, knights: Sequence[Knight]) -> list[Progress]:
    steps = winter.followers.filter(kind=STEP, subject__in=knights, undone_by=None)
    taken, spent = defaultdict(list), bonus_spent(knights)
    for event in steps.order_by("number"):
        taken[event.subject_id].append(event)
    return [Progress(each, taken[each.pk], spent[each.pk]) for each in knights]


def bonus_spent(knights: Sequence[Knight]) -> Counter[UUID]:
    """By knight: one for each such step, and those spent before being brought in or copied."""
    steps = Q(kind=STEP, details__step="bonus")
    earlier = Q(kind__in=("approval", cast.KIND), details__has_key="bonus_spent")
    events = Event.objects.filter(steps | earlier, subject__in=knights, undone_by=None)
    spent = Counter[UUID]()
    for knight, details in events.values_list("subject", "details"):
        spent[knight] += details.get("bonus_spent", 1)
    return spent


def everyone(winter: Event, seat: Seat) -> list[Progress]:
    """Those in play, and any whom this winter has ended. The Narrator's own come last."""
    wintering = Q(state=State.APPROVED) | Q(pk__in=winter.followers.values("subject"))
    knights = Knight.objects.filter(seen_by(seat), wintering).select_related("player__account")
    return progress(winter, sorted(by_name(knights), key=lambda each: each.player_id is None))


def hold(seen: UUID, by: Seat) -> Event:
    """Takes the lock, and refuses what was meant for a winter that has passed."""
    winter = open_winter_of(calendar.hold(by))
    if not winter or winter.pk != seen:
        raise Refusal(f"That winter is over. It is {by.campaign.date.lower()}.")
    return winter


@one_action()
def open_winter(seen: int, *, by: Seat) -> Event:
    campaign = calendar.hold(by, seen)
    if open_winter_of(campaign):
        raise Refusal("The Winter Phase is already open.")
    return record(by, SEASON, f"Winter comes to {campaign.date.lower()}.")


@one_action()
def turn_year(seen: UUID, *, anyway: bool, by: Seat) -> Event:
    """Whoever has not had a birthday this winter has it now, and nothing else."""
    winter = hold(seen, by)
    knights = everyone(winter, by)
    if not anyway and (awaited := [each.knight for each in knights if each.is_awaited]):
        raise Refusal(f"The year cannot turn yet: it waits for {listed(awaited)}.")
    for each in knights:
        if each.knight.in_play and not each.of("aging"):
            ledger = KnightLedger(each.knight, by)
            ledger.add("age", 1)
            ledger.record(BIRTHDAY, f"{each.knight} is a year older.", for_player=False)
    calendar.pass_year(by)
    return record(by, SEASON, f"{by.campaign.date} begins.", follows=winter)


@one_action()
def set_year(year: int, *, by: Seat) -> Event:
    """Renames the present year. No time passes."""
    return calendar.set_date(year * MONTHS_IN_A_YEAR, by=by)
