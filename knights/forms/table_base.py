"""What the forms for a campaign's tables share. Each cleans to an entry's fields."""

from collections.abc import Mapping
from typing import Any

from django import forms

from campaigns.forms import Line, use_own_messages
from knights.services.tables import why_not_named
from rules.entries import Entry, EntryMap
from rules.pendragon import catalog
from rules.pendragon.rulebook import Rulebook

LONGEST_NAME = 40
YES_OR_NO = [(1, "Yes"), (0, "No")]


class TableForm(forms.Form):
    def __init__(self, data: Any = None, *, entry: Any, book: Rulebook) -> None:
        super().__init__(data)
        self.book = book
        self.add_fields(entry)
        use_own_messages(self)

    def add_fields(self, entry: Any) -> None:
        raise NotImplementedError

    def entry_fields(self) -> dict[str, Any]:
        raise NotImplementedError

    def clean(self) -> dict[str, Any]:
        return {} if self.errors else self.entry_fields()

    def add_number(self, name: str, label: str, initial: int, least: int, most: int) -> None:
        self.fields[name] = forms.IntegerField(
            label=label, initial=initial, min_value=least, max_value=most, required=False
        )

    def numbers(self, names: Mapping[str, Any]) -> dict[str, int]:
        """Those that are not 0."""
        return {name: value for name in names if (value := self.cleaned_data.get(name))}


class NamedForm(TableForm):
    """For an entry whose name can be changed."""

    def add_name(self, entry: Entry, among: EntryMap[Any]) -> None:
        self.entry, self.among = entry, among
        self.fields["name"] = Line(
            label="Name", max_length=LONGEST_NAME, required=False, initial=entry.name
        )

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        if name and (why := why_not_named(name, self.among, but=self.entry.slug)):
            raise forms.ValidationError(why)
        return name

    def name(self) -> dict[str, str]:
        """Left empty, it stays."""
        return {"name": name} if (name := self.cleaned_data["name"]) else {}


class FieldsForm(TableForm):
    """Its declared fields are named as the entry's are, and start at the entry's values."""

    applies_at_once = True

    def add_fields(self, entry: Any) -> None:
        for name, field in self.fields.items():
            value = getattr(entry, name)
            field.initial = int(value) if isinstance(value, bool) else value

    def entry_fields(self) -> dict[str, Any]:
        return self.cleaned_data


class NumberForm(FieldsForm):
    def add_fields(self, entry: catalog.Figure) -> None:
        least, most = min(entry.least, entry.value), max(entry.most, entry.value)
        self.fields["value"] = number("Value", least, most)
        super().add_fields(entry)


def number(label: str, least: int, most: int) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=least, max_value=most)


def yes_or_no(label: str) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(label=label, choices=YES_OR_NO, coerce=lambda sent: sent == "1")


def one_of(label: str, choices: Mapping[str, str]) -> forms.ChoiceField:
    """One of the choices is the empty one."""
    return forms.ChoiceField(label=label, choices=list(choices.items()), required=False)
