"""Everything on a sheet that a d20 can be rolled against, by key: `trait:lazy`, `skill:sword`."""

from dataclasses import dataclass

from campaigns.problems import Refusal
from campaigns.text import alphabetical, by_name
from rules.pendragon.rulebook import Rulebook
from rules.pendragon.sheet import FAMOUS, DirectedTrait, Sheet

KINDS = {"trait": "Traits", "passion": "Passions", "skill": "Skills", "attribute": "Attributes"}


@dataclass(frozen=True)
class Stat:
    kind: str
    slug: str
    name: str
    value: int

    @property
    def key(self) -> str:
        return f"{self.kind}:{self.slug}"

    @property
    def is_famous(self) -> bool:
        return self.kind in ("trait", "passion") and self.value >= FAMOUS

    @property
    def takes_checks(self) -> bool:
        return self.kind != "attribute"


def of(sheet: Sheet) -> dict[str, Stat]:
    book = sheet.book
    skills = sorted(book.skills.values(), key=lambda each: each.name)
    every = [
        *(Stat("trait", slug, side.name, sheet.trait(slug)) for slug, side in book.sides.items()),
        *(Stat("passion", name, name, sheet.passions[name]) for name in by_name(sheet.passions)),
        *(
            Stat("skill", each.slug, each.name, sheet.skill(each.slug))
            for each in skills
            if _stands_alone(sheet, each.slug)
        ),
        *(
            Stat("attribute", slug, each.name, sheet.attributes[slug])
            for slug, each in book.attributes.items()
        ),
    ]
    return {each.key: each for each in every}


def by_heading(sheet: Sheet) -> dict[str, list[Stat]]:
    every = of(sheet).values()
    return {name: [each for each in every if each.kind == kind] for kind, name in KINDS.items()}


def directed(sheet: Sheet, key: str = "") -> list[tuple[str, DirectedTrait]]:
    """The directed traits with their names: all, or those that add to one statistic."""
    found = (each for each in sheet.directed_traits if key in ("", f"trait:{each.trait}"))
    named = ((each.name(sheet.book), each) for each in found)
    return sorted(named, key=lambda pair: alphabetical(pair[0]))


def find(sheet: Sheet, key: str) -> Stat:
    if stat := of(sheet).get(key):
        return stat
    raise Refusal(f"That is not on {sheet.name}’s sheet.")


def stat_or_specialty(sheet: Sheet, key: str) -> Stat | None:
    """The statistic, or the specialty that is rolled in its place."""
    every, slug = of(sheet), key.removeprefix("skill:")
    stand_ins = (
        each
        for each in every.values()
        if each.kind == "skill" and slug in sheet.book.skills[each.slug].replaces
    )
    return every.get(key) or next(stand_ins, None)


def answering(sheet: Sheet, key: str) -> Stat:
    """What an opponent is likely to roll: the same, but their best weapon for one never learned."""
    same = stat_or_specialty(sheet, key)
    if _is_melee(sheet.book, key) and not (same and same.value):
        weapons = (each for each in of(sheet).values() if _is_melee(sheet.book, each.key))
        return max(weapons, key=lambda each: each.value)
    return same or next(iter(of(sheet).values()))


def checkable(book: Rulebook, passions: set[str], held: set[str]) -> dict[str, dict[str, str]]:
    """Names by key, under their headings, given the passions and skills that somebody has."""
    skills = [each for each in book.skills.values() if each.slug in held or each.is_common]
    return {
        "Traits": {f"trait:{slug}": side.name for slug, side in book.sides.items()},
        "Passions": {f"passion:{name}": name for name in by_name(passions)},
        "Skills": {f"skill:{each.slug}": each.name for each in sorted(skills, key=str)},
    }


def opposite(sheet: Sheet, trait: Stat) -> Stat:
    return find(sheet, f"trait:{sheet.book.sides[trait.slug].opposite}")


def pair_of(sheet: Sheet, stat: Stat) -> list[Stat]:
    """Left, then right. Only traits have one."""
    if stat.kind != "trait":
        return []
    left = find(sheet, f"trait:{sheet.book.sides[stat.slug].pair}")
    return [left, opposite(sheet, left)]


def name_of(key: str, book: Rulebook) -> str:
    kind, _, slug = key.partition(":")
    if kind == "passion":
        return slug
    name: str = (book.sides if kind == "trait" else getattr(book, f"{kind}s"))[slug].name
    return name


def _is_melee(book: Rulebook, key: str) -> bool:
    skill = book.skills.get(key.removeprefix("skill:"))
    return bool(skill and skill.is_melee)


def _stands_alone(sheet: Sheet, slug: str) -> bool:
    """Leaves out other cultures' specialties, and the skills that one's own is rolled for."""
    skills, own = sheet.book.skills, sheet.skills.get(slug, 0)
    if not skills[slug].is_common:
        return own > 0
    return not any(
        slug in skills[each].replaces and value and value >= own
        for each, value in sheet.skills.items()
    )
