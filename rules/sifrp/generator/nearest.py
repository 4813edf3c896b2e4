"""Which archetype a draft is most like."""

import math
from collections.abc import Iterable, Mapping, Sequence

from rules.sifrp.catalog.archetypes import Archetype
from rules.sifrp.catalog.qualities import Quality
from rules.sifrp.character import goals as paths
from rules.sifrp.character.sheet import Sheet
from rules.sifrp.generator.draft import Seed, chance, is_offered, with_ranks
from rules.sifrp.ranks import FREE_RANK

Concept = Mapping[str, Sequence[str]]


def pinned(sheet: Sheet, goals: Iterable[str]) -> list[Quality]:
    return [sheet.book.benefits[slug] for slug in goals if slug in sheet.book.benefits]


def is_blank(sheet: Sheet) -> bool:
    """Whether nothing chosen so far tells one archetype from another."""
    ranks = {key: rank for key, rank in sheet.ranks.items() if key != "status"}
    return not sheet.benefits and not any(_emphasis(ranks).values())


def nearest_archetype(
    sheet: Sheet, goals: Sequence[str] = (), concept: Concept | None = None, seed: Seed = 0
) -> Archetype:
    """The seed settles a near tie, as for a blank draft. Nobody becomes Head or Heir unasked."""
    benefits = [held.quality for held in sheet.benefits]
    for quality in pinned(sheet, goals):
        way = paths.goal(sheet, quality).way
        benefits += [*way.benefits, quality]
        sheet = with_ranks(sheet, way.ranks)
    asked = {*goals, *(held.quality.slug for held in sheet.benefits)}
    stations = {each.station for each in benefits if each.station and each.slug in asked}
    offered = [each for each in sheet.book.archetypes.values() if is_offered(each)]
    fitting = [each for each in offered if each.station in stations]
    tie_break = chance(seed, "archetype")
    return max(
        fitting or [each for each in offered if not each.station],
        key=lambda each: (
            _likeness_of_ranks(sheet, each)
            + _other_signs(sheet, each, benefits, concept or {})
            + tie_break.random() * 0.02
        ),
    )


def _emphasis(ranks: Mapping[str, int]) -> dict[str, float]:
    return {key: rank * 0.6 if "." in key else rank - FREE_RANK for key, rank in ranks.items()}


def _likeness_of_ranks(sheet: Sheet, archetype: Archetype) -> float:
    """The cosine of the two sets of ranks: 1 where they are in the same proportions."""
    aims = {**archetype.abilities, **archetype.specialties}
    # A Status that is still free may just not be chosen yet, so it favors a modest one.
    aims["status"] = archetype.status - (sheet.rank("status") == FREE_RANK)
    if archetype.weapon_skills:
        aims[max(archetype.weapon_skills, key=sheet.rank)] = archetype.weapon_rank
    own, theirs = _emphasis(dict(sorted(sheet.ranks.items()))), _emphasis(aims)
    lengths = math.hypot(*own.values()) * math.hypot(*theirs.values())
    return sum(own[key] * theirs.get(key, 0) for key in own) / lengths if lengths else 0


def _other_signs(
    sheet: Sheet, archetype: Archetype, benefits: list[Quality], concept: Concept
) -> float:
    listed = {slug for slug, _ in archetype.benefit_choices}
    title = sheet.name.partition(" ")[0].title()
    lines = [line in archetype.concept.get(part, ()) for part in concept for line in concept[part]]
    owned = {each.good.key for each in sheet.possessions if each.good}
    return (
        0.4 * sum(each.slug in archetype.goals for each in benefits)
        - 0.06 * bool(archetype.goals)  # With no sign of a knight, a fighter is a sworn sword.
        + 0.1 * sum(each.slug in listed for each in benefits)
        + 0.3 * (title in archetype.titles.values())
        + 0.04 * sum(lines)
        + 0.01 * len(owned.intersection(archetype.gear))
        + 0.03 * (sheet.age.slug in archetype.ages)
        - 0.03 * bool(sheet.sex and archetype.sex and sheet.sex != archetype.sex)
    )
