"""Every rule that a character can break."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from campaigns.problems import Problem
from campaigns.words import counted
from rules.sifrp.catalog.effects import EffectTarget
from rules.sifrp.character import choices, costs, drawbacks
from rules.sifrp.character.active_effects import EffectContext
from rules.sifrp.character.requirements import lacking
from rules.sifrp.character.sheet import Held, Origin, Sheet
from rules.sifrp.ranks import TONGUE
from rules.sifrp.requirements import distance, sentence

MORTAL_RANK = 7
STATUS_WITHOUT_A_HOUSE = 6
BUDGETS = ("ability-xp", "specialty-xp", "status-cap", "benefit-limit")
FOR_CREATION_ALONE = (*BUDGETS, "destiny", "required-drawback", "drawback-limit")
REQUIRED_CONCEPT = ("background", "virtue", "vice")


def problems(sheet: Sheet, highest_status: int = STATUS_WITHOUT_A_HOUSE) -> list[Problem]:
    found = [*rank_limits(sheet), *_qualities(sheet), *_flaw_caps(sheet)]
    if sheet.at_creation:
        found += [*status_cap(sheet.starting, highest_status), *_budgets(sheet), *_destiny(sheet)]
        found += _drawbacks(sheet)
    return found


def without_budgets(sheet: Sheet) -> list[Problem]:
    """For a reopened character who never had creation's budgets. A benefit still costs Destiny."""
    unpaid = [each for each in _destiny(sheet) if each.rule == "destiny"]
    return problems(replace(sheet, at_creation=False)) + unpaid


def missing_concept(concept: Mapping[str, Sequence[str]]) -> Iterator[Problem]:
    for part in REQUIRED_CONCEPT:
        if not concept.get(part):
            message = f"Choose, roll or write a {part}."
            yield Problem("concept", message, part, "concept", unfinished=True)


def rank_limits(sheet: Sheet) -> list[Problem]:
    """Age caps only the ranks that a character starts with."""
    found = {each.key: each for each in _rank_caps(replace(sheet, at_creation=False))}
    if sheet.at_creation:
        found |= {each.key: each for each in _rank_caps(sheet.starting)}
    return [*found.values(), *_specialty_caps(sheet)]


def rank_cap(sheet: Sheet, ability: str) -> int | None:
    """None where nothing limits the ability."""
    if sheet.at_creation:
        return MORTAL_RANK if ability == "status" else sheet.age.highest_rank
    heroic = any(
        active_effect.effect.word == "passing-seven" and active_effect.choice == ability
        for active_effect in EffectContext.of(sheet).by_target.get(EffectTarget.ALLOW, ())
    )
    return None if heroic else MORTAL_RANK


def _rank_caps(sheet: Sheet) -> Iterator[Problem]:
    ranks = [
        (slug, each.name, slug, sheet.rank(slug)) for slug, each in sheet.book.abilities.items()
    ]
    ranks += [(TONGUE + name, name, "language", rank) for name, rank in sheet.languages.items()]
    for about, name, ability, rank in ranks:
        if rank < 1:
            message = f"{name} is {rank}. No rank can be below 1."
            yield Problem("ability-cap", message, about, "abilities", waivable=False)
        elif rank > min(sheet.age.highest_rank, MORTAL_RANK):
            cap = rank_cap(sheet, ability)
            if cap is not None and rank > cap:
                message = f"{name} cannot be {rank}. {_cap_in_words(sheet, cap)}."
                yield Problem("ability-cap", message, about, "abilities", rank - cap, total=rank)


def _cap_in_words(sheet: Sheet, cap: int) -> str:
    if not sheet.at_creation:
        return f"A rank above {cap} needs Blood of Heroes in that ability"
    if cap < MORTAL_RANK:
        return f"{sheet.age.a_character} starts with ranks of {cap} at most"
    return f"A new character starts with ranks of {cap} at most"


def _specialty_caps(sheet: Sheet) -> Iterator[Problem]:
    for key, rank in sheet.ranks.items():
        if specialty := sheet.book.specialties.get(key):
            cap = sheet.rank(specialty.ability)
            if rank > cap:
                ability = sheet.book.abilities[specialty.ability]
                message = f"{specialty} cannot be {rank}B, because {ability} is only {cap}."
                yield Problem("specialty-cap", message, key, "specialties", rank - cap, total=rank)
            elif rank > MORTAL_RANK:  # Blood of Heroes lifts only the ability.
                message = (
                    f"{specialty} cannot be {rank}B. No specialty can be above {MORTAL_RANK}B."
                )
                yield Problem(
                    "specialty-cap", message, key, "specialties", rank - MORTAL_RANK, total=rank
                )


def status_cap(sheet: Sheet, highest: int) -> Iterator[Problem]:
    if (status := sheet.rank("status")) > highest:
        limit = f"The house's Influence limits Status to {highest}."
        if highest == STATUS_WITHOUT_A_HOUSE:
            limit = f"The limit for this character is {highest}."
        message = f"Status cannot be {status}. {limit}"
        yield Problem(
            "status-cap", message, step="abilities", excess=status - highest, total=status
        )


def _budgets(sheet: Sheet) -> Iterator[Problem]:
    for kind, step, budget in (
        ("ability", "abilities", costs.ability_budget(sheet)),
        ("specialty", "specialties", costs.specialty_budget(sheet)),
    ):
        if budget.left < 0:
            message = f"The {step} cost {budget.spent} XP, but only {budget.given} XP is available."
            yield Problem(f"{kind}-xp", message, "", step, -budget.left, total=budget.spent)
        elif not budget.is_spent:
            message = f"{budget.left} of the {budget.given} XP for {step} is not spent yet."
            yield Problem(f"{kind}-xp", message, "unspent", step, budget.left, unfinished=True)


def _destiny(sheet: Sheet) -> Iterator[Problem]:
    held, most = len(sheet.starting.benefits), sheet.age.most_benefits
    if held > most:
        message = f"{sheet.age.a_character} can have {counted(most, 'benefit')}, not {held}."
        yield Problem("benefit-limit", message, step="benefits", excess=held - most, total=held)
    if (free := drawbacks.starting_destiny(sheet)) < 0:
        message = f"The benefits cost {counted(-free, 'Destiny Point')} more than is available."
        yield Problem("destiny", message, step="benefits", excess=-free)


def _drawbacks(sheet: Sheet) -> Iterator[Problem]:
    found = drawbacks.classify(sheet.starting)
    if found.missing:
        missing = drawbacks.describe(sheet.book, sheet.age, found.missing_any, found.missing_flaws)
        message = f"{sheet.age.a_character} must still take {missing}."
        yield Problem("required-drawback", message, "", "drawbacks", found.missing, unfinished=True)
    yield from drawback_limit(sheet)


def drawback_limit(sheet: Sheet) -> Iterator[Problem]:
    if over := drawbacks.classify(sheet).over_limit(len(sheet.benefits)):
        message = (
            f"There cannot be more drawbacks ({len(sheet.benefits) + over}) than benefits "
            f"({len(sheet.benefits)}), unless age requires every drawback."
        )
        yield Problem("drawback-limit", message, step="drawbacks", excess=over)


def _flaw_caps(sheet: Sheet) -> Iterator[Problem]:
    flaws = Counter(
        held.choice
        for held in sheet.drawbacks
        if held.quality.is_flaw
        and held.choice in sheet.book.abilities
        and held.origin != Origin.IMPOSED
    )
    for ability, count in flaws.items():
        if count >= (rank := sheet.rank(ability)):
            name = sheet.book.abilities[ability].name
            message = f"{name} {rank} allows {counted(max(rank - 1, 0), 'Flaw')}, not {count}."
            yield Problem("flaw-cap", message, ability, "drawbacks", count - rank + 1)


def _qualities(sheet: Sheet) -> Iterator[Problem]:
    seen: Counter[tuple[str, str]] = Counter()
    for held in sheet.qualities:
        quality = held.quality
        step = "drawbacks" if quality.is_drawback else "benefits"
        yield from _choice(sheet, held, step)
        first = not any(slug == quality.slug for slug, _ in seen)
        if first and (lacks := lacking(quality.requires, sheet)):
            message = f"{quality}: {sentence(lacks)}."
            yield Problem("requirement", message, quality.slug, step, distance(lacks))
        same = (quality.slug, "") if quality.repeat == "never" else choices.identity(held)
        seen[same] += 1
        if seen[same] > 1 and quality.repeat != "freely":
            again = (
                "only once" if quality.repeat == "never" else "again only with a different choice"
            )
            message = f"{quality} can be taken {again}."
            yield Problem("repeat", message, quality.slug, step, seen[same] - 1)


def _choice(sheet: Sheet, held: Held, step: str) -> Iterator[Problem]:
    quality, choice, book = held.quality, held.quality.choice, sheet.book

    def fault(message: str, *, waivable: bool = False) -> Problem:
        return Problem("choice", message, f"{quality.slug}:{held.choice}", step, waivable=waivable)

    if not choice:
        if held.choice:
            yield fault(f"{quality} takes no choice.")
    elif not held.choice:
        if choice.default is None:
            yield fault(f"{quality} needs a choice: {choice.prompt.lower()}.")
    elif choice.of != "text" and held.choice not in choices.options(choice, book):
        yield fault(f"{choices.label(held, book)} is not allowed. Choose {choice.prompt.lower()}.")
    elif choice.among and held.choice not in sheet.choices(choice.among):
        other = book.qualities[choice.among]
        yield fault(
            f"{choices.label(held, book)} needs {other} with the same choice.", waivable=True
        )
    elif choice.rank and (rank := sheet.rank(held.choice)) < choice.rank:
        needs = f"Needs {choices.choice_label(held, book)} {choice.rank} (you have {rank})"
        about = f"{quality.slug}:{held.choice}"
        yield Problem("requirement", f"{quality}: {needs}.", about, step, choice.rank - rank)
