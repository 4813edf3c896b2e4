"""The qualities that suit a character, each with the reason."""

from collections.abc import Iterator, Sequence

from campaigns.words import listed
from rules.sifrp import generator
from rules.sifrp.catalog.archetypes import Archetype
from rules.sifrp.catalog.qualities import Quality
from rules.sifrp.catalog.requirements import HasQuality, Rank
from rules.sifrp.character import choices, drawbacks
from rules.sifrp.character.goals import goal
from rules.sifrp.character.sheet import Sheet
from rules.sifrp.ranks import free_rank, written_rank


def suggested_benefits(
    sheet: Sheet, archetype: Archetype | None, goals: Sequence[str]
) -> list[tuple[Quality, str]]:
    suits = _suits(sheet, archetype, goals)
    archetype = archetype or generator.nearest_archetype(sheet, goals)
    suited = generator.suited_benefits(sheet, archetype, goals)
    return [(each, _why(each, sheet, archetype, goals, suits)) for each in suited]


def suggested_drawbacks(sheet: Sheet, archetype: Archetype | None) -> list[tuple[Quality, str]]:
    suits = _suits(sheet, archetype, ())
    found = _drawbacks(sheet, archetype or generator.nearest_archetype(sheet), suits)
    return sorted(found, key=lambda each: not each[0].is_flaw)


def _suits(sheet: Sheet, archetype: Archetype | None, goals: Sequence[str]) -> str:
    """The reason for what the archetype lists. Empty where any archetype would be a blind guess."""
    if archetype:
        return f"Suits the {archetype} archetype."
    return "" if generator.is_blank(sheet) and not goals else "Suits characters like yours."


def _why(
    benefit: Quality, sheet: Sheet, archetype: Archetype, goals: Sequence[str], suits: str
) -> str:
    if benefit.slug in goals:
        return "You pinned this as a goal."
    for pinned in (sheet.book.qualities[slug] for slug in goals):
        if benefit in goal(sheet, pinned).way.benefits:
            return f"A step toward your goal, {pinned}."
    needs = list(benefit.requires.leaves())
    for need in needs:
        if isinstance(need, HasQuality) and sheet.choices(need.quality):
            return f"Builds on your {sheet.book.qualities[need.quality]}."
    used = [need.rank for need in needs if isinstance(need, Rank)]
    used += [key for effect in benefit.effects for key in effect.on]
    if benefit.choice and benefit.choice.of in ("ability", "specialty"):
        used += choices.open_options(benefit, sheet)
    trained = [key for key in used if sheet.rank(key) > free_rank(key)]
    if trained:
        best = max(trained, key=sheet.rank)
        return f"Suits your {sheet.book.testable(best)} {written_rank(best, sheet.rank(best))}."
    if suits and benefit.slug in (*archetype.goals, *dict(archetype.benefit_choices)):
        return suits
    return "You meet its requirements."


def _drawbacks(sheet: Sheet, archetype: Archetype, suits: str) -> Iterator[tuple[Quality, str]]:
    book = sheet.book
    missing = drawbacks.classify(sheet.starting).missing_flaws if sheet.at_creation else 0
    for each in book.drawbacks.values():
        if each.is_hidden:
            continue
        if each.is_flaw and missing:
            among = listed((book.abilities[slug] for slug in sheet.age.flaws_from), "or")
            yield each, f"Your age requires a Flaw in {among}."
        elif each.is_flaw:
            unused = book.abilities[min(archetype.flaws, key=sheet.rank)]
            yield each, f"The usual drawback. Choose an ability that you rarely use, like {unused}."
        elif each.flaws and missing:
            yield each, "Replaces Flaws that your age requires."
        elif suits and each.slug in archetype.drawbacks and not sheet.choices(each.slug):
            yield each, suits
