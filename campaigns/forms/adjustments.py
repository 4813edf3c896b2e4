"""What the Narrator's page of anyone, in either game, sends."""

from typing import Any

from django import forms

from campaigns.forms import LONGEST_REASON, Line, Pick
from campaigns.services.leaving import ENDS


class AdjustForm(forms.Form):
    """Cleans to a signed `amount`. Each game knows its own numbers."""

    number = forms.CharField()
    amount = forms.IntegerField(min_value=1, max_value=1_000_000)
    way = Pick({"add": 1, "subtract": -1})
    reason = Line(max_length=LONGEST_REASON)

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        given["amount"] = given.pop("way", 0) * given.get("amount", 0)
        return given


class LeaveForm(forms.Form):
    state = Pick({state.value: state for state in ENDS})
    reason = Line(max_length=LONGEST_REASON, required=False)
