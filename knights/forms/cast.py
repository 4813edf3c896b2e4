"""What the Narrator sends to make an NPC, and to change its numbers."""

from typing import Any

from django import forms

from campaigns.forms import Line, Pick
from campaigns.services.cast import LONGEST_NAME
from knights.forms.builder import WishesForm
from knights.services.narrating import HIGHEST
from rules.pendragon import stats
from rules.pendragon.rulebook import Rulebook
from rules.pendragon.sheet import Sheet

MOST_GLORY = 1_000_000


class NpcForm(WishesForm):
    """`archetype` is one of the catalog's, or a role for any archetype of that role."""

    name = Line(max_length=LONGEST_NAME)

    def __init__(self, data: Any, book: Rulebook) -> None:
        super().__init__(data, book)
        del self.fields["role"]
        kinds = {slug: (role, None) for slug, role in book.roles.items()}
        archetypes = {slug: (book.roles[each.role], each) for slug, each in book.archetypes.items()}
        self.fields["archetype"] = Pick({**kinds, **archetypes}, label="Type")

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        given["role"], archetype = given.get("archetype", (None, None))
        return {"name": given.get("name"), "archetype": archetype, **super().clean()}


class NumbersForm(forms.Form):
    """Cleans to those that differ from what the page showed, so that an old tab undoes nothing."""

    def __init__(self, data: Any, sheet: Sheet) -> None:
        super().__init__(data)
        limits = {"age": ("Age", 1, HIGHEST), "glory": ("Glory", 0, MOST_GLORY)} | {
            key: (each.name, int(each.kind == "attribute"), HIGHEST)
            for key, each in stats.of(sheet).items()
        }
        for key, (label, least, most) in limits.items():
            if key in data and data[key] != data.get(f"was:{key}"):
                self.fields[key] = forms.IntegerField(label=label, min_value=least, max_value=most)
