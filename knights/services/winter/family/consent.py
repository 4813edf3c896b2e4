"""A player's character dies in childbirth only if that player says so."""

from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.db.models import Exists, OuterRef
from django.urls import reverse

from campaigns.actions import lock, one_action
from campaigns.kinds import Need
from campaigns.models import Event, Seat, State, seen_by
from campaigns.problems import Refusal
from campaigns.services.log import record
from families.services import deaths, people
from knights.family_events import ChildbirthAnswered
from knights.models import Knight
from knights.services import year
from knights.services.winter.family.household import family_steps, rolls_of

CAUSE = "in childbirth"


def unanswered(winter: Event) -> dict[UUID, Event]:
    """The steps that would kill someone, by her sheet. Once the year turns, she has lived."""
    answers = Event.objects.in_force().filter(kind=ChildbirthAnswered.kind, follows=OuterRef("pk"))
    steps = family_steps(winter.pk).exclude(Exists(answers))
    return {pk: each for each in steps if (pk := rolls_of(each).at_risk)}


def question_for(knight: Knight, winter: Event) -> Event | None:
    is_asked = knight.player_id and knight.state != State.DEAD
    return unanswered(winter).get(knight.pk) if is_asked else None


def news_of(step: Event, seat: Seat) -> list[str]:
    """The step's lines for the winter's page. A player's answer takes the question's place."""
    rolls = rolls_of(step)
    answers = Event.objects.seen_by(seat).in_force().filter(kind=ChildbirthAnswered.kind)
    if rolls.at_risk and (given := answers.filter(follows=step).first()):
        return [given.text, *rolls.news[1:]]
    return list(rolls.news)


def needs(seat: Seat) -> list[Need]:
    winter = None if seat.is_narrator else year.open_winter_of(seat.campaign)
    if not (winter and (asked := unanswered(winter))):
        return []
    own = Knight.objects.filter(seen_by(seat), pk__in=asked, player=seat).exclude(state=State.DEAD)
    return [
        Need(
            each,
            f"{each} is near death {CAUSE}",
            "She lives unless you choose otherwise",
            reverse("knight-winter", args=[seat.campaign_id, each.pk]),
            "Choose",
        )
        for each in own
    ]


@one_action()
def answer(knight: Knight, winter: UUID, step: UUID, *, dies: bool, by: Seat) -> Event:
    """`step` is the event that the player saw."""
    opening = year.hold(winter, by)
    lock(by, knight)
    if knight.player_id != by.pk:
        raise PermissionDenied(f"Only the player of {knight} can choose this.")
    if not (asked := question_for(knight, opening)) or asked.pk != step:
        raise Refusal(f"{knight} is no longer near death {CAUSE}. Reload the page.")
    text = f"{by} chooses that {knight} {f'dies {CAUSE}' if dies else 'survives childbirth'}."
    event = record(by, ChildbirthAnswered(), text, subject=knight, follows=asked)
    if dies:
        deaths.die(people.person_of(knight, by), cause=CAUSE, by=by)
    return event
