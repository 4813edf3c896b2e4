"""Choosing arms. The design being tried is kept in the address, until it is saved."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any
from urllib.parse import urlencode

from django.http import QueryDict

from houses.forms.house import ArmsForm
from rules import heraldry
from rules.heraldry import Arms

# The blazon has a herald's words for these.
PATTERNS = {
    "plain": "Plain",
    "pale": "Left and right",
    "fess": "Top and bottom",
    "bend": "Diagonal",
    "chevron": "Chevron",
    "saltire": "X shape",
    "quarterly": "Quarters",
    "chief": "Top band",
    "bordure": "Border",
}


@dataclass(frozen=True)
class Option:
    name: str
    sample: Arms
    query: str
    is_chosen: bool


def context(bearer: Any, query: QueryDict) -> dict[str, Any]:
    """`bearer` is a house or a knight."""
    form = ArmsForm(query)
    tried = Arms(**(form.cleaned_data if form.is_valid() else bearer.arms))

    def options(part: str, names: Mapping[Any, str]) -> list[Option]:
        found = []
        for value, name in names.items():
            arms = replace(tried, **{part: value})
            is_chosen = value == getattr(tried, part)
            found.append(Option(name, _sample(arms, part), urlencode(asdict(arms)), is_chosen))
        return found

    tinctures = {each: f"{plain.title()} ({each})" for each, plain in heraldry.TINCTURES.items()}
    charges = {"": "None"} | {slug: slug.title() for slug in heraldry.CHARGES}
    groups = {"Pattern": options("division", PATTERNS), "Background": options("field", tinctures)}
    if tried.division != "plain":
        groups["Second colour"] = options("second", tinctures)
    groups["Symbol"] = options("charge", charges)
    if tried.charge:
        groups["Colour of the symbol"] = options("tincture", tinctures)
        groups["Number of symbols"] = options("number", heraldry.NUMBERS)
    parts = asdict(tried)
    return {
        "bearer": bearer,
        "tried": tried,
        "parts": parts,
        "groups": groups,
        "is_borne": parts == bearer.arms,
    }


def _sample(arms: Arms, part: str) -> Arms:
    """With only as much as shows what the option is."""
    if part in ("field", "second", "tincture"):
        return Arms(field=getattr(arms, part))
    if part == "division":
        return replace(arms, charge="")
    return replace(arms, number=1) if part == "charge" else arms
