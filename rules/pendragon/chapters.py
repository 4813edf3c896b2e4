"""Pendragon's chapters of the catalog."""

from rules.browsing import Chapter
from rules.entries import Entry
from rules.pendragon.rulebook import Rulebook
from rules.pendragon.wording import described


def _with_numbers(book: Rulebook, kind: str) -> list[Entry]:
    """Entries with their numbers in their summaries, to be shown and searched as text."""
    entry_map = getattr(book, kind).values()
    return [each.model_copy(update={"summary": described(each, book)}) for each in entry_map]


def _chapter(kind: str, title: str) -> Chapter:
    return Chapter(kind, title, lambda book: _with_numbers(book, kind))


CHAPTERS = (
    _chapter("roles", "Roles"),
    _chapter("cultures", "Cultures"),
    _chapter("religions", "Religions"),
    _chapter("regions", "Homelands"),
    _chapter("traits", "Traits"),
    _chapter("ideals", "Ideals"),
    _chapter("attributes", "Attributes"),
    _chapter("skills", "Skills"),
    _chapter("skill_lists", "Starting skills"),
    _chapter("passions", "Passions"),
    _chapter("weapons", "Weapons"),
    _chapter("armors", "Armor"),
    _chapter("tactics", "Tactics"),
    _chapter("combat_modifiers", "Combat modifiers"),
    _chapter("foes", "Foes"),
    _chapter("horses", "Horses"),
    _chapter("tournaments", "Sizes of tourney"),
    _chapter("contests", "Tourney events"),
    _chapter("battle_tables", "Battle tables"),
    _chapter("enemy_tables", "Enemy armies"),
    _chapter("family_tables", "Family tables"),
    _chapter("standards", "Standards of living"),
    _chapter("harvests", "Harvests"),
    _chapter("figures", "Options and numbers"),
)
