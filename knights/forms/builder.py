"""What the builder sends."""

from django import forms

from campaigns.forms import ButtonForm, Line, Pick, words
from rules.pendragon.creation.rolls import TABLES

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


class FeatureForm(forms.Form):
    feature = Line(max_length=80)
