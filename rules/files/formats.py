"""Checking a file of any format against the rules that ship."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from rules.files.documents import Verdict, format_of
from rules.files.reader import Reader
from rules.files.shapes import COMMON
from rules.files.waived import waived
from rules.names import fold
from rules.pendragon import files as knight
from rules.pendragon.rulebook import shipped_rulebook as pendragon
from rules.sifrp.files import character, house
from rules.sifrp.files.foundry.actor import is_foundry, read_foundry
from rules.sifrp.rulebook import shipped_rulebook as sifrp

FORMATS: dict[str, Callable[[dict[str, Any]], Verdict]] = {
    character.FORMAT: lambda document: character.validate(document, sifrp()),
    house.FORMAT: lambda document: house.validate(document, sifrp()),
    knight.FORMAT: lambda document: knight.validate(document, pendragon()),
}


def validate(document: dict[str, Any]) -> Verdict:
    """A rule that the file says was waived is for the Narrator to look at, and is not broken."""
    remarks: list[str] = []
    if is_foundry(document):
        document, remarks = read_foundry(document, sifrp())
        if "age" not in document:
            remarks.append("The file gives no age, so Adult is used.")
    verdict = FORMATS[format_of(document, FORMATS)](document)
    common = COMMON.among(Reader(), {fold(key): each for key, each in document.items() if each})
    reasons = {each["rule"]: each.get("reason", "") for each in common.get("waivers", ())}
    covered = waived(reasons, verdict.problems)
    waivers = (f"Waived: {e.message} {reasons[rule]}".strip() for e, rule in covered.items())
    return replace(
        verdict,
        problems=[each for each in verdict.problems if each not in covered],
        approvals=[*verdict.approvals, *waivers, *remarks],
    )
