"""Reading and writing the rows of a knight's numbers, by key: `skill:sword`, `passion:Honor`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

from knights.models import Attribute, Directed, Knight, Passion, Skill, Trait
from rules.pendragon.sheet import PAIR, DirectedTrait, Sheet
from rules.store import catalog_key, pendragon

Row = Attribute | Trait | Skill | Passion
MODELS: dict[str, type[Row]] = {
    "attribute": Attribute,
    "trait": Trait,
    "skill": Skill,
    "passion": Passion,
}


@dataclass(frozen=True)
class Numbers:
    """What a knight enters play with. The ledger counts from these."""

    attributes: Mapping[str, int]
    traits: Mapping[str, int]
    skills: Mapping[str, int]
    passions: Mapping[str, int]
    directed_traits: Sequence[DirectedTrait] = ()

    @classmethod
    def of(cls, sheet: Sheet) -> Self:
        return cls(
            sheet.attributes, sheet.traits, sheet.skills, sheet.passions, sheet.directed_traits
        )

    def give_to(self, knight: Knight) -> None:
        for kind, model in MODELS.items():
            values = getattr(self, f"{kind}s").items()
            rows: list[Any] = [new_row(knight, kind, slug, n) for slug, n in values]
            model.objects.bulk_create(rows)
        directed = (new_directed(knight, each) for each in self.directed_traits if each.value)
        Directed.objects.bulk_create(directed)
        knight.forget_rows()


def find_row(knight: Knight, kind: str, slug: str) -> Row | None:
    return next((each for each in knight.rows(kind) if each.slug == slug), None)


def new_row(knight: Knight, kind: str, slug: str, value: int = 0) -> Row:
    campaign = knight.campaign
    if kind != "passion":
        entry = catalog_key(campaign, f"{kind}s", slug)
        return MODELS[kind](knight=knight, entry_id=entry, value=value)
    usual = next(
        (each for each in pendragon(campaign).passions.values() if each.name == slug), None
    )
    listed = catalog_key(campaign, "passions", usual.slug) if usual else None
    return Passion(knight=knight, name=slug, entry_id=listed, value=value)


def new_directed(knight: Knight, wanted: DirectedTrait) -> Directed:
    pair = pendragon(knight.campaign).sides[wanted.trait].pair
    entry = catalog_key(knight.campaign, "traits", pair)
    return Directed(knight=knight, entry_id=entry, **vars(wanted))


def read(kind: str, knight: Knight, slug: str) -> int:
    """A trait is either side of its pair, and is below 0 once the other is past 20."""
    if kind == "trait":
        return knight.sheet(pendragon(knight.campaign)).signed_trait(slug)
    return row.value if (row := find_row(knight, kind, slug)) else 0


def write(kind: str, knight: Knight, slug: str, value: int) -> None:
    """Only the ledger calls this."""
    if kind == "trait":
        side = pendragon(knight.campaign).sides[slug]
        slug, value = side.pair, value if side.sign > 0 else PAIR - value
    if row := find_row(knight, kind, slug):
        row.value = value
        row.save(update_fields=["value"])
    else:
        new_row(knight, kind, slug, value).save()
        knight.forget_rows()
