"""What the builder sends."""

from typing import Any

from django import forms

from campaigns.forms import ButtonForm, Line, Pick, words
from rules.pendragon.creation.rolls import TABLES
from rules.pendragon.generator.finishing import STEPS
from rules.pendragon.generator.new import Wishes
from rules.pendragon.rulebook import Rulebook

MOST_POINTS = 60


class ChoiceForm(ButtonForm):
    parts = ("part", "choice")
    part = forms.CharField()
    choice = forms.CharField()


class PointsForm(ButtonForm):
    parts = ("offer", "points")
    pool = forms.CharField()
    offer = forms.CharField(label="Choice")
    points = forms.IntegerField(min_value=0, max_value=MOST_POINTS)


class TableForm(forms.Form):
    table = Pick(words(*TABLES))


class AimForm(forms.Form):
    ideal = forms.CharField(required=False)


class KeepGloryForm(forms.Form):
    keeps = forms.BooleanField(required=False)


class FinishForm(AimForm):
    step = Pick(words(*STEPS), required=False)

    def clean(self) -> dict[str, Any]:
        """An empty ideal is none, but one that was not sent leaves the pinned ideal alone."""
        given = self.cleaned_data
        ideal = given.get("ideal") if "ideal" in self.data else None
        return {"step": given.get("step") or "", "ideal": ideal}


class WishesForm(AimForm):
    """Cleans to `wishes`."""

    def __init__(self, data: Any, book: Rulebook) -> None:
        super().__init__(data)
        self.fields["role"] = Pick(book.roles, label="Role")
        among = {"culture": book.cultures, "religion": book.religions, "homeland": book.regions}
        for part, entries in among.items():
            self.fields[part] = Pick(entries, required=False)  # type: ignore[arg-type]

    def clean(self) -> dict[str, Any]:
        if self.errors:
            return {}
        parts = ("role", "ideal", "culture", "religion", "homeland")
        return {"wishes": Wishes(*(self.cleaned_data[each] for each in parts))}


class FeatureForm(forms.Form):
    feature = Line(max_length=80)
