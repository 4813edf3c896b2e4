from typing import Any

from django import forms

from campaigns.forms import Line, Pick, words
from families.models import Sex
from knights.forms.winter import NoteForm, WinterForm
from rules.pendragon.family.courtship import BELOW, WITHIN
from rules.pendragon.family.solo import HIGHEST_INDUSTRY
from rules.pendragon.rulebook import Rulebook

OLDEST_SPOUSE = 99


class FamilyForm(NoteForm):
    seen = forms.CharField(required=False)
    is_apart = forms.BooleanField(required=False)
    has_solo = forms.BooleanField(required=False)
    industry = forms.IntegerField(min_value=0, max_value=HIGHEST_INDUSTRY, required=False)


class CourtshipForm(forms.Form):
    way = Pick(words(BELOW, WITHIN), label="Courtship")


class WeddingForm(forms.Form):
    who = forms.UUIDField(required=False)
    name = Line(max_length=80, required=False)
    sex = forms.ChoiceField(choices=Sex.choices, required=False)

    def __init__(self, data: Any, book: Rulebook) -> None:
        super().__init__(data)
        youngest = book.figures["marrying-age"].value
        self.fields["age"] = forms.IntegerField(
            min_value=youngest, max_value=OLDEST_SPOUSE, required=False
        )


class ProposalForm(forms.Form):
    who = forms.UUIDField()


class NamingForm(forms.Form):
    who = forms.UUIDField()
    was = Line(label="Former name")
    name = Line(max_length=80)


class ConsentForm(WinterForm):
    step = forms.UUIDField()
    dies = forms.BooleanField(required=False)
