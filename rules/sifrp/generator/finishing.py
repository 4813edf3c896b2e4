"""Finishing a draft, or one step of it. A new character is a blank draft, finished."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from campaigns.problems import Refusal
from rules.sifrp.catalog.archetypes import Archetype
from rules.sifrp.catalog.people import Age
from rules.sifrp.catalog.qualities import Quality
from rules.sifrp.character import growth
from rules.sifrp.character.goals import goal
from rules.sifrp.character.sheet import Held, Possession, Sheet
from rules.sifrp.generator import benefits, drawbacks, ranks
from rules.sifrp.generator import concept as concepts
from rules.sifrp.generator import goals as toward
from rules.sifrp.generator.draft import (
    STEPS,
    Draft,
    Limits,
    Seed,
    chance,
    is_offered,
    with_quality,
    with_ranks,
)
from rules.sifrp.generator.nearest import Concept, nearest_archetype, pinned
from rules.sifrp.generator.priorities import Priorities, homeland_of, priorities
from rules.sifrp.houses.household import benefit_of
from rules.sifrp.ranks import TONGUE
from rules.sifrp.rulebook import Rulebook

NO_HOUSE = Limits()


@dataclass(frozen=True)
class Finished:
    sheet: Sheet
    archetype: Archetype
    concept: Mapping[str, list[str]]
    ranks: Mapping[str, int]  # Those that changed, with abilities before their specialties.
    qualities: tuple[Held, ...]  # Those added, in an order in which they can be taken.
    notes: tuple[str, ...]  # What could not be done, and why.


def why_not(
    archetype: Archetype,
    book: Rulebook,
    age: Age | None = None,
    sex: str = "",
    limits: Limits = NO_HOUSE,
) -> str:
    """Empty if the archetype can be had. Only a Head or an Heir has a benefit it cannot lack."""
    if not archetype.station:
        return ""
    blank = _blank(book, age or book.ages[archetype.age], sex)
    benefit = benefit_of(archetype.station, book)
    blank = replace(blank, sex=sex or concepts.likely_sex(blank, archetype, [benefit], 0))
    why = toward.reach(Draft(blank, limits, 0), priorities(blank, archetype, "", 0), benefit)
    return why and f"The archetype {archetype} needs the benefit {benefit}. {why}"


def new_character(
    book: Rulebook,
    *,
    seed: Seed,
    archetype: Archetype | None = None,
    age: Age | None = None,
    sex: str = "",
    limits: Limits = NO_HOUSE,
) -> Finished:
    """Whatever is not given is drawn. Refuses an archetype that cannot be had."""
    if not archetype:
        every = [each for each in book.archetypes.values() if is_offered(each) and not each.station]
        likely = [each for each in every if age and age.slug in each.ages]
        archetype = chance(seed, "archetype").choice(likely or every)
    if why := why_not(archetype, book, age, sex, limits):
        raise Refusal(why)
    blank = _blank(book, age or book.ages[archetype.age], sex)
    blank = replace(
        blank, sex=sex or concepts.likely_sex(blank, archetype, _own(archetype, book), seed)
    )
    done = finish(blank, seed=seed, archetype=archetype, limits=limits)
    name = concepts.first_name(book, done.sheet.sex, seed)
    return replace(done, sheet=replace(done.sheet, name=name))


def finish(
    sheet: Sheet,
    *,
    seed: Seed,
    archetype: Archetype | None = None,
    goals: Sequence[str] = (),
    concept: Concept | None = None,
    limits: Limits = NO_HOUSE,
    steps: Collection[str] = STEPS,
) -> Finished:
    """Only adds. A rank that the player set moves only for a requirement, or to use up XP."""
    start, lines = replace(sheet, at_creation=True), concept or {}
    chosen = archetype or nearest_archetype(start, goals, lines, seed)
    asked = [*(_own(archetype, start.book) if archetype else ()), *pinned(start, goals)]
    if "concept" in steps:
        lines = concepts.completed(lines, start, chosen, seed)
    draft = Draft(start, limits, seed, steps)
    wanted = _plan(draft, archetype or _as_a_guess(chosen, start.book), asked)
    _carry_out(draft, wanted, asked)
    done = draft.sheet
    if "concept" in steps:  # Last, so that no choice rests on a sex that the player did not give.
        done = replace(done, sex=done.sex or concepts.likely_sex(done, chosen, asked, seed))
    keys = [*done.book.abilities, *(TONGUE + name for name in done.languages)]
    keys += done.book.specialties
    return Finished(
        replace(done, at_creation=sheet.at_creation),
        chosen,
        {part: list(each) for part, each in lines.items()},
        {key: done.rank(key) for key in keys if done.rank(key) != sheet.rank(key)},
        done.qualities[len(sheet.qualities) :],
        tuple(dict.fromkeys(draft.notes)),
    )


def _own(archetype: Archetype, book: Rulebook) -> list[Quality]:
    """The benefit that it cannot do without, if there is one."""
    return [benefit_of(archetype.station, book)] if archetype.station else []


def _blank(book: Rulebook, age: Age, sex: str) -> Sheet:
    free = (good for good in book.goods.values() if good.free and not good.is_hidden)
    things = tuple(Possession(good.name, good) for good in free)
    return Sheet(book, age, sex=sex, at_creation=True, possessions=things)


def _as_a_guess(archetype: Archetype, book: Rulebook) -> Archetype:
    """Being like a maester or a septa is no reason to be given the chain, or the Seven."""
    local = homeland_of(book, "").choices
    listed = tuple(
        slug if slug in local else f"{slug}:{choice}" for slug, choice in archetype.benefit_choices
    )
    return archetype.model_copy(update={"goals": (), "benefits": listed})


def _plan(draft: Draft, archetype: Archetype, asked: list[Quality]) -> Priorities:
    """Puts on the sheet what the goals need, whichever steps are to be finished."""
    sheet = draft.sheet
    hoped = sheet
    for quality in asked:
        hoped = growth.holding(with_ranks(hoped, goal(hoped, quality).way.ranks), Held(quality))
    wanted = priorities(hoped, archetype, draft.limits.realm, draft.seed)
    toward.mend(draft, wanted)
    missed = {}
    for quality in asked:
        if not draft.sheet.choices(quality.slug) and (why := toward.reach(draft, wanted, quality)):
            missed[quality] = why
    for quality in missed:
        toward.approach(draft, wanted, quality)
    ranks.settle_status(draft, wanted)
    for quality in pinned(sheet, archetype.goals):
        is_open = not (draft.sheet.choices(quality.slug) or quality in missed or quality.asks_party)
        if is_open and is_offered(quality) and (why := toward.reach(draft, wanted, quality)):
            missed[quality] = why
    if {"abilities", "specialties", "benefits"} & set(draft.steps):
        draft.notes += [
            f"The benefit {each} is out of reach. {why}" for each, why in missed.items()
        ]
    return wanted


def _carry_out(draft: Draft, wanted: Priorities, asked: list[Quality]) -> None:
    """Starts again from the player's sheet, and takes from the plan only the steps asked for."""
    plan, given, steps = draft.sheet, draft.given, draft.steps
    planned = plan.qualities[len(given.qualities) :]
    draft.accept(given)
    if "abilities" in steps:
        draft.accept(with_ranks(given, {slug: plan.rank(slug) for slug in plan.book.abilities}))
    if "specialties" in steps:
        for key in plan.book.specialties:
            draft.raise_toward(key, plan.rank(key))
    if "abilities" in steps:
        ranks.spend_on_abilities(draft, wanted, [held.quality for held in planned])
    waiting = []
    for held in planned:
        if "benefits" not in steps or draft.attempt(with_quality(draft.sheet, held)):
            waiting.append(held.quality)
    if "drawbacks" in steps:
        drawbacks.add_required(draft, wanted)
    if "benefits" in steps:
        benefits.add_benefits(draft, wanted, waiting)
        for each in (quality for quality in waiting if quality in asked):
            needs = goal(draft.sheet, each).needs
            draft.notes.append(f"There is room left for {each}. {needs or 'Take it when ready'}.")
    if "specialties" in steps:
        ranks.spend_on_specialties(draft, wanted, waiting)
    if "drawbacks" in steps:
        took_benefits = len(draft.sheet.benefits) > len(given.benefits)
        drawbacks.add_for_destiny(draft, wanted, least=int(took_benefits))
    for problem in (each for each in draft.problems if each.step in steps):
        lead = "This could not be finished." if problem.unfinished else "Your choice breaks a rule."
        draft.notes.append(f"{lead} {problem.message}")
