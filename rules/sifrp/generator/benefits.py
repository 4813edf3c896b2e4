"""Choosing benefits, and what is named with them."""

from collections.abc import Sequence

from rules.sifrp.catalog.archetypes import Archetype
from rules.sifrp.catalog.qualities import Quality
from rules.sifrp.catalog.requirements import Rank
from rules.sifrp.character import choices, drawbacks, growth
from rules.sifrp.character.goals import goal
from rules.sifrp.character.requirements import lacking
from rules.sifrp.character.sheet import Held, Sheet
from rules.sifrp.economy.money import DRAGON
from rules.sifrp.generator import weapons
from rules.sifrp.generator.draft import Draft, chance, is_offered, with_quality, with_ranks
from rules.sifrp.generator.nearest import nearest_archetype, pinned
from rules.sifrp.generator.priorities import Priorities, priorities
from rules.sifrp.ranks import FREE_RANK

LISTED = 4.0  # What a place in the archetype's list is worth, against ranks that fit.
MOST_SUGGESTED = 6


def take(draft: Draft, wanted: Priorities, quality: Quality) -> str:
    """Adds the quality with a fitting choice, or says why it cannot."""
    if quality.station == "head" and draft.limits.head_status is not None:
        return "The house already has a Head of House."
    if quality.station == "heir" and draft.limits.has_heir:
        return "The house already has an Heir."
    choice = _choice(draft, wanted, quality)
    if choice is None:
        prompt = quality.choice.prompt.lower() if quality.choice else ""
        return f"{quality} needs a choice that only you can make: {prompt}."
    return draft.attempt(with_quality(draft.sheet, Held(quality, choice)))


def add_benefits(draft: Draft, wanted: Priorities, waiting: Sequence[Quality]) -> None:
    """Leaves room for the `waiting` goals, and a Destiny Point to spend in play."""
    draw = chance(draft.seed, "benefits")
    luck = {slug: draw.uniform(0, 1.3) for slug in draft.sheet.book.benefits}
    ranked = sorted(
        (each for each in draft.sheet.book.benefits.values() if _is_unasked(each, wanted)),
        key=lambda each: _suitability(draft.sheet, wanted, each) + luck[each.slug],
        reverse=True,
    )
    while _has_room(draft.sheet, len(waiting)):
        if not any(_try(draft, wanted, each, waiting) for each in ranked):
            return


def suited_benefits(
    sheet: Sheet, archetype: Archetype | None = None, goals: Sequence[str] = ()
) -> list[Quality]:
    """The best few whose requirements are met, with the steps toward pinned goals first."""
    wanted = priorities(sheet, archetype or nearest_archetype(sheet, goals), "", 0)
    ways = [(*goal(sheet, each).way.benefits, each) for each in pinned(sheet, goals)]
    others = sorted(
        (each for each in sheet.book.benefits.values() if _is_unasked(each, wanted)),
        key=lambda each: _suitability(sheet, wanted, each),
        reverse=True,
    )
    first = [*(each for way in ways for each in way), *pinned(sheet, wanted.archetype.goals)]
    found: list[Quality] = []
    for each in dict.fromkeys([*first, *others]):
        is_new = not sheet.choices(each.slug) or (each in first and each.repeat != "never")
        if is_new and is_offered(each) and not goal(sheet, each).needs:
            found.append(each)
        if len(found) == MOST_SUGGESTED:
            break
    return found


def _has_room(sheet: Sheet, reserved: int) -> bool:
    held = len(sheet.starting.benefits) + reserved
    free = drawbacks.starting_destiny(sheet) - reserved
    is_short = drawbacks.classify(sheet).over_limit(held)
    return held < sheet.age.most_benefits and free > (1 if held and not is_short else 0)


def _is_unasked(quality: Quality, wanted: Priorities) -> bool:
    """Whether it may be taken though nobody asked for it."""
    if not is_offered(quality) or quality.asks_party or quality.station:
        return False
    # Fate and heritage rewrite who a character is, so they are the player's to choose.
    if quality.group not in ("fate", "heritage") and not quality.approvals:
        return True
    return quality.slug in (wanted.homeland.heritage, *dict(wanted.archetype.benefit_choices))


def _suitability(sheet: Sheet, wanted: Priorities, quality: Quality) -> float:
    skills = weapons.skills_served(quality)
    if skills and not any(sheet.rank(key) or wanted.aim(key) > 1 for key in skills):
        return -LISTED
    listed = [slug for slug, _ in wanted.archetype.benefit_choices]
    if quality.slug in listed:
        return LISTED + 1.5 - 0.3 * listed.index(quality.slug)
    if wanted.weapon_skill in skills and wanted.weapon_skill not in wanted.archetype.weapon_skills:
        return LISTED + 1
    if quality.slug == wanted.homeland.heritage:
        return LISTED - 0.4
    keys = [key for effect in quality.effects if not effect.opponent for key in effect.on]
    keys += [leaf.rank for leaf in quality.requires.leaves() if isinstance(leaf, Rank)]
    known = [key for key in keys if key in sheet.book.abilities or key in sheet.book.specialties]
    fits = [sheet.rank(key.partition(".")[0]) - FREE_RANK for key in known]
    return min(sum(fits) / len(fits), 3) if fits else 0.5


def _try(draft: Draft, wanted: Priorities, quality: Quality, waiting: Sequence[Quality]) -> bool:
    """It may buy specialties that the character wants anyway, but no abilities."""
    before = draft.sheet
    if before.choices(quality.slug):
        return False
    way = goal(before, quality).way
    if way.barriers or way.benefits:
        return False
    for key, rank in way.ranks.items():
        is_open = "specialties" in draft.steps and "." in key and not draft.given.rank(key)
        if not is_open or wanted.aim(key) + 0.6 < rank:
            return False
    after = growth.holding(before, Held(quality))
    if any(len(lacking(e.requires, after)) > len(lacking(e.requires, before)) for e in waiting):
        return False
    if draft.attempt(with_ranks(before, way.ranks)) or take(draft, wanted, quality):
        draft.accept(before)
        return False
    return True


def _choice(draft: Draft, wanted: Priorities, quality: Quality) -> str | None:
    """None if there is nothing to choose, or if it takes the player's own words."""
    sheet, spec = draft.sheet, quality.choice
    if not spec:
        return ""
    draw = chance(draft.seed, f"choice for {quality.slug}")
    liked = [each for slug, each in wanted.archetype.benefit_choices if slug == quality.slug]
    draw.shuffle(liked)
    liked = [each for each in (*liked, wanted.homeland.choices.get(quality.slug)) if each]
    if spec.of == "text":
        unused = (each for each in liked if each not in sheet.choices(quality.slug))
        return next(unused, spec.default)
    options = list(choices.open_options(quality, sheet))
    if spec.of == "weapon":
        options = [each for each in options if spec.among or is_offered(sheet.book.weapons[each])]
        options = [each for each in options if each in spec.usual] or options
        liked += _liked_weapons(sheet, wanted)
    elif spec.of == "option":
        draw.shuffle(options)
    else:
        options.sort(key=lambda key: _strength(sheet, wanted, key), reverse=True)
    return next((each for each in (*liked, *options) if each in options), None)


def _strength(sheet: Sheet, wanted: Priorities, key: str) -> float:
    ability = key.partition(".")[0]
    if key == ability:
        return sheet.rank(key) + wanted.aim(key) / 2 - 9 * (key == "status")
    return 2 * max(sheet.rank(key), wanted.aim(key)) + sheet.rank(ability)


def _liked_weapons(sheet: Sheet, wanted: Priorities) -> list[str]:
    """Those owned, and then those that the starting coin is likely to reach."""
    skills = (wanted.weapon_skill, *wanted.archetype.weapon_skills, "fighting.short-blades")
    with_shield = "weapons/shield" in wanted.archetype.gear
    means = weapons.usual_dragons(sheet) * DRAGON * 0.4
    usable = (weapons.best_first(sheet, each, with_shield=with_shield) for each in skills)
    best = next(filter(None, usable), [])
    found = [*weapons.owned(sheet), *(each for each in best if (each.price or 0) <= means), *best]
    return [each.slug for each in found if weapons.skill_of(each) != weapons.SHIELDS]
