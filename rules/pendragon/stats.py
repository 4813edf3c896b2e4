"""Everything on a sheet that a d20 can be rolled against, by key: `trait:lazy`, `skill:sword`."""

from dataclasses import dataclass

from campaigns.problems import Refusal
from rules.pendragon.rulebook import Rulebook
from rules.pendragon.sheet import FAMOUS, Sheet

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
        *(Stat("passion", name, name, value) for name, value in sorted(sheet.passions.items())),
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


def find(sheet: Sheet, key: str) -> Stat:
    if stat := of(sheet).get(key):
        return stat
    raise Refusal(f"That is not on {sheet.name}’s sheet.")


def opposite(sheet: Sheet, trait: Stat) -> Stat:
    return find(sheet, f"trait:{sheet.book.sides[trait.slug].opposite}")


def name_of(key: str, book: Rulebook) -> str:
    kind, _, slug = key.partition(":")
    if kind == "passion":
        return slug
    name: str = (book.sides if kind == "trait" else getattr(book, f"{kind}s"))[slug].name
    return name


def _stands_alone(sheet: Sheet, slug: str) -> bool:
    """Leaves out other cultures' specialties, and the skills that one's own is rolled for."""
    skills, own = sheet.book.skills, sheet.skills.get(slug, 0)
    if skills[slug].replaces:
        return own > 0
    return not any(
        slug in skills[each].replaces and value and value >= own
        for each, value in sheet.skills.items()
    )
