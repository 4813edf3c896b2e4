"""Lists in a form: a row for each thing, with its own fields for its name and its numbers."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

from django import forms

from campaigns.forms import Line, use_own_messages
from campaigns.problems import Refusal
from campaigns.text import fold

MOST_ROWS = 200
MOST_ROWS_IN_A_FORM = 600
OUT_OF_DATE = "This page is out of date. Copy what you typed, then reload it."
COUNT = "-TOTAL_FORMS"
DIGITS = r"[0-9]{1,12}|[0-9]{1,3}(?:[, ][0-9]{3}){1,3}"

Options = Mapping[str, Any]  # Labels by value, or groups of those by heading.


class Number(forms.Field):
    """Left empty, it has the usual value, which the box shows faintly.

    The box is for text: a browser would send a number box with `6d6` in it as empty.
    """

    def __init__(
        self,
        label: str,
        most: int,
        usual: int | None = None,
        *,
        least: int = 0,
        unit: str = "",
        required: bool = False,
    ) -> None:
        size = "number long" if most > 9999 else "number"
        box = forms.TextInput({"inputmode": "numeric", "placeholder": usual or "", "class": size})
        super().__init__(label=label, required=required, widget=box)
        self.least, self.most, self.usual, self.unit = least, most, usual, unit
        self.wanted = f"{label}: Enter a whole number from {least} to {most:,}."
        self.error_messages["required"] = self.wanted

    def to_python(self, value: Any) -> int | None:
        if not (typed := " ".join(str("" if value is None else value).split())):
            return None
        found = re.fullmatch(rf"({DIGITS}) ?(?:{self.unit})?", typed, re.IGNORECASE)
        if found and self.least <= (number := int(re.sub("[, ]", "", found[1]))) <= self.most:
            return number
        raise forms.ValidationError(self.wanted)

    def clean(self, value: Any) -> int | None:
        number: int | None = super().clean(value)
        return self.usual if number is None else number


def words_field(label: str, longest: int = 80, *, required: bool = False, among: str = "") -> Line:
    """`among` is the id of the names that it suggests."""
    line = Line(label=label, max_length=longest, required=required)
    del line.widget.attrs["maxlength"]  # A browser would cut pasted text short without a word.
    if among:
        line.widget.attrs["list"] = f"suggested-{among}"
    return line


def choice_field(label: str, among: Options, *, required: bool = False) -> forms.ChoiceField:
    choices = {key: each if isinstance(each, dict) else str(each) for key, each in among.items()}
    messages = {"required": f"{label}: Choose one."}
    return forms.ChoiceField(
        label=label, choices=choices, required=required, error_messages=messages
    )


@dataclass(frozen=True)
class Suggestion:
    """A name from the catalog. Typing it can call for the second line of its row."""

    name: str
    asks: str = ""  # What the second line is then for.
    among: str = ""  # The id of the names that the second line then suggests.


class FormWithLists(forms.Form):
    """A form, or a row of one, that is valid only if its lists are."""

    def __init__(self, data: Any = None, **options: Any) -> None:
        super().__init__(data, **options | {"auto_id": "entry-%s", "label_suffix": ""})
        self.lists: dict[str, Rows] = {}

    def add_list(self, name: str, listing: "Listing") -> None:
        prefix = self.add_prefix(name)
        is_sent = any(key == prefix or key.startswith(f"{prefix}-") for key in self.data)
        rows: Any = forms.formset_factory(
            listing.row, Rows, max_num=listing.most, absolute_max=listing.most
        )
        data, initial = (self.data, None) if is_sent else (None, self.initial.get(name))
        self.lists[name] = rows(data, listing=listing, prefix=prefix, initial=initial)

    def values(self, name: str) -> list[Any]:
        """What each filled row of a list stands for."""
        return [row.value for row in self.lists[name].filled if row.is_valid()]

    def full_clean(self) -> None:
        use_own_messages(self)
        super().full_clean()

    def is_valid(self) -> bool:
        is_sound = super().is_valid()  # First, since it may find fault with a row.
        lists = [each.is_valid() for each in self.lists.values() if each.is_bound]
        return is_sound and all(lists)

    def has_changed(self) -> bool:
        return super().has_changed() or any(each.filled for each in self.lists.values())


class Row(FormWithLists):
    """Each kind adds its fields, and reads them as one value. An empty row is skipped."""

    second_line: ClassVar[tuple[str, ...]] = ()  # Shown only when called for, or filled.
    value: Any = None

    def __init__(self, data: Any = None, *, listing: "Listing", **options: Any) -> None:
        super().__init__(data, **options)
        self.listing = listing
        self.add_fields()
        for at, each in enumerate(self.fields.values()):
            label = f"{listing.heading}: {each.label}" if at else listing.heading
            each.widget.attrs |= {"aria-label": label, "enterkeyhint": "next"}
            if isinstance(each, Line):
                each.widget.attrs.setdefault("placeholder", each.label)
                each.error_messages["required"] = "Fill this in, or remove the row."

    def add_fields(self) -> None:
        raise NotImplementedError

    def read(self, given: Mapping[str, Any]) -> Any:
        """Given sound fields. A refusal is shown at the first of them."""
        return given

    def clean(self) -> None:
        if not self.errors:
            try:
                self.value = self.read(self.cleaned_data)
            except Refusal as refusal:
                self.add_error(next(iter(self.fields)), str(refusal))

    def lines(self) -> tuple[list[forms.BoundField], list[forms.BoundField]]:
        first = [each for each in self if each.name not in self.second_line]
        return first, [each for each in self if each.name in self.second_line]


@dataclass(frozen=True)
class Listing:
    """What one list is of."""

    heading: str
    row: type[Row]
    of: Any = None  # Whatever its rows need, such as the rulebook.
    most: int = MOST_ROWS
    once: tuple[str, ...] = ()  # No two rows have the same in these fields.


class Rows(forms.BaseFormSet):  # type: ignore[type-arg]
    def __init__(self, data: Any, *, listing: Listing, **options: Any) -> None:
        super().__init__(data, form_kwargs={"listing": listing, "empty_permitted": True}, **options)
        self.listing = listing
        if self.is_bound and not self.management_form.is_valid():
            raise Refusal(OUT_OF_DATE)
        if self.is_bound and int(data[f"{self.prefix}{COUNT}"]) > listing.most:
            raise Refusal(f"{listing.heading}: A list can have at most {listing.most} rows.")

    def initial_form_count(self) -> int:
        """Once sent, a row is read as it is, whatever it held before."""
        return 0 if self.is_bound else super().initial_form_count()

    @property
    def filled(self) -> list[Row]:
        return [row for row in self if row.has_changed()] if self.is_bound else []

    @property
    def has_any(self) -> bool:
        return bool(self.initial or self.filled)

    def clean(self) -> None:
        seen = set()
        for row in self.filled if self.listing.once else ():
            if not row.errors:
                same = tuple(fold(row.cleaned_data[name]) for name in self.listing.once)
                if same in seen:
                    row.add_error(self.listing.once[0], "This is listed twice. Keep one.")
                seen.add(same)


def check_size(data: Mapping[str, str]) -> None:
    """Lists within lists could otherwise ask for more rows than could be built."""
    counts = [data[key][:9] for key in data if key.endswith(COUNT)]
    if not all(each.isdecimal() for each in counts):
        raise Refusal(OUT_OF_DATE)
    if sum(map(int, counts)) > MOST_ROWS_IN_A_FORM:
        raise Refusal(f"One sheet can have at most {MOST_ROWS_IN_A_FORM} rows in all its lists.")
