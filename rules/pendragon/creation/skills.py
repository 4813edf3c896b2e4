"""Starting skills, and what each of the four steps of choices may touch."""

from collections.abc import Iterable, Mapping

from rules.pendragon.catalog import Skill, SkillList
from rules.pendragon.creation.pools import Offer, Pool, Task
from rules.pendragon.sheet import Sheet

CAP = 15
COMPETENT = 10
RAISES, A_RAISE = 4, 5


def starting(origin: Sheet) -> SkillList:
    return origin.book.skill_lists[f"{origin.culture.slug}-{origin.role.slug}"]


def open_to(origin: Sheet) -> list[Skill]:
    """Not another culture's specialty, nor what the character's own stands in for."""
    book = origin.book
    held = {slug for slug, value in starting(origin).skills.items() if value}
    replaced = {each for slug in held for each in book.skills[slug].replaces}
    return [
        skill
        for slug, skill in book.skills.items()
        if (slug in held or skill.is_common)
        and slug not in replaced
        and not (skill.is_unknightly and origin.role.slug == "knight")
    ]


def best(origin: Sheet, values: Mapping[str, int]) -> Pool:
    is_lady = origin.role.slug == "lady"
    among = (
        each for each in open_to(origin) if not (is_lady and each.is_combat) or each.suits_a_lady
    )
    offers = _set_to(CAP, among, values)
    task = Task("Choose", "skill", f" to start at {CAP}")
    return Pool.of("best", f"One skill starts at {CAP}", "skills", 1, offers, task, one_each=True)


def competent(origin: Sheet, values: Mapping[str, int]) -> Pool:
    offers = _set_to(COMPETENT, _peaceful(origin), values)
    title = f"Three skills start at {COMPETENT}"
    task = Task("Choose", "skill", f" to start at {COMPETENT}")
    return Pool.of("competent", title, "skills", 3, offers, task, one_each=True)


def raises(origin: Sheet, values: Mapping[str, int], others: Iterable[Offer]) -> Pool:
    offers = [*(_offer(each, values, A_RAISE) for each in open_to(origin)), *others]
    task = Task("Choose", "improvement")
    return Pool.of("raises", "Four improvements", "skills", RAISES, offers, task, one_each=True)


def spread(origin: Sheet, values: Mapping[str, int]) -> Pool:
    offers = (_offer(each, values, 1) for each in _peaceful(origin))
    return Pool.of("skills", "Skill points", "skills", 10, offers, Task("Spend", "skill point"))


def after(values: Mapping[str, int], step: Pool) -> dict[str, int]:
    raised = {each.key.partition(":")[2]: each.value for each in step.taken if each.kind == "skill"}
    return {**values, **raised}


def _peaceful(origin: Sheet) -> list[Skill]:
    return [each for each in open_to(origin) if not each.is_combat]


def _offer(skill: Skill, values: Mapping[str, int], gain: int) -> Offer:
    return Offer(f"skill:{skill.slug}", skill.name, values.get(skill.slug, 0), CAP, gain)


def _set_to(value: int, among: Iterable[Skill], values: Mapping[str, int]) -> list[Offer]:
    gains = ((each, value - values.get(each.slug, 0)) for each in among)
    return [_offer(each, values, gain) for each, gain in gains if gain > 0]
