"""The role's dice, brought to the culture's total, and then the culture's modifiers."""

from collections.abc import Mapping

from rules.pendragon.creation.pools import Offer, Pool, Task
from rules.pendragon.creation.traits import Term, total
from rules.pendragon.sheet import BEDRIDDEN, Sheet

CAP = 18
GLORY_A_POINT = 150


def starts(origin: Sheet, rolled: Mapping[str, int]) -> dict[str, list[Term]]:
    """What the culture would leave bedridden is raised first, out of the same total."""
    return {
        slug: [
            Term(dice, "rolled"),
            Term(max(_least_healthy(origin, slug) - dice, 0), "to avoid being bedridden"),
        ]
        for slug in origin.book.attributes
        if (dice := rolled.get(slug)) is not None
    }


def pool(origin: Sheet, attributes: Mapping[str, list[Term]]) -> Pool:
    """Under the total one may only raise, and over it only lower."""
    values = {slug: total(terms) for slug, terms in attributes.items()}
    under = origin.culture.attribute_total - sum(values.values()) if values else 0

    def offer(slug: str) -> Offer:
        least = max(origin.role.least[slug], _least_healthy(origin, slug))
        limit, gain = (least, -1) if under < 0 else (CAP, 1)
        name = origin.book.attributes[slug].name
        return Offer(f"attribute:{slug}", name, values[slug], limit, gain)

    title = f"Attribute points to {'remove' if under < 0 else 'add'}"
    for_glory = under > 0 and earns_glory(origin)
    task = Task("Remove" if under < 0 else "Add", "attribute point")
    among = map(offer, values)
    return Pool.of(
        "attributes", title, "attributes", abs(under), among, task, is_optional=for_glory
    )


def earns_glory(origin: Sheet) -> bool:
    return origin.role.slug != "lady" or bool(origin.book.figures["ladies-glory"].value)


def glory(points: Pool) -> int:
    return GLORY_A_POINT * max(points.left, 0) if points.is_optional else 0


def _least_healthy(origin: Sheet, slug: str) -> int:
    """The lowest value that is not bedridden after the culture's modifier."""
    return BEDRIDDEN + 1 - origin.culture.attributes.get(slug, 0)
