"""What the Narrator weighs in a new house, and how any house enters play."""

from collections.abc import Mapping

from campaigns.kinds import Review
from campaigns.models import Seat, State, Subject, Visibility
from campaigns.problems import Problem
from houses import validation
from houses.duplicate_names import namesakes
from houses.events import HouseFounded
from houses.ledger import HouseLedger
from houses.models import House
from houses.pages.house import overview
from houses.services import founding
from rules.sifrp.rulebook import Rulebook
from rules.store import rulebook


def problems(house: House, book: Rulebook) -> list[Problem]:
    return founding.problems(house) + validation.problems(house, book)


def review(subject: Subject) -> Review:
    house, book = House.objects.get(pk=subject.pk), rulebook(subject.campaign)
    founding.follow(house)
    # Shown, since the group could otherwise roll many drafts and send the luckiest.
    drafts = House.objects.filter(
        campaign=house.campaign_id,
        visibility=Visibility.OPEN,
        state__in=[State.ABANDONED, State.DRAFT],
    )
    return Review(
        problems(house, book),
        namesakes(house),
        context=overview(house, book) | {"other_drafts": drafts},
    )


def approve(subject: Subject, by: Seat) -> None:
    house, book = House.objects.get(pk=subject.pk), rulebook(by.campaign)
    founding.follow(house)
    scores = house.estate(book).resources
    for slug in scores:
        setattr(house, slug, 0)
    house.is_active = house.is_open
    take_its_place(house, scores, by)


def take_its_place(house: House, scores: Mapping[str, int], by: Seat) -> None:
    """Its first scores are logged like any later change, so that the log adds up to them."""
    ledger = HouseLedger(house, by)
    house.take_custom_of_own_realm()
    ledger.shift(scores)
    ledger.record(HouseFounded(), f"{house} enters play.")
