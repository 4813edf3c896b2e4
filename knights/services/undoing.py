"""Taking back a winter that was opened, or a year that was turned, by mistake."""

from uuid import UUID

from django.db.models import Q, QuerySet

from campaigns.actions import one_action
from campaigns.games import GAMES
from campaigns.models import Campaign, Event, Seat, State
from campaigns.old import record
from campaigns.problems import Refusal
from campaigns.services import archive, calendar
from campaigns.words import listed
from knights.models import Knight
from knights.services import year


@one_action()
def undo_opening(seen: UUID, *, by: Seat) -> Event:
    winter = year.hold(seen, by)
    if begun := _named(winter.followers.filter(kind=year.STEP, undone_by=None)):
        raise Refusal(f"This winter has been begun by {begun}. Take back those steps first.")
    return record(by, year.SEASON, f"Undone: {winter.text} It is not winter yet.", undoes=winter)


@one_action()
def undo_turning(seen: UUID, *, by: Seat) -> Event:
    """Back to the winter that it ended, whose steps stand."""
    campaign = calendar.hold(by)
    turning = year.latest_season(campaign)
    if turning and not turning.follows_id:
        raise Refusal(f"The winter of {campaign.date.lower()} is open. Look at the Screen again.")
    if not turning or turning.pk != seen:
        raise Refusal("That is no longer the latest year. Look at the Screen again.")
    if why := why_it_stands(turning, campaign):
        raise Refusal(why)
    calendar.take_back_year(by)
    reversal.undo(campaign.events.filter(action=turning.action).exclude(pk=turning.pk), by=by)
    text = f"Undone: {turning.text} It is the winter of {campaign.date.lower()} again."
    return record(by, year.SEASON, text, undoes=turning)


def why_it_stands(turning: Event, campaign: Campaign) -> str:
    """The old winter would roll the new year's checks, count its Glory and age its newcomers."""
    if campaign.month != turning.month:
        began = GAMES[campaign.game].date(turning.month).lower()
        return (
            f"The calendar has since been set to {campaign.date.lower()}. Set it to {began} first."
        )
    since = Event.objects.in_force().filter(campaign=campaign, number__gt=turning.number)
    changed = since.exclude(changes=[]).exclude(kind__in=(archive.KIND, "approval"))
    if played := _named(changed.exclude(subject__state=State.ARCHIVED)):
        return f"{campaign.date} has already changed {played}. Undo that in the log first."
    if newcomers := _newcomers(turning):
        return (
            f"{listed(newcomers)} entered play since, and would age with the rest. "
            "Archive them until the year has turned again."
        )
    return ""


def _newcomers(turning: Event) -> QuerySet[Knight]:
    """Those in play who had no birthday that winter, however they have come in since."""
    in_winter = Q(kind=year.STEP, follows=turning.follows_id, details__step="aging")
    at_its_end = Q(kind=year.BIRTHDAY, action=turning.action)
    aged = Event.objects.filter(in_winter | at_its_end, campaign=turning.campaign_id)
    in_play = Knight.objects.filter(campaign=turning.campaign_id, state=State.APPROVED)
    return in_play.exclude(pk__in=aged.values("subject"))


def _named(events: QuerySet[Event]) -> str:
    latest = events.order_by("-number").values_list("subject_name", "text")[: reversal.MOST_NAMED]
    return listed(f"{name} (“{text}”)" for name, text in latest)
