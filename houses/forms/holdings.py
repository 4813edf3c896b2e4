"""What the Holdings page sends."""

from typing import Any

from django import forms

from campaigns.forms import LONGEST_NOTE, ButtonForm, Line, Pick, Text, words
from houses.forms.parts import MovesForm
from rules.sifrp.rulebook import Rulebook


class ProjectForm(forms.Form):
    """Cleans to what a proposal can keep. A list is one form, so texts are named by their row."""

    domain = forms.UUIDField(required=False)
    old = forms.UUIDField(required=False)
    name = Line(max_length=80, required=False)
    choice = Line(max_length=80, required=False)

    def __init__(self, data: Any, *, book: Rulebook) -> None:
        data = data.copy()
        for field in ("name", "choice"):
            data.setdefault(field, data.get(f"{field}-{data.get('holding')}", ""))
        super().__init__(data)
        self.fields["holding"] = Pick(words(*book.holdings), label="Holding")
        if data.get("holding") == "unit":
            types = words(*book.unit_types)
            self.fields["training"] = Pick(words(*book.trainings), label="Training")
            self.fields["type"] = Pick(types, label="Type")
            self.fields["also"] = forms.MultipleChoiceField(choices=types, required=False)

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        if "type" in given:
            given["types"] = list(dict.fromkeys([given.pop("type"), *given.pop("also", ())]))
        return given | {key: str(given.get(key) or "") for key in ("domain", "old")}


class ReasonForm(forms.Form):
    reason = Text(max_length=LONGEST_NOTE)


class GrantForm(ReasonForm):
    with_points = forms.BooleanField(required=False)


class NarratorChangeForm(MovesForm, ReasonForm):
    """The story moves some resources."""


class RenameForm(forms.Form):
    name = Line(max_length=80, required=False)
    reason = Text(max_length=LONGEST_NOTE, required=False)


class DrillForm(ButtonForm):
    parts = ("ability", "rank")
    rank = forms.IntegerField(min_value=0, max_value=99)

    def __init__(self, data: Any, *, book: Rulebook) -> None:
        super().__init__(data)
        self.fields["ability"] = Pick(book.abilities, label="Ability")


class ShrinkForm(ReasonForm):
    smaller = forms.CharField(label="Shrink to")


class DispositionForm(ReasonForm):
    def __init__(self, data: Any, *, book: Rulebook) -> None:
        super().__init__(data)
        self.fields["disposition"] = Pick(book.dispositions, label="Disposition")


class TransferForm(ReasonForm):
    """One list names both the house and its domain: `house=domain`."""

    receiver = forms.UUIDField(label="To")
    domain = forms.UUIDField(required=False)

    def __init__(self, data: Any) -> None:
        data = data.copy()
        data["receiver"], _, data["domain"] = data.get("to", "").partition("=")
        super().__init__(data)
