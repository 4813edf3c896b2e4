"""An Animal Cohort and its master are two files. Whichever is imported second links them."""

from collections.abc import Iterator
from typing import Any

from campaigns.models import Seat, State, known_to
from campaigns.text import by_name, fold
from characters.entry import CharacterEntry
from characters.models import Character, HeldQuality
from characters.services.growth import animals
from rules.sifrp.character.cohorts import animal_for
from rules.sifrp.character.growth import has_companion
from rules.store import rulebook


def ties(character: Character, seat: Seat) -> dict[str, Any]:
    """For its file: the names that the seat may know."""
    known = Character.objects.filter(known_to(seat))
    if character.companion_of_id:
        master = known.filter(pk=character.companion_of_id).first()
        return {"animal_cohort_of": master and master.name}
    return {"animal_cohorts": [e.name for e in by_name(known.filter(companion_of=character))]}


def remarks(entry: CharacterEntry) -> Iterator[str]:
    """Players read these too, so they never say whether the other one is here."""
    for animal, master in _pairs(entry):
        yield (
            f"{animal} becomes the Animal Cohort of {master} once both are in play here, "
            "each from its own file. If that character is Open, the animal becomes Open too."
        )


def link(entry: CharacterEntry, character: Character, by: Seat) -> None:
    """Once `character` is in play. A name that fits several is left to the Narrator."""
    if not (pairs := _pairs(entry)):
        return
    in_play = Character.objects.filter(campaign=by.campaign_id, state=State.APPROVED)
    free = [character] if character.beast else list(in_play.filter(serves=None).exclude(beast=""))
    masters = list(in_play.filter(beast="")) if character.beast else [character]
    for animal_name, master_name in pairs:
        fits = [
            (master, benefit, animal)
            for animal in _named(free, animal_name)
            for master in _named(masters, master_name)
            if not animal.serves_id and (benefit := _free_benefit(master, animal))
        ]
        if len(fits) == 1:
            [(master, benefit, animal)] = fits
            animals.link(master, benefit.pk, animal, by=by)


def _pairs(entry: CharacterEntry) -> list[tuple[str, str]]:
    """The names of an animal and its master."""
    if entry.beast:
        return [(entry.name, entry.animal_cohort_of)] if entry.animal_cohort_of else []
    return [(each, entry.name) for each in entry.animal_cohorts]


def _named(among: list[Character], name: str) -> list[Character]:
    return [each for each in among if fold(each.name) == fold(name)]


def _free_benefit(master: Character, animal: Character) -> HeldQuality | None:
    """Of several, the one that has the animal's name, or else its kind."""
    book = rulebook(master.campaign)

    def fit(row: HeldQuality) -> tuple[bool, bool]:
        is_its_kind = animal_for(row.choice, book) == book.beasts[animal.beast]
        return row.given_name == animal.name, is_its_kind

    unfilled = master.qualities.filter(cohort=None)
    return max(
        (e for e in unfilled if has_companion(book.qualities[e.slug])), key=fit, default=None
    )
