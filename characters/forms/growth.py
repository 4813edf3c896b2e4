"""What the Grow and Narrator pages send."""

from typing import Any

from django import forms

from campaigns.forms import LONGEST_REASON, ButtonForm, Line, Pick, words
from campaigns.models import State
from characters.services.narrating import adjustable
from rules.sifrp.rulebook import Rulebook
from rules.sifrp.sheet import Sheet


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


class AdjustForm(forms.Form):
    amount = forms.IntegerField(min_value=1, max_value=1_000_000)
    way = Pick({"add": 1, "subtract": -1})
    reason = Line(max_length=LONGEST_REASON)

    def __init__(self, data: Any, sheet: Sheet) -> None:
        super().__init__(data)
        numbers = (key for group in adjustable(sheet).values() for key in group)
        self.fields["number"] = Pick(words(*numbers))


class LeaveForm(forms.Form):
    state = Pick({state.value: state for state in (State.DEAD, State.RETIRED)})
    reason = Line(max_length=LONGEST_REASON, required=False)
