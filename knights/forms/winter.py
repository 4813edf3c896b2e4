from typing import Any

from django import forms

from campaigns.forms import LONGEST_NOTE, Pick, Text, words
from rules.pendragon.rulebook import Rulebook
from rules.pendragon.winter import STANDARDS, STEPS

LARGEST_INCOME = 1000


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
    standard = Pick(words(*STANDARDS), label="Living", required=False)
    income = forms.IntegerField(min_value=0, max_value=LARGEST_INCOME, required=False)


class EconomyForm(NoteForm):
    standard = Pick(words(*STANDARDS), label="Living")
    income = forms.IntegerField(min_value=0, max_value=LARGEST_INCOME, required=False)

    def clean_income(self) -> int:
        return self.cleaned_data["income"] or 0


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
