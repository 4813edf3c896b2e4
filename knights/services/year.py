"""Opening the Winter Phase, and turning the year. The log is the record of both."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from uuid import UUID

from django.db.models import Min, Q, QuerySet
from django.db.models.functions import Coalesce

from campaigns.actions import one_action
from campaigns.events import CastChanged, EnteredPlay, NpcCreated
from campaigns.ledger import put
from campaigns.models import Campaign, Event, Seat, State, is_listed, seen_by
from campaigns.models.seats import MONTHS_IN_A_YEAR
from campaigns.problems import Refusal
from campaigns.services import calendar
from campaigns.services.log import record
from campaigns.text import by_name
from campaigns.undo.services import undo
from campaigns.words import listed
from knights.events import Birthday, WinterOpened, WinterStep, YearTurned
from knights.ledger import KnightLedger, belongs_to_this_year
from knights.models import Knight
from knights.services import aging
from rules.pendragon.winter.living import Living
from rules.pendragon.winter.phase import STEPS, bonus_points


@dataclass(frozen=True)
class Progress:
    """How far one character is through one winter."""

    knight: Knight
    events: Sequence[Event]  # Oldest first, without those that were undone.

    def of(self, step: str) -> list[Event]:
        return [each for each in self.events if each.payload_as(WinterStep).step == step]

    def has_finished(self, step: str) -> bool:
        return any(not each.payload_as(WinterStep).is_partial for each in self.of(step))

    @property
    def living(self) -> Living:
        """What this winter's Economy does to the later steps."""
        paid = (each.payload_as(WinterStep).living for each in self.of("economy"))
        return next(filter(None, paid), Living())

    @property
    def bonus_points(self) -> int:
        return bonus_points(self.knight.glory, self.knight.bonus_spent)

    @property
    def skill_points(self) -> int:
        """Rolled, and not yet placed."""
        return self.events[-1].payload_as(WinterStep).to_place if self.events else 0

    @property
    def income(self) -> int:
        return sum(each.payload_as(WinterStep).income for each in self.of("economy"))

    @property
    def due(self) -> str:
        """The next step, or nothing once the winter is done."""
        if not self.knight.in_play:
            return ""
        if self.skill_points:
            return "training"
        for step in STEPS:
            if step != "bonus" and not self.has_finished(step):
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
    """The opening of a winter, or the turning of the year."""
    seasons = campaign.events.filter(
        topic=YearTurned.topic.key, kind__in=(WinterOpened.kind, YearTurned.kind)
    )
    return seasons.in_force().first()


def open_winter_of(campaign: Campaign) -> Event | None:
    latest = latest_season(campaign)
    return latest if latest and latest.kind == WinterOpened.kind else None


def progress(winter: Event, knights: Sequence[Knight]) -> list[Progress]:
    steps = winter.followers.filter(kind=WinterStep.kind, subject__in=knights, undone_by=None)
    taken = defaultdict(list)
    for event in steps.order_by("number"):
        taken[event.subject_id].append(event)
    return [Progress(each, taken[each.pk]) for each in knights]


def newcomers(seat: Seat) -> QuerySet[Knight]:
    """Those who entered play in a new year that was then undone. They wait for it to come again."""
    turnings = seat.campaign.events.filter(topic=YearTurned.topic.key, kind=YearTurned.kind)
    spans = turnings.values_list("number", "undone_by__number")
    undone = [Q(entered__range=span) for span in takewhile(lambda span: span[1], spans)]
    if not undone:
        return Knight.objects.none()
    # A quickly made NPC is never approved. In older logs its creation is a change to the cast.
    firsts = (
        Min("events__number", filter=Q(events__kind=each.kind))
        for each in (EnteredPlay, NpcCreated, CastChanged)
    )
    knights = Knight.objects.filter(campaign=seat.campaign_id).alias(entered=Coalesce(*firsts))
    return Knight.objects.filter(pk__in=knights.filter(Q(*undone, _connector=Q.OR)).values("pk"))


def everyone(winter: Event, seat: Seat) -> list[Progress]:
    """Those in play, and any whom this winter has ended. The Narrator's own come last."""
    in_play = Q(state=State.APPROVED) & is_listed() & ~Q(pk__in=newcomers(seat))
    wintering = in_play | Q(pk__in=winter.followers.values("subject"))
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
        raise Refusal("The Winter Phase has already started.")
    belongs_to_this_year(by)
    return record(by, WinterOpened(), f"The Winter Phase of {campaign.date.lower()} starts.")


@one_action()
def turn_year(seen: UUID, *, anyway: bool, by: Seat) -> Event:
    """Whoever has not had a birthday this winter has it now, and nothing else."""
    winter = hold(seen, by)
    knights = everyone(winter, by)
    if not anyway and (awaited := [each.knight for each in knights if each.is_awaited]):
        raise Refusal(
            f"The next year cannot start yet. Still in the Winter Phase: {listed(awaited)}."
        )
    for each in knights:
        if each.knight.in_play and not each.of("aging"):
            ledger = KnightLedger(each.knight, by)
            aging.have_birthday(ledger)
            ledger.record(Birthday(), f"{each.knight} is a year older.", for_player=False)
    for knight in Knight.objects.filter(campaign=by.campaign_id, winter_steps__gt=0):
        put(knight, "winter_steps", 0, by=by)
    calendar.pass_months(MONTHS_IN_A_YEAR, by)
    return record(by, YearTurned(), f"{by.campaign.date} begins.", follows=winter)


@one_action()
def undo_opening(seen: UUID, *, by: Seat) -> str:
    winter = hold(seen, by)
    undo(winter, by=by)
    return f"Undone: {winter.text} It is not winter yet."


@one_action()
def undo_turning(seen: UUID, *, by: Seat) -> str:
    """Back to the winter that it ended, whose steps stay."""
    campaign = calendar.hold(by)
    if open_winter_of(campaign):
        raise Refusal(f"The winter of {campaign.date.lower()} has started. Reload the page.")
    if not (turning := latest_season(campaign)) or turning.pk != seen:
        raise Refusal("That is no longer the latest year. Reload the page.")
    undo(turning, by=by)
    return f"Undone: {turning.text} It is the winter of {campaign.date.lower()} again."


@one_action()
def set_year(year: int, *, by: Seat) -> Event:
    """Renames the present year. No time passes."""
    return calendar.set_date(year * MONTHS_IN_A_YEAR, by=by)
