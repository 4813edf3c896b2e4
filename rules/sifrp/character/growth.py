"""What a character in play may buy and become."""

from collections.abc import Iterator
from dataclasses import replace

from campaigns.problems import Problem, Refusal, worsened
from campaigns.words import counted
from rules.names import fold
from rules.sifrp.catalog.effects import EffectTarget
from rules.sifrp.catalog.qualities import Quality
from rules.sifrp.character import checks, choices
from rules.sifrp.character.active_effects import EffectContext
from rules.sifrp.character.callouts import quality_callouts
from rules.sifrp.character.sheet import HIGHEST_RANK, Held, Origin, Sheet, is_common_tongue
from rules.sifrp.ranks import TONGUE
from rules.sifrp.rulebook import Rulebook

MOST_TONGUES = 20
TRAINING = (
    "In the story, training takes 1 week with a teacher of higher rank. "
    "Without one, it takes 1 week plus half of 1d6 weeks."
)


def rank_name(book: Rulebook, key: str) -> str:
    return key.removeprefix(TONGUE) if key.startswith(TONGUE) else book.test_name(key)


def tongue(sheet: Sheet, typed: str) -> str:
    """The tongue as this sheet already spells it. Refuses one that cannot be added."""
    if is_common_tongue(typed):
        raise Refusal("The Common Tongue is the ability Language.")
    for known in (*sheet.languages, *sheet.starting.languages):
        if fold(known) == fold(typed):
            return known
    if len(sheet.languages) >= MOST_TONGUES:
        raise Refusal(f"A character speaks at most {MOST_TONGUES} other languages.")
    return typed


def rank_obstacles(sheet: Sheet, key: str, highest_status: int) -> list[Problem]:
    """What stands between a character and the next rank, apart from its price."""
    raised = sheet.raised({key: 1})
    if (rank := raised.rank(key)) > HIGHEST_RANK:
        return [Problem("highest-rank", f"No rank is above {HIGHEST_RANK}.", waivable=False)]
    found = worsened(checks.rank_limits(sheet), checks.rank_limits(raised))
    if key == "status":
        found += checks.status_cap(raised, highest_status)
        if not EffectContext.of(sheet).source_of(EffectTarget.ALLOW, "raising-status"):
            message = (
                f"Raising Status to {rank} needs the benefit Landed, or the Narrator's approval."
            )
            found.append(Problem("raising-status", message, str(rank)))
    return found


def holding(sheet: Sheet, held: Held) -> Sheet:
    return replace(sheet, qualities=(*sheet.qualities, held))


def without(sheet: Sheet, *gone: Held) -> Sheet:
    return replace(sheet, qualities=tuple(held for held in sheet.qualities if held not in gone))


def replaced_by(sheet: Sheet, quality: Quality) -> list[Held]:
    """Only in play: in the builder, the player removes them."""
    if sheet.at_creation:
        return []
    return [held for held in sheet.qualities if held.quality.slug in quality.replaces]


def one_drawback_more(sheet: Sheet) -> Sheet:
    """For asking about the limit, to which every drawback taken in play is alike."""
    return holding(sheet, Held(next(iter(sheet.book.drawbacks.values())), origin=Origin.PLAY))


def has_companion(quality: Quality) -> bool:
    return quality.grants("companion")


def past_the_age_limit(sheet: Sheet, quality: Quality, asked: int = 0) -> str:
    """The limit in words, if this benefit would pass it. `asked` counts others that wait."""
    held = len(sheet.benefits) - len(replaced_by(sheet, quality)) + asked + 1
    if quality.is_drawback or held <= (most := sheet.present_age.most_benefits):
        return ""
    limit, others = counted(most, "benefit"), ", counting earlier requests" if asked else ""
    return f"{sheet.present_age.a_character} can have {limit}. This would make {held}{others}."


def request_callouts(sheet: Sheet, held: Held, asked: int) -> Iterator[str]:
    yield from quality_callouts(sheet, held)
    if limit := past_the_age_limit(sheet, held.quality, asked):
        yield f"{limit} If you approve, the extra benefit is allowed."
    for each in replaced_by(sheet, held.quality):
        yield f"{choices.label(each, sheet.book)} ends, and its Destiny Point is returned."
