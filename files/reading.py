"""What the readers of all three kinds start from, and hand on to the Narrator."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from campaigns.models import Seat, Visibility
from rules.entered import Imported
from rules.entries import Frozen
from rules.family_files.listed import ListedFamily
from rules.files.reader import Mismatch, Reader
from rules.files.shapes import LONGEST_PROSE
from rules.sifrp.house_rules.adding import Custom

MOST_LINES = 100


@dataclass(frozen=True)
class Source:
    """A file in one of our own formats, and the matches chosen for it in the preview."""

    document: dict[str, Any]
    remarks: list[str] = field(default_factory=list)  # On converting it from another program's.
    lacks_age: bool = False
    matches: dict[str, str] = field(default_factory=dict)

    def prepare(self, reader: Reader) -> None:
        reader.remarks += self.remarks
        reader.matches = self.matches


@dataclass(frozen=True)
class Reading:
    entry: Frozen
    visibility: Visibility  # As the file says.
    mismatches: list[Mismatch]


def pop_visibility(more: dict[str, Any]) -> Visibility:
    """A file that says both is hidden."""
    is_hidden, is_known = more.pop("hidden", False), more.pop("known", False)
    return Visibility.KNOWN if is_known and not is_hidden else Visibility.at_first(is_hidden)


def imported(
    reader: Reader,
    waivers: Iterable[Mapping[str, str]],
    family: ListedFamily,
    seat: Seat,
    custom: Iterable[Custom] = (),
) -> Imported:
    """A waiver from elsewhere is only reported: this Narrator decides afresh."""
    if seat.is_narrator:
        family = family.model_copy(update={"is_from_narrator": True})
    elif family != (public := family.without_secrets()):
        reader.left_out("Only the Narrator can import hidden people and true parents.")
        family = public
    waived = (
        f"Allowed by the Narrator of the earlier campaign: {each['rule']} {each.get('reason', '')}"[
            :600
        ]
        for each in waivers
    )
    return Imported(
        unmatched=_few(each.message for each in reader.problems),
        remarks=_few([*reader.remarks, *waived]),
        custom=tuple(custom),
        family=family,
    )


def with_unmatched(notes: str, reader: Reader, more: Iterable[str] = ()) -> str:
    """The private notes, followed by whatever the sheet has no place for."""
    lost = (each for each in reader.mismatches if not each.chosen)
    named = (f"{each.what[0].upper()}{each.what[1:]}: {each.name} {each.given}" for each in lost)
    if not (lines := list(dict.fromkeys(each.strip() for each in (*named, *more)))):
        return notes
    added = re.sub(r"[\x00\ud800-\udfff]", "", "\n".join(["From the imported file:", *lines]))
    whole = f"{notes}\n\n{added}" if notes else added
    reader.remarks.append("Anything that does not fit on the sheet is kept in the private notes.")
    if len(whole) > LONGEST_PROSE:
        reader.remarks.append(f"The notes are cut to the limit of {LONGEST_PROSE:,} characters.")
    return whole[:LONGEST_PROSE]


def _few(lines: Iterable[str]) -> tuple[str, ...]:
    found = list(dict.fromkeys(lines))
    more = [f"And {len(found) - MOST_LINES:,} more."] if len(found) > MOST_LINES else []
    return (*found[:MOST_LINES], *more)
