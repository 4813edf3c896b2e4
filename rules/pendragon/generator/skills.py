"""The four choices of skills, in the archetype's order."""

from rules.pendragon.catalog import Archetype
from rules.pendragon.creation import skills
from rules.pendragon.generator.spending import Spender
from rules.pendragon.sheet import Sheet

NEARLY = 3  # A skill this close to 10 gets there by skill points, which saves a choice.
HEAD_START = 4  # Of a non-combat skill, which has two more ways to rise than a combat skill.


def wanted_skills(origin: Sheet, archetype: Archetype) -> list[str]:
    """Their keys. The culture's specialty takes the place of a skill that it replaces."""
    among = skills.open_to(origin)
    slugs = (
        each.slug
        for wanted in archetype.skills
        for each in among
        if wanted == each.slug or wanted in each.replaces
    )
    return [f"skill:{slug}" for slug in dict.fromkeys(slugs)]


def spend_on_skills(spender: Spender, archetype: Archetype) -> None:
    origin = spender.draft.origin

    def value(key: str) -> int:
        return spender.draft.sheet.skills.get(key.removeprefix("skill:"), 0)

    def is_peaceful(key: str) -> bool:
        return not origin.book.skills[key.removeprefix("skill:")].is_combat

    wanted = wanted_skills(origin, archetype)
    others = sorted((f"skill:{each.slug}" for each in skills.open_to(origin)), key=value)
    every = list(dict.fromkeys([*wanted, *reversed(others)]))

    # The skill at 15 gains most where it starts lowest, and raises bring the other leaders there.
    below_cap = [key for key in wanted if value(key) < skills.CAP]
    leaders = below_cap[: max(spender.left("raises"), 0) + 1]
    by_need = sorted(leaders, key=lambda key: value(key) + HEAD_START * is_peaceful(key))
    spender.share("best", [*by_need, *every])
    far = [key for key in wanted if key in leaders or value(key) < skills.COMPETENT - NEARLY]
    spender.share("competent", [*far, *every])
    spender.share("raises", every)
    spender.share("raises", (key for key in spender.draft.pools["raises"].offers if _is_safe(key)))

    for key in wanted:
        if skills.COMPETENT - value(key) <= skills.A_RAISE:
            spender.raise_to("skills", key, skills.COMPETENT)
    open_ones = [
        key for key in wanted if (offer := spender.offer("skills", key)) and offer.room > 0
    ]
    for among in (open_ones[:2], wanted, every):
        spender.share("skills", among)


def _is_safe(key: str) -> bool:
    """For a raise that no skill can take. A trait could cost an ideal, and APP a feature."""
    return not key.startswith(("trait:", "attribute:app"))
