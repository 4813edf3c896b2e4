"""What is legal, but needs the Narrator's eye."""

from collections.abc import Iterator

from campaigns.words import listed
from rules.sifrp.character import aging, choices, drawbacks
from rules.sifrp.character.sheet import Held, Sheet
from rules.sifrp.houses.household import heir_status
from rules.sifrp.requirements import describe


def callouts(sheet: Sheet, head: Sheet | None = None) -> list[str]:
    """`head` is the Head of this character's house, if there is one."""
    found = [line for held in sheet.qualities for line in quality_callouts(sheet, held)]
    if sheet.at_creation:
        found += _at_creation(sheet)
    if sheet.has_station("heir"):
        found += heir_callouts(sheet, head)
    return found


def of_years(sheet: Sheet, years: int) -> Iterator[str]:
    if band := aging.band_due(sheet.present_age, years, sheet.book):
        yield f"At {years}, the age would be {band}, and not {sheet.present_age}."


def heir_callouts(sheet: Sheet, head: Sheet | None) -> Iterator[str]:
    if head and not head.is_open:
        # Said whatever the Status, or the player could find the Head's by trying each.
        yield "An Heir's Status should be 1 below the Head of House's. The Narrator will check."
    elif head and (status := sheet.rank("status")) != (due := heir_status(head.rank("status"))):
        yield f"An Heir's Status should be 1 below the Head of House's: {due}, not {status}."


def quality_callouts(sheet: Sheet, held: Held) -> Iterator[str]:
    name, choice = choices.label(held, sheet.book), held.quality.choice
    for approval in held.quality.approvals:
        if approval.approval == "guidance":
            yield f"{name}: the Narrator and the player agree on the details."
        else:
            yield f"{name} needs {describe(approval, sheet.book)}."
    if choice and choice.usual and choices.chosen(held, sheet) not in choice.usual:
        yield f"{name} is not one of the usual choices, and needs the Narrator's permission."


def _at_creation(sheet: Sheet) -> Iterator[str]:
    for held in drawbacks.classify(sheet).any_one:
        if not held.quality.is_flaw:
            name = choices.label(held, sheet.book)
            yield (
                f"The required drawback is {name}. It is usually a Flaw, "
                f"so {name} needs the Narrator's permission."
            )
    start = sheet.starting
    lowered = [each for slug, each in sheet.book.abilities.items() if start.rank(slug) == 1]
    if len(lowered) > 1:
        yield f"More than one ability is lowered to 1: {listed(lowered)}."
