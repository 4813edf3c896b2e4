"""A generated character's name, sex and concept."""

from collections.abc import Sequence
from dataclasses import replace

from rules.sifrp.catalog.archetypes import Archetype
from rules.sifrp.catalog.people import CONCEPT
from rules.sifrp.catalog.qualities import Quality
from rules.sifrp.character.requirements import lacking
from rules.sifrp.character.sheet import Sheet
from rules.sifrp.generator.draft import Seed, chance
from rules.sifrp.generator.nearest import Concept
from rules.sifrp.rulebook import Rulebook

SEXES = ("male", "female")
CHILDHOOD = ("youth", "adolescent")
TITLED_SEX = {"Lord": "male", "Septon": "male", "Lady": "female", "Septa": "female"}
LOWEST_STATUS_WITH_A_FAMILY_NAME = 3
VOWED = ("Maester", "Septa", "Septon")  # They give up the family's name.
# An archetype's own backgrounds take years to have lived.
CHILDHOOD_BACKGROUNDS = (
    "Grew up in the castle, getting into everything",
    "Was taken in by the house after losing both parents",
    "Overheard something that no child should know",
)


def first_name(book: Rulebook, sex: str, seed: Seed) -> str:
    draw = chance(seed, "name")
    return draw.choice(book.name_lists[sex if sex in SEXES else draw.choice(SEXES)].names)


def full_name(sheet: Sheet, archetype: Archetype, seed: Seed, family: str = "") -> str:
    """`Ser Owen Farrow`, from a sheet that has only the first name."""
    title = archetype.titles.get(sheet.sex, "")
    if sheet.age.slug in CHILDHOOD and not archetype.station:
        title = ""
    family = family or chance(seed, "family").choice(sheet.book.name_lists["family"].names)
    if sheet.rank("status") < LOWEST_STATUS_WITH_A_FAMILY_NAME or title in VOWED:
        family = ""
    return " ".join(filter(None, (title, sheet.name, family)))


def likely_sex(sheet: Sheet, archetype: Archetype, goals: Sequence[Quality], seed: Seed) -> str:
    """What the qualities require, or the name says, or is usual for the archetype."""
    title, *_ = words = sheet.name.title().split() or [""]
    named = [sex for sex in SEXES if set(words[:2]) & set(sheet.book.name_lists[sex].names)]
    hints = [TITLED_SEX.get(title), *named, archetype.sex, chance(seed, "sex").choice(SEXES)]
    qualities = [*goals, *(held.quality for held in sheet.qualities)]
    return min(
        (sex for sex in (*hints, *SEXES) if sex),
        key=lambda sex: sum(len(lacking(e.requires, replace(sheet, sex=sex))) for e in qualities),
    )


def completed(
    concept: Concept, sheet: Sheet, archetype: Archetype, seed: Seed
) -> dict[str, list[str]]:
    """With a line for each part that has none."""
    lines = dict(archetype.concept)
    if sheet.age.slug in CHILDHOOD:
        lines["background"] = CHILDHOOD_BACKGROUNDS
    return {
        part: list(concept.get(part) or [chance(seed, part).choice(lines[part])])
        for part in CONCEPT
    }
