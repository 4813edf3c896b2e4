from typing import Any

from django import forms

from campaigns.forms import LONGEST_NOTE, Line, Pick, Text, words
from knights.forms.manors import Pounds
from rules.pendragon.rulebook import Rulebook
from rules.pendragon.winter.phase import STEPS

BEST_STEWARD = 40


class WinterForm(forms.Form):
    winter = forms.UUIDField()  # The one that the page showed.


class TurnForm(WinterForm):
    anyway = forms.BooleanField(required=False)


class TakeBackForm(WinterForm):
    event = forms.UUIDField()


class TurningForm(forms.Form):
    turning = forms.UUIDField()


class YearForm(forms.Form):
    year = forms.IntegerField(min_value=0, max_value=9999)


class NoteForm(forms.Form):
    note = Text(max_length=LONGEST_NOTE, required=False)


class PlainNoteForm(WinterForm, NoteForm):
    step = Pick(words(*STEPS))
    income = Pounds("Land income")

    def __init__(self, data: Any, book: Rulebook) -> None:
        super().__init__(data)
        self.fields["standard"] = Pick(words(*book.standards), label="Living", required=False)


class HarvestForm(forms.Form):
    spouse = forms.UUIDField(required=False)
    steward = forms.IntegerField(
        label="A steward’s skill", min_value=0, max_value=BEST_STEWARD, required=False
    )


class EconomyForm(NoteForm):
    """Each standard has its own box for the amount. It cleans to the chosen one's, as `spent`."""

    income = Pounds("Land income")
    shown = forms.CharField(required=False)

    def __init__(self, data: Any, book: Rulebook) -> None:
        super().__init__(data)
        self.fields["standard"] = Pick(words(*book.standards), label="Living")
        if (chosen := data.get("standard")) in book.standards:
            self.fields[f"spent-{chosen}"] = Pounds("Amount")

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        given["spent"] = given.pop(f"spent-{given.get('standard')}", None)
        return given


class StableForm(NoteForm):
    squire = Line(label="The new squire’s name", max_length=80, required=False)
    takes_squire = forms.BooleanField(required=False)
    shown = forms.CharField(required=False)


class StatisticForm(forms.Form):
    statistic = forms.CharField(label="What to change")
    lower = forms.BooleanField(required=False)


class PointsForm(forms.Form):
    def __init__(self, data: Any, book: Rulebook) -> None:
        super().__init__(data)
        for slug, skill in book.skills.items():
            self.fields[f"skill:{slug}"] = forms.IntegerField(
                label=skill.name, min_value=0, max_value=99, required=False
            )
