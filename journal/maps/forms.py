from django import forms

from campaigns.forms import Line
from journal.models.maps import ACROSS
from journal.models.pages import LONGEST_TITLE


class NewMapForm(forms.Form):
    name = Line(max_length=LONGEST_TITLE)


class PositionForm(forms.Form):
    x = forms.IntegerField(label="Across the map", min_value=0, max_value=ACROSS)
    y = forms.IntegerField(label="Down the map", min_value=0, max_value=ACROSS)


class NewPinForm(PositionForm):
    """The page that was chosen, or else the name that was typed."""

    page = forms.UUIDField(required=False)
    name = Line(max_length=LONGEST_TITLE, required=False)
    reveal = forms.BooleanField(required=False)
