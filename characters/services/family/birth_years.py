"""A character's year of birth, which is their person's once they have one."""

from campaigns import ledger
from campaigns.actions import lock, one_action
from campaigns.models import Seat
from campaigns.problems import Refusal
from campaigns.services import drafts
from characters.models import Character
from families.services import people
from rules.lifespans import OLDEST
from rules.sifrp.character import aging
from rules.store import rulebook


@one_action()
def set_born(character: Character, born: int | None, *, by: Seat) -> None:
    """In play, the band stays until the Narrator changes it."""
    lock(by, character)
    year = by.campaign.year
    if born is not None and not year - OLDEST <= born <= year:
        raise Refusal(f"The year of birth can be from {year - OLDEST} to {year}.")
    if not character.in_play:
        _set_in_draft(character, born, by)
    elif born != character.born:
        people.edit(people.person_of(character, by), {"born": born}, by=by)


def on_entering_play(character: Character, by: Seat) -> None:
    if character.born_in_draft is not None:
        ledger.put(people.person_of(character, by), "born", character.born_in_draft, by=by)
        Character.objects.filter(pk=character.pk).update(born_in_draft=None)


def _set_in_draft(character: Character, born: int | None, by: Seat) -> None:
    """A new character takes the band of those years. A draft adds nobody to the tree."""
    drafts.open_draft(character, by)
    book = rulebook(by.campaign)
    if born is not None and not character.was_reopened:
        band = aging.band_due(book.ages[character.age], by.campaign.year - born, book)
        character.age = band.slug if band else character.age
    person = getattr(character, "person", None)
    character.born_in_draft = None if person else born
    drafts.save_draft(character, f"Year of birth: {'not given' if born is None else born}.", by)
    if person:
        people.edit(person, {"born": born}, by=by)
