"""What the page for choosing an heir sends."""

from typing import Any

from django import forms

from campaigns.forms import Line, Pick, words
from knights.services.family.heirs import RELATIONS


class HeirForm(forms.Form):
    """Someone on the tree, or the name of someone new."""

    person = forms.UUIDField(required=False)
    name = Line(max_length=80, required=False)
    relation = Pick(words(*RELATIONS), required=False)

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        if not (given.get("person") or given.get("name") or self.errors):
            self.add_error("name", "Fill this in.")
        return given


class InheritForm(forms.Form):
    person = forms.UUIDField(label="Heir")
