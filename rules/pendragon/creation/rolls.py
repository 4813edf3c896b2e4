"""The dice of creation. Each table is rolled once, and fixes whatever decided it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from campaigns.problems import Refusal
from dice.core.notation import read_sum
from dice.core.plain import Sum, throw
from dice.core.source import Dice
from rules.pendragon.creation import traits
from rules.pendragon.creation.draft import MOST_FEATURES, Draft
from rules.pendragon.table_rolls import TableRoll

KINDS_OF_FEATURE = ("Hair", "Body", "Expression", "Speech", "Face", "Limbs")


@dataclass(frozen=True)
class Table:
    name: str
    step: str
    fixes: tuple[str, ...] = ()
    is_optional: bool = False


TABLES = {
    "traits": Table("traits", "traits", ("culture", "religion", "chosen")),
    "attributes": Table("attributes", "attributes", ("role", "culture")),
    "passion": Table("homeland passion", "passions", ("homeland",)),
    "features": Table("ideas for features", "features", is_optional=True),
    "glory": Table("inherited Glory", "glory"),
}


def wanted(draft: Draft, table: str) -> dict[str, tuple[str, Sum]]:
    """Each part's name and dice. Empty where this character has no such roll."""
    origin, book = draft.origin, draft.origin.book
    if table == "traits":
        chosen = book.sides.get(draft.notes.chosen)
        return {
            slug: (pair.name, Sum(((3, 6),), traits.total(traits.offsets(origin, slug))))
            for slug, pair in book.traits.items()
            if not chosen or slug != chosen.pair
        }
    if table == "attributes":
        dice = origin.role.dice
        return {slug: (each.name, read_sum(dice[slug])) for slug, each in book.attributes.items()}
    if table == "passion":
        name = origin.homeland.passion
        return {table: (name, read_sum("4d6+1"))} if name else {}
    if table == "features":
        numbers = range(1, MOST_FEATURES + 1)
        return {str(n): (f"Feature idea #{n}", read_sum("1d6")) for n in numbers}
    is_heir = draft.glory_left is not None
    return {} if is_heir else {table: ("Inherited Glory", read_sum("6d6+150"))}


def rolling(draft: Draft, table: str, dice: Dice) -> tuple[Draft, list[TableRoll]]:
    name = TABLES[table].name
    if draft.rolled(table):
        raise Refusal(f"You have rolled the {name}. Only the Narrator can allow another roll.")
    if table == "traits" and not draft.notes.chosen:
        raise Refusal("Choose your main trait first. Then roll the other traits.")
    if not (parts := wanted(draft, table)):
        raise Refusal(f"{draft.origin.name} has no {name} to roll.")
    kept, made = {}, []
    for part, (label, notation) in parts.items():
        thrown = throw(notation, dice)
        # A trait keeps its bare dice, so that its working can name each offset.
        kept[part] = thrown.total - (notation.modifier if table == "traits" else 0)
        outcome = KINDS_OF_FEATURE[thrown.total - 1] if table == "features" else thrown.total
        made.append(TableRoll(label, thrown, str(outcome)))
    notes, said = draft.notes, ", ".join(f"{each.name} {each.outcome}" for each in made)
    if table == "features":
        said = f"{name}: {', '.join(each.outcome for each in made)}"
    return draft.noting(rolls={**notes.rolls, table: kept}, said={**notes.said, table: said}), made


def setting_aside(draft: Draft, table: str) -> Draft:
    if not draft.rolled(table):
        raise Refusal(f"You have not rolled the {TABLES[table].name} yet.")
    rolls, said = dict(draft.notes.rolls), dict(draft.notes.said)
    del rolls[table]
    return draft.noting(rolls=rolls, set_aside=[*draft.notes.set_aside, said.pop(table)], said=said)


def fixed(draft: Draft) -> dict[str, str]:
    """What can no longer be changed, each with the reason."""
    return {
        part: f"Locked by the roll for {table.name}. To change this, ask for another roll."
        for slug, table in TABLES.items()
        if draft.rolled(slug)
        for part in table.fixes
    }


def choosing(draft: Draft, part: str, slug: str) -> Draft:
    """The role, culture, religion or homeland; or "chosen", for the main trait."""
    book = draft.origin.book
    entry_maps: dict[str, Mapping[str, Any]] = {
        "role": book.roles,
        "culture": book.cultures,
        "religion": book.religions,
        "homeland": book.regions,
        "chosen": book.sides,
    }
    among = entry_maps.get(part, {})
    if slug not in among:
        raise Refusal("That is not one of the choices.")
    if part == "chosen":
        changed = draft.noting(chosen=slug)
    else:
        changed = replace(draft, origin=replace(draft.origin, **{part: among[slug]}))
    if changed != draft and (reason := fixed(draft).get(part)):
        raise Refusal(reason)
    return changed


def kinds_of_feature(draft: Draft) -> list[str]:
    """As many of those rolled as APP calls for."""
    faces = [face for _, face in sorted(draft.rolled("features").items())]
    return [KINDS_OF_FEATURE[face - 1] for face in faces[: draft.features_due]]
