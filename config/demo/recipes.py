"""Taking a character through the builder in one go."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from campaigns.models import Seat
from campaigns.services import approval, drafts, requests
from characters.models import Character
from characters.services.builder import creation_rolls, editing, starting_gear
from characters.services.play import texts
from characters.validation import CharacterValidation
from dice.core.source import Dice
from rules.store import rulebook


@dataclass(frozen=True)
class Recipe:
    name: str
    age: str
    sex: str
    ranks: Mapping[str, int]
    qualities: Sequence[str]  # A slug, or `slug=choice`.
    goods: Sequence[str] = ()
    languages: Mapping[str, int] = field(default_factory=dict)
    description: str = ""
    concept: Mapping[str, str] = field(default_factory=dict)


def draft(recipe: Recipe, seat: Seat, dice: Dice) -> Character:
    book = rulebook(seat.campaign)
    character = editing.begin_character(recipe.name, None if seat.is_narrator else seat, by=seat)
    editing.set_age(character, recipe.age, by=seat)
    editing.set_sex(character, recipe.sex, by=seat)
    texts.write(character, "description", recipe.description, seen=drafts.text_version(""), by=seat)
    for part, line in recipe.concept.items():
        editing.add_to_concept(character, part, line, by=seat)
    for key, rank in recipe.ranks.items():
        editing.set_rank(character, key, rank, by=seat)
    for name, rank in recipe.languages.items():
        editing.set_language(character, name, rank, by=seat)
    for written in recipe.qualities:
        slug, _, choice = written.partition("=")
        editing.take_quality(character, book.qualities[slug], choice, by=seat)
    if recipe.goods:
        creation_rolls.roll_table(character, "coin", by=seat, dice=dice)
        _outfit(character, recipe.goods, seat)
    return character


def approve(character: Character, player: Seat, narrator: Seat) -> None:
    request = approval.submit(character, by=player)
    requests.grant(request, by=narrator, version=character.version, for_absent=True)
    character.refresh_from_db()


def _outfit(character: Character, goods: Sequence[str], seat: Seat) -> None:
    book = rulebook(seat.campaign)
    common = book.makes["common"]
    for key in goods:
        starting_gear.buy(character, book.goods[key], common, by=seat)
    while CharacterValidation(character, book).purse.still_to_spend:
        starting_gear.buy(character, book.gear["nobles-garb"], common, by=seat)
