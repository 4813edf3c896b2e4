"""Characters whose years have left the age band on their sheet. Only the Narrator changes it."""

from collections.abc import Sequence
from dataclasses import dataclass

from campaigns import ledger as rows
from campaigns.actions import one_action
from campaigns.models import Audience, Event, Seat, State, is_listed
from campaigns.models.seats import MONTHS_IN_A_YEAR
from campaigns.problems import Refusal
from campaigns.services.log import record
from campaigns.text import by_name
from campaigns.words import listed
from characters.events.family import Aged, AgeNoticed
from characters.ledger import Ledger
from characters.models import Character
from characters.services.narrator import adjustments
from rules.sifrp.catalog.people import Ability, Age
from rules.sifrp.character import aging
from rules.sifrp.rulebook import Rulebook
from rules.store import rulebook


@dataclass(frozen=True)
class NewBand:
    character: Character
    years: int
    present: Age
    band: Age

    def __str__(self) -> str:
        return f"{self.character} is {self.years} ({self.band})"

    @property
    def is_declined(self) -> bool:
        return self.character.age_declined == self.band.slug


def new_band(character: Character, year: int, book: Rulebook) -> NewBand | None:
    if character.born is None:
        return None
    years, present = year - character.born, book.ages[character.present_age]
    band = aging.band_due(present, years, book)
    return NewBand(character, years, present, band) if band else None


def new_bands(seat: Seat, year: int) -> list[NewBand]:
    """Of everyone in play, in one query."""
    dated = Character.objects.filter(
        is_listed(), campaign=seat.campaign_id, state=State.APPROVED, person__born__isnull=False
    )
    book = rulebook(seat.campaign)
    found = (new_band(each, year, book) for each in by_name(dated.select_related("person")))
    return [each for each in found if each]


def undecided(seat: Seat) -> list[NewBand]:
    return [each for each in new_bands(seat, seat.campaign.year) if not each.is_declined]


@one_action()
def apply(character: Character, seen: Age, flaws: Sequence[Ability] = (), *, by: Seat) -> Event:
    """XP, ranks and Destiny stay. The Flaws are given as any drawback of the Narrator's is."""
    ledger = Ledger.in_play(character, by)
    new = _as_seen(ledger, seen)
    # Going back to an earlier date, or to another year of birth, takes the band back too.
    rows.relies_on_all([(by.campaign, "month"), (character.person, "born")], by=by)
    aged_to = "" if seen.slug == character.age else seen.slug
    ledger.alter("Age", f"{new.present} → {seen}", character, aged_to=aged_to, age_declined="")
    event = ledger.record(Aged(), f"At {new.years}, {character} is now {seen}.", for_player=False)
    flaw = next(each for each in ledger.book.drawbacks.values() if each.is_flaw)
    for ability in flaws:
        adjustments.impose(character, flaw, ability.slug, by=by)
    return event


@one_action()
def decline(character: Character, seen: Age, *, by: Seat) -> Event:
    """The character is pointed out again on reaching another band."""
    new = _as_seen(Ledger.in_play(character, by), seen)
    if new.is_declined:
        raise Refusal(f"{character} already stays {new.present}.")
    rows.put(character, "age_declined", seen.slug, by=by)
    text = f"At {new.years}, {character} stays {new.present}."
    return record(by, Aged(), text, subject=character, audience=Audience.SECRET)


def month_ends(ending: Event, months: int, by: Seat) -> None:
    _point_out(by.campaign.month, by.campaign.month + months, by)


def date_set(was: int, by: Seat) -> None:
    _point_out(was, by.campaign.month, by)


def _point_out(old_month: int, new_month: int, by: Seat) -> None:
    before, after = old_month // MONTHS_IN_A_YEAR, new_month // MONTHS_IN_A_YEAR
    if before == after or by.campaign.game != "sifrp":
        return
    book = rulebook(by.campaign)

    def is_news(new: NewBand) -> bool:
        old = new_band(new.character, before, book)
        return not new.is_declined and not (old and old.band == new.band)

    if news := list(filter(is_news, new_bands(by, after))):
        text = f"In year {after}, {listed(news)}. No sheet changes until you apply the new age."
        record(by, AgeNoticed(), text, audience=Audience.SECRET)


def _as_seen(ledger: Ledger, seen: Age) -> NewBand:
    character = ledger.character
    new = new_band(character, ledger.by.campaign.year, ledger.book)
    if not (new and new.band == seen):
        raise Refusal(f"The age of {character} has changed since you opened this page.")
    return new
