"""What the pages of several kinds of event send."""

from django import forms


class StepForm(forms.Form):
    seen = forms.IntegerField()  # The event's version.


class RoundForm(StepForm):
    to_the_end = forms.BooleanField(required=False)
