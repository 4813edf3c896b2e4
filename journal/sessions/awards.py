"""What each game gives at the end of a session, and restores for a new one."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from campaigns.events import LeftOrReturned
from campaigns.models import Event, Seat, Subject
from campaigns.text import by_name
from characters.models import Character
from characters.services.narrator import rewards as sifrp
from journal.models import GameSession
from knights.models import Knight
from knights.services import passion_states
from knights.services import rewards as pendragon

# By game: each number's name, and the most that the Narrator page lets one award give.
NUMBERS = {
    "sifrp": {"xp": ("XP", 10_000), "glory": ("Glory", 10_000)},
    "pendragon": {"glory": ("Glory", 100_000)},
}


@dataclass(frozen=True)
class Share:
    xp: int = 0
    glory: int = 0


def recipients(session: GameSession, seat: Seat) -> list[Subject]:
    """The party, present or not. A knight who fell in this session is still owed its Glory."""
    if seat.campaign.game == "sifrp":
        return by_name(sifrp.party(seat).select_related("player__account"))
    left = Event.objects.in_force().filter(
        campaign=seat.campaign_id,
        topic=LeftOrReturned.topic.key,
        kind=LeftOrReturned.kind,
        number__gte=session.first,
    )
    fallen = pendragon.out_of_play(seat).filter(pk__in=left.values("subject"))
    knights = (pendragon.in_play(seat) | fallen).exclude(player=None)
    return by_name(knights.select_related("player__account"))


def is_included(subject: Subject, session: GameSession) -> bool:
    """In the amount for everyone. With no start, a knight may have fallen many evenings ago."""
    return subject.in_play or session.start_id is not None


def spenders(seat: Seat) -> list[Character]:
    """Those with spent Destiny Points."""
    return by_name(sifrp.in_play(seat).filter(destiny_spent__gt=0))


def give(shares: Mapping[Subject, Share], reason: str, *, by: Seat) -> None:
    alike: dict[Share, list[Subject]] = defaultdict(list)
    for subject, share in shares.items():
        if share != Share():
            alike[share].append(subject)
    for share, group in alike.items():
        if knights := [each for each in group if isinstance(each, Knight)]:
            pendragon.award(knights, glory=share.glory, reason=reason, by=by)
        if characters := [each for each in group if isinstance(each, Character)]:
            sifrp.award(characters, xp=share.xp, glory=share.glory, pennies=0, reason=reason, by=by)


def refresh_destiny(by: Seat) -> None:
    if spenders(by):
        sifrp.refresh_destiny(by=by)


def restore_rerolls(by: Seat) -> None:
    """A Romantic knight has one re-roll in each game session."""
    if pendragon.in_play(by).filter(has_rerolled=True).exists():
        passion_states.begin_meeting(by=by)
