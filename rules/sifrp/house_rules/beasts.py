"""The form for a beast's numbers."""

from rules.sifrp.catalog.beasts import ABILITIES, DEFENSE_BY_SIZE, Beast
from rules.sifrp.character.sheet import HIGHEST_RANK
from rules.sifrp.house_rules.boxes import Part
from rules.sifrp.house_rules.rows import Data, EditedEntry
from rules.sifrp.ranks import FREE_RANK
from rules.sifrp.rulebook import Rulebook

SIZES = {size: f"{size.title()} ({n:+} Defense)" for size, n in DEFENSE_BY_SIZE.items()}


def beast(part: Part, edited: EditedEntry, base: Data) -> Data:
    book = edited.book
    ranks: dict[str, int] = {}
    for slug in ABILITIES:
        rank = part.number(slug, book.abilities[slug].name, 1, HIGHEST_RANK, FREE_RANK)
        ranks |= {slug: rank} if rank != FREE_RANK else {}
    found: Data = {
        "size": part.pick("size", "Size", SIZES),
        "extra_defense": part.number("extra_defense", "Added to Combat Defense", -10, 10),
        "armor_rating": part.number("armor_rating", "Armor Rating", 0, 20),
        "movement": part.number("movement", "Movement, in yards", 1, 100),
        "weapons": [
            each
            | {"plus": part.number(f"plus{at}", f"{each['name']}: damage is Athletics +", -5, 10)}
            for at, each in enumerate(base["weapons"])
        ],
    }
    if base.get("is_horse"):
        found["is_war_trained"] = part.checkbox("is_war_trained", "Trained for war")
        found["takes_barding"] = part.checkbox("takes_barding", "Can wear barding")
    return found | {"ranks": ranks | _specialties(part, book, ranks)}


def _specialties(part: Part, book: Rulebook, ranks: dict[str, int]) -> dict[str, int]:
    found = {}
    for slug in ABILITIES:
        most = ranks.get(slug, FREE_RANK)
        for each in book.specialties_of[slug]:
            if dice := part.maybe_number(each.slug, book.test_name(each.slug), 0, most):
                found[each.slug] = dice
    return found


def show_beast(entry: Beast) -> dict[str, str]:
    pluses = {f"plus{at}": each.plus for at, each in enumerate(entry.weapons)}
    return {key: str(number) for key, number in (entry.ranks | pluses).items()}
