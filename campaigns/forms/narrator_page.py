"""The Narrator's forms: time, the cast and called rolls."""

from typing import Any

from django import forms

from campaigns import kinds
from campaigns.forms import (
    LONGEST_REASON,
    Line,
    Pick,
    Quantity,
    words,
)
from campaigns.models import Seat, Subject, Visibility
from campaigns.models.seats import MONTHS_IN_A_YEAR
from campaigns.services import calls, cast


class TimeForm(forms.Form):
    span = Pick(words("scene", "day"))
    days = forms.IntegerField(min_value=1, max_value=365, required=False)


class MonthForm(forms.Form):
    month = forms.IntegerField()  # The one that the page showed.


class DateForm(forms.Form):
    month = forms.IntegerField(min_value=1, max_value=MONTHS_IN_A_YEAR)
    year = forms.IntegerField(min_value=0, max_value=9999)


class EndingForm(forms.Form):
    ending = forms.UUIDField()


class FromTemplateForm(forms.Form):
    name = Line(max_length=cast.LONGEST_NAME, required=False)
    count = Quantity(cast.MOST_AT_ONCE)

    def __init__(self, data: Any, sources: dict[str, str | Subject]) -> None:
        super().__init__(data)
        self.fields["source"] = Pick(sources, label="Based on")


class HidingForm(forms.Form):
    hidden = forms.BooleanField(required=False)


class VisibilityForm(forms.Form):
    visibility = Pick({each.value: each for each in Visibility})


class CallForm(forms.Form):
    test = forms.CharField()
    hides_number = forms.BooleanField(required=False)
    reason = Line(label="Reason", max_length=LONGEST_REASON, required=False)

    def __init__(self, data: Any, seat: Seat) -> None:
        super().__init__(data)
        call_rules = kinds.CALL_RULES[seat.campaign.game]
        self.fields["number"] = forms.TypedChoiceField(
            label=call_rules.term, choices=list(call_rules.numbers.items()), coerce=int
        )
        self.fields["subjects"] = forms.ModelMultipleChoiceField(
            calls.party(seat), label="Who rolls", required=False
        )
