"""What the Grow and Narrator pages send."""

from typing import Any

from django import forms

from campaigns.forms import LONGEST_REASON, ButtonForm, Line, Pick, words
from rules.sifrp.rulebook import Rulebook


class PriceForm(forms.Form):
    price = forms.IntegerField()


class NextRankForm(ButtonForm, PriceForm):
    parts = ("test", "rank")
    rank = forms.IntegerField()

    def __init__(self, data: Any, book: Rulebook) -> None:
        super().__init__(data)
        self.fields["test"] = Pick(words(*book.abilities, *book.specialties), label="Ability")


class NextTongueForm(ButtonForm, PriceForm):
    parts = ("name", "rank")
    name = Line(label="Tongue", max_length=40)
    rank = forms.IntegerField()


class CompanionForm(forms.Form):
    row = forms.UUIDField()
    name = Line(max_length=80)


class CohortForm(forms.Form):
    row = forms.UUIDField()
    cohort = forms.UUIDField(required=False)


class TakeAwayForm(forms.Form):
    row = forms.UUIDField(label="Benefit")
    reason = Line(max_length=LONGEST_REASON)
