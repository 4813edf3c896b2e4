"""The Family step's tables in words."""

from collections.abc import Iterator

from campaigns.words import counted, listed
from rules.pendragon.family.catalog import FamilyTable, Result


def of_table(table: FamilyTable) -> Iterator[str]:
    for totals, row in table.ranges():
        yield f"{totals}: {of_dowry(row) if row.pounds else row.name}."


def of_dowry(row: Result) -> str:
    manors = [counted(row.manors, "manor")] if row.manors else []
    return listed([*manors, f"£{row.pounds}", f"{row.glory:,} Glory"])
