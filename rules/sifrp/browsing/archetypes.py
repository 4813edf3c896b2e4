"""An archetype's priorities, in the campaign's own names for things."""

from rules.entries import Entry
from rules.sifrp.catalog.archetypes import Archetype
from rules.sifrp.rulebook import Rulebook

MOST_NAMED = 3


def priorities_in_words(archetype: Archetype, book: Rulebook) -> list[tuple[str, str]]:
    """Labelled lines, without what a house rule hides."""
    slugs = dict.fromkeys([*archetype.goals, *(slug for slug, _ in archetype.benefit_choices)])
    own = [each for each in book.benefits.values() if each.station == archetype.station != ""]
    benefits = [*own, *(book.benefits[slug] for slug in slugs if slug in book.benefits)]
    skills = [*archetype.weapon_skills[:1], *archetype.specialties]
    lines: dict[str, list[Entry]] = {
        "Best at": [book.abilities[slug] for slug in archetype.abilities],
        "Specialties": [book.specialties[slug] for slug in skills],
        "Benefits": [each for each in benefits if not each.is_hidden],
    }
    return [
        *((label, ", ".join(map(str, some[:MOST_NAMED]))) for label, some in lines.items() if some),
        ("Usually", f"{book.ages[archetype.age]}, Status {archetype.status}"),
    ]
