"""The Narrator's forms for the tables that a battle uses."""

from itertools import groupby
from typing import Any

from django import forms

from dice.core.d20 import FACES
from knights.forms.table_base import TableForm, number, yes_or_no
from rules.pendragon.battle.catalog import BattleTable, EnemyTable


class BattleTableForm(TableForm):
    applies_at_once = True

    def add_fields(self, entry: BattleTable) -> None:
        self.table = entry
        for row in entry.rows:
            for column, value in zip(entry.columns, row.numbers, strict=True):
                name, limits = column.name, (column.least, column.most)
                field: forms.Field = yes_or_no(name) if column.is_flag else number(name, *limits)
                field.initial = value
                self.fields[f"{row.slug}-{column.key}"] = field

    def groups(self) -> list[tuple[str, list[forms.BoundField]]]:
        """The fields under each row's name."""
        return [
            (row.name, [self[f"{row.slug}-{each.key}"] for each in self.table.columns])
            for row in self.table.rows
        ]

    def entry_fields(self) -> dict[str, Any]:
        rows = []
        for row in self.table.rows:
            typed = (self.cleaned_data[f"{row.slug}-{each.key}"] for each in self.table.columns)
            rows.append(row.model_dump() | {"numbers": [int(each) for each in typed]})
        return {"rows": rows}


class EnemyTableForm(TableForm):
    applies_at_once = True

    def add_fields(self, entry: EnemyTable) -> None:
        foes = [(slug, each.name) for slug, each in self.book.foes.items()]
        for face in FACES:
            self.fields[f"face{face}"] = forms.ChoiceField(
                label=f"On a roll of {face}", choices=foes, initial=entry.foe_for(face)
            )

    def entry_fields(self) -> dict[str, Any]:
        runs = groupby(FACES, key=lambda face: self.cleaned_data[f"face{face}"])
        return {"rows": [{"most": max(faces), "foe": foe} for foe, faces in runs]}
