"""The Narrator's form for a table of the Family step."""

from typing import Any

from django import forms

from campaigns.forms import Line
from campaigns.problems import Refusal
from dice.core.notation import read_sum
from knights.forms.table_base import LONGEST_NAME, TableForm, number
from rules.pendragon.family.catalog import FamilyTable, Result

LOWEST_TOTAL, HIGHEST_TOTAL = -99, 99
MOST_MANORS, MOST_POUNDS, MOST_GLORY = 10, 1000, 10_000


class Pounds(Line):
    def clean(self, value: Any) -> str:
        try:
            wanted = read_sum(super().clean(value).removeprefix("£"))
        except Refusal:
            raise forms.ValidationError("Type a number, or dice such as 1d6+3.") from None
        if wanted.modifier + sum(abs(n) * sides for n, sides in wanted.groups) > MOST_POUNDS:
            raise forms.ValidationError(f"A dowry can be at most £{MOST_POUNDS:,}.")
        return str(wanted)


class FamilyTableForm(TableForm):
    lede = (
        "A change applies at once, to every later roll. "
        "To leave a result out, give it the same highest roll as the result above it."
    )

    def add_fields(self, entry: FamilyTable) -> None:
        self.table = entry
        for place, row in enumerate(entry.rows):
            for key, field in self._fields_of(row).items():
                field.initial = getattr(row, key)
                self.fields[f"row{place}-{key}"] = field

    def groups(self) -> list[tuple[str, list[forms.BoundField]]]:
        """The fields under each row's name and rolls. The last row may have none."""
        rolls = {row: totals for totals, row in self.table.ranges()}
        return [
            (
                f"{row.name} ({rolls.get(row, 'never').lower()})",
                [self[f"row{place}-{key}"] for key in self._fields_of(row)],
            )
            for place, row in enumerate(self.table.rows)
        ]

    def entry_fields(self) -> dict[str, Any]:
        rows = [
            row.model_dump()
            | {key: self.cleaned_data[f"row{place}-{key}"] for key in self._fields_of(row)}
            for place, row in enumerate(self.table.rows)
        ]
        for place in range(1, len(rows) - 1):
            if rows[place]["most"] < (above := rows[place - 1]["most"]):
                message = f"Enter {above} or more, since the result above goes up to {above}."
                self.add_error(f"row{place}-most", message)
        return {"rows": rows}

    def _fields_of(self, row: Result) -> dict[str, forms.Field]:
        fields: dict[str, forms.Field] = {}
        if row.most is not None:
            fields["most"] = number("Highest roll", LOWEST_TOTAL, HIGHEST_TOTAL)
        if row.pounds:
            fields["manors"] = number("Manors", 0, MOST_MANORS)
            fields["pounds"] = Pounds(label="Money (£)", max_length=20)
            fields["glory"] = number("Glory", 0, MOST_GLORY)
        if self.table.slug == "scandal" and not row.is_true:
            fields["name"] = Line(label="Accused of", max_length=LONGEST_NAME)
        return fields
