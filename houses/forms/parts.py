"""What the other forms are made of."""

from typing import Any

from django import forms

from rules.sifrp.houses.estate import HIGHEST_SCORE
from rules.sifrp.rulebook import Rulebook


class Move(forms.IntegerField):
    """A change to one resource."""

    def __init__(self, label: str, least: int = -HIGHEST_SCORE) -> None:
        super().__init__(label=label, min_value=least, max_value=HIGHEST_SCORE, required=False)


class BookForm(forms.Form):
    def __init__(self, data: Any, book: Rulebook) -> None:
        super().__init__(data)
        self.book = book
        self.add_fields()

    def add_fields(self) -> None:
        """Those that depend on the catalog."""

    def clean(self) -> dict[str, Any]:
        return {} if self.errors else self.details(self.cleaned_data)

    def details(self, given: dict[str, Any]) -> dict[str, Any]:
        return given


class MovesForm(BookForm):
    """A number for each resource, gathered under `moves` with the zeros left out."""

    least = -HIGHEST_SCORE

    def add_fields(self) -> None:
        for slug, resource in self.book.resources.items():
            self.fields[slug] = Move(resource.name, self.least)

    def details(self, given: dict[str, Any]) -> dict[str, Any]:
        moves = {slug: amount for slug in self.book.resources if (amount := given.pop(slug))}
        return given | {"moves": moves}
