"""Working toward benefits: buying the ranks, and taking the other benefits, that they require."""

from collections import Counter

from campaigns.words import counted
from rules.sifrp.catalog.qualities import Quality
from rules.sifrp.character import costs
from rules.sifrp.character.goals import PathToBenefit, goal, path_to_meet
from rules.sifrp.character.requirements import lacking
from rules.sifrp.character.sheet import Sheet
from rules.sifrp.generator.benefits import take
from rules.sifrp.generator.draft import Draft, with_ranks
from rules.sifrp.generator.priorities import Priorities


def mend(draft: Draft, wanted: Priorities) -> None:
    """Buys what the player's own choices require and still lack."""
    sheet = draft.sheet
    for key, specialty in sheet.book.specialties.items():
        draft.raise_toward(specialty.ability, sheet.rank(key))
    flaws = Counter(held.choice for held in sheet.starting.drawbacks if held.quality.is_flaw)
    for ability, count in flaws.items():
        if ability in sheet.book.abilities:
            draft.raise_toward(ability, count + 1)
    for held in sheet.qualities:
        choice = held.quality.choice
        if choice and choice.rank and held.choice in sheet.book.abilities:
            draft.raise_toward(held.choice, choice.rank)
        if lacks := lacking(held.quality.requires, draft.sheet):
            _follow(draft, wanted, path_to_meet(draft.sheet, lacks))


def reach(draft: Draft, wanted: Priorities, quality: Quality) -> str:
    """Takes the benefit with all that it requires, or takes nothing and says why."""
    before = draft.sheet
    target = goal(before, quality)
    if quality.is_hidden:
        return "A house rule has switched it off."
    if target.way.barriers:
        return f"{target.needs}."
    if any(each.asks_party for each in target.way.benefits):
        return f"{target.needs}. The other players must agree to that, so it is left to you."
    if why := _too_far(before, target.way) or _follow(draft, wanted, target.way, quality):
        draft.accept(before)
    return why


def approach(draft: Draft, wanted: Priorities, quality: Quality) -> None:
    """Goes as far as it can toward a benefit that has to wait for play."""
    way = goal(draft.sheet, quality).way
    if way.barriers or quality.is_hidden:
        return
    for each in way.benefits:
        if not each.asks_party:
            reach(draft, wanted, each)
    for key, rank in way.ranks.items():
        draft.raise_toward(key, rank)


def _too_far(sheet: Sheet, way: PathToBenefit) -> str:
    age, needed = sheet.age, len(way.benefits) + 1
    if (held := len(sheet.starting.benefits)) + needed > age.most_benefits:
        limit = f"Age {age} allows {counted(age.most_benefits, 'benefit')}"
        return f"{limit}, and this would make {held + needed}."
    for kind, xp, left in (
        ("ability", way.xp(specialties=False), costs.ability_budget(sheet).left),
        ("specialty", way.xp(specialties=True), costs.specialty_budget(sheet).left),
    ):
        if xp > max(left, 0):
            return f"It needs {xp} more {kind} XP, but {max(left, 0)} XP is left for it."
    return ""


def _follow(draft: Draft, wanted: Priorities, way: PathToBenefit, *last: Quality) -> str:
    if why := draft.attempt(with_ranks(draft.sheet, way.ranks)):
        return why
    for each in (*(step for step in way.benefits if not step.asks_party), *last):
        if why := take(draft, wanted, each):
            return why
    return ""
