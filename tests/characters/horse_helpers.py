"""Horses and beasts, for the knight of the cast. On foot and in mail, he moves 3 yards."""

from characters.models import Character
from characters.services.narrator import cast
from rules.sifrp.character.derived import Derived
from rules.store import rulebook
from tests.characters.in_play_helpers import now, veteran
from tests.table import validation


def horse_for(character, slug="destrier", **columns):
    return character.items.create(entry_id=f"sifrp/gear/{slug}", **columns)


def barding_for(horse, slug="mail"):
    return horse.character.items.create(
        entry_id=f"sifrp/armor/{slug}", is_barding=True, worn_by=horse
    )


def again(item):
    item.refresh_from_db()
    return item


def numbers(character):
    return {key: each.value for key, each in Derived(validation(character).sheet).numbers.items()}


def is_mounted(character):
    return validation(character).sheet.is_mounted


def beast(table, slug="wolf"):
    entry = rulebook(table.campaign).beasts[slug]
    return cast.create_beasts(entry, "", 1, by=table.nora.seat)[0]


def with_animal(table, choice="Wolf"):
    """Ada's knight, and the Animal Cohort whose sheet she creates."""
    ranks = {"animal-handling.train": 1}
    knight = veteran(table, f"animal-cohort={choice}", ranks=ranks)
    table.ada.does("character-animal", knight, row=benefit_of(knight).pk)
    return now(knight), Character.objects.get(serves__character=knight)


def benefit_of(character):
    return character.qualities.get(entry__slug="animal-cohort")
