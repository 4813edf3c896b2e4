"""Which drawbacks are the ones that age requires. Worked out in the player's favour."""

from dataclasses import dataclass, replace

from campaigns.words import counted, listed
from rules.sifrp.catalog.people import Age
from rules.sifrp.character.sheet import Held, Origin, Sheet
from rules.sifrp.rulebook import Rulebook


@dataclass(frozen=True)
class ClassifiedDrawbacks:
    required: tuple[Held, ...]
    voluntary: tuple[Held, ...]  # Each gives a point of Destiny.
    any_one: tuple[Held, ...]  # Those of `required` that answer "any drawback".
    missing_any: int
    missing_flaws: int

    @property
    def missing(self) -> int:
        return self.missing_any + self.missing_flaws

    def over_limit(self, benefits: int) -> int:
        """Required drawbacks never break the limit alone, but count once any is voluntary."""
        held = len(self.required) + len(self.voluntary)
        return max(held - benefits, 0) if self.voluntary else 0


def classify(sheet: Sheet) -> ClassifiedDrawbacks:
    """The most requirements met; then within the limit; then the most Destiny; then Flaws."""
    chosen = [held for held in sheet.drawbacks if held.origin != Origin.IMPOSED]
    # Flaws first, and never in the order of picking.
    chosen.sort(key=lambda held: (not held.quality.is_flaw, held.quality.slug, held.choice))
    starting = [held for held in chosen if held.origin == Origin.CREATION]
    listed_flaws = [
        held for held in starting if held.quality.is_flaw and held.choice in sheet.age.flaws_from
    ]
    stand_ins = [held for held in starting if held.quality.flaws and not held.quality.is_flaw]
    ways = [
        _fill(sheet, chosen, stand_in + listed_flaws[:flaws])
        for stand_in in ([], stand_ins[:1])
        for flaws in range(sheet.age.flaws + 1)
    ]
    return min(
        (way for way in ways if way),
        key=lambda way: (
            way.missing,
            way.over_limit(len(sheet.benefits)),
            -len(way.voluntary),
            way.missing_flaws,
            sum(not held.quality.is_flaw for held in way.any_one),
        ),
    )


def _fill(sheet: Sheet, chosen: list[Held], as_flaws: list[Held]) -> ClassifiedDrawbacks | None:
    if len(as_flaws) > sheet.age.flaws:
        return None
    # By identity: two Flaws in one ability are equal, and both count.
    rest = [held for held in chosen if not any(held is each for each in as_flaws)]
    starting = [held for held in rest if held.origin == Origin.CREATION]
    any_one = starting[: sheet.age.any_drawbacks]
    return ClassifiedDrawbacks(
        required=(*as_flaws, *any_one),
        voluntary=tuple(held for held in rest if not any(held is each for each in any_one)),
        any_one=tuple(any_one),
        missing_any=sheet.age.any_drawbacks - len(any_one),
        missing_flaws=max(sheet.age.flaws - sum(held.quality.flaws for held in as_flaws), 0),
    )


def is_required(sheet: Sheet, held: Held) -> bool:
    """Whether taking this would meet something that age still requires."""
    return (
        classify(replace(sheet, qualities=(*sheet.qualities, held))).missing
        < classify(sheet).missing
    )


def starting_destiny(sheet: Sheet) -> int:
    """Free points on leaving the builder."""
    return creation_destiny(sheet) + sheet.destiny_from_play


def creation_destiny(sheet: Sheet) -> int:
    start = sheet.starting
    return sheet.age.destiny + len(classify(start).voluntary) - len(start.benefits)


def describe(book: Rulebook, age: Age, any_drawbacks: int, flaws: int) -> str:
    """`1 drawback of any kind and 2 Flaws in Agility, Athletics or Endurance`."""
    abilities = listed((book.abilities[slug] for slug in age.flaws_from), "or")
    parts = ["1 drawback of any kind"] * any_drawbacks
    if flaws:
        parts.append(f"{counted(flaws, 'Flaw')} in {abilities}")
    return listed(parts)
