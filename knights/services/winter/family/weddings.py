"""Marrying someone in the campaign. Whoever plays them, or their family, must agree."""

from uuid import UUID

from django.db.models import Q, TextField
from django.db.models.functions import Cast

from campaigns import kinds
from campaigns.actions import one_action
from campaigns.events import Awarded
from campaigns.models import Event, Request, Seat, Subject, Visibility, is_listed
from campaigns.problems import Refusal
from campaigns.services import requests
from campaigns.text import by_name
from campaigns.waiting import waiting_on
from families.kin import Relative
from families.models import Person
from families.services import marriages, people
from knights.family_events import Proposal
from knights.ledger import KnightLedger
from knights.models import Knight
from knights.services.rewards import in_play
from knights.services.winter.family.household import Household, kin_for_winter
from knights.services.winter.family.news import household_of
from knights.services.winter.step import Step
from rules.pendragon.family import children, courtship

KIND = "knight-wedding"
NOT_FREE = "That person is not free to marry. Choose someone else."


def check_unmarried(household: Household) -> None:
    if household.spouse:
        raise Refusal(f"{household.knight} is already married to {household.spouse}.")


def people_free(household: Household) -> list[Relative]:
    """Those without a sheet."""
    everyone = household.kin.people.values()
    return by_name(each for each in everyone if not each.sheet and _is_free(household, each))


def sheets_free(household: Household, seat: Seat) -> list[Knight]:
    others = in_play(seat).filter(is_listed()).exclude(pk=household.knight.pk)
    if household.knight.is_open:
        others = others.exclude(visibility=Visibility.HIDDEN)
    return by_name(
        each
        for each in others.defer("entry")
        # A ready-made foe is nobody in particular until the Narrator puts them on the tree.
        if (_is_free(household, one) if (one := household.kin.find(each.pk)) else not each.as_foe)
    )


def to_ask(household: Household, seat: Seat) -> dict[UUID, Subject]:
    """Other players' relatives, each with the character whose player must agree."""
    if seat.is_narrator:
        return {}
    kin = household.kin
    played = {
        each.id: each.sheet
        for each in kin.people.values()
        if each.sheet and each.sheet.player_id and each.sheet.has_played
    }
    own = {pk for one, e in played.items() if e.player_id == seat.pk for pk in kin.blood(one)}
    theirs = [one for one, each in played.items() if each.player_id != seat.pk]
    theirs.sort(key=lambda one: played[one].in_play)
    # The later entry wins: blood over other ties, and then a character who is in play.
    return {
        pk: played[one]
        for tie in (kin.family, kin.blood)
        for one in theirs
        for pk in tie(one) - own
    }


def proposals(knight: Knight) -> list[Request]:
    return list(knight.requests.filter(kind=KIND, answer=Request.Answer.WAITING))


def proposals_to(knight: Knight, seat: Seat) -> list[Request]:
    return list(waiting_on(seat).filter(kind=KIND, key=str(knight.pk)))


@one_action()
def propose(step: Step, who: UUID) -> str:
    """`who` is a sheet, or a person without one. There is no dowry. Returns what happened."""
    household, knight, by = household_of(step), step.knight, step.ledger.by
    check_unmarried(household)
    if who in {each.id for each in people_free(household)}:
        spouse = Person.objects.get(pk=who)
        if kinsman := to_ask(household, by).get(who):
            return _ask(knight, spouse.name, kinsman, Proposal(relative=who), by)
        return wed(knight, spouse, by).text
    if not (other := next((e for e in sheets_free(household, by) if e.pk == who), None)):
        raise Refusal(NOT_FREE)
    if other.is_run_by(by):
        return _wed_sheets(knight, other, by).text
    return _ask(knight, other.name, other, Proposal(), by)


def wed(knight: Knight, spouse: Person, by: Seat) -> Event:
    """A marriage that the players do not know of must not stop it, so the caller checks theirs."""
    _, event = marriages.marry(people.person_of(knight, by), spouse, is_plural=True, by=by)
    return event


def _ask(knight: Knight, spouse: str, asked: Subject, details: Proposal, by: Seat) -> str:
    if proposals(knight):
        raise Refusal(f"{knight} is still waiting for an answer. Withdraw that request first.")
    title = f"Marriage of {knight} and {spouse}"
    whom = str(asked.player or "the Narrator")
    requests.ask(knight, KIND, title, key=str(asked.pk), details=details, whom=whom, by=by)
    return f"{asked.player or 'The Narrator'} is asked to agree. You can go on with your winter."


def _is_free(household: Household, other: Relative) -> bool:
    """Cousins may marry, and no nearer blood."""
    kin, own = household.kin, household.own
    if other.is_dead or kin.spouse(other.id):
        return False
    if not children.is_grown(household.book, household.age_of(other)):
        return False
    if not own or other.id not in kin.blood(own.id):
        return True
    return kin.relation(own.id, other.id) == "cousin"


def _wed_sheets(knight: Knight, other: Knight, by: Seat) -> Event:
    event = wed(knight, people.person_of(other, by), by)
    # The Glory that an open sheet gained would tell the players that of one that is not open.
    gains = [
        (each, spouse, spouse.glory)
        for each, spouse in ((knight, other), (other, knight))
        if spouse.is_open or not each.is_open
    ]
    for each, spouse, theirs in gains:
        ledger = KnightLedger.in_play(each, by)
        if glory := courtship.glory_from(ledger.book, theirs):
            ledger.add("glory", glory)
            text = f"{each} gains {glory:,} Glory by marrying {spouse}."
            ledger.record(Awarded(), text, for_player=False)
    return event


def _grant(request: Request, by: Seat) -> None:
    knight, other = (Knight.objects.get(pk=pk) for pk in (request.subject_id, request.key))
    kin = kin_for_winter(knight, by)
    relative = request.details_as(Proposal).relative
    for each in (knight,) if relative else (knight, other):
        if not each.in_play:
            raise Refusal(f"{each} is not in play. Refuse this request instead.")
        if (person := kin.find(each.pk)) and (spouse := kin.spouse(person.id)):
            raise Refusal(f"{each} is now married to {spouse}. Refuse this request instead.")
    if not relative:
        _wed_sheets(knight, other, by)
        return
    one = kin.find(relative)
    if not one or one.is_dead or one.sheet or kin.spouse(relative):
        raise Refusal("That relative is no longer free to marry. Refuse this request instead.")
    wed(knight, Person.objects.get(pk=relative), by)


def _to_own_characters(seat: Seat) -> Q:
    own = Subject.objects.filter(player=seat).annotate(key=Cast("pk", TextField()))
    return Q(key__in=own.values("key"))


REQUEST = kinds.RequestKind(_grant, answered_by=_to_own_characters)
