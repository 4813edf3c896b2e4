from django import forms

from campaigns.forms import AudienceField, Line
from dice.core.outcomes import HARDEST


class RollForm(forms.Form):
    difficulty = forms.IntegerField(min_value=0, max_value=HARDEST, required=False)
    audience = AudienceField()


class FacesForm(forms.Form):
    faces = forms.CharField(max_length=1000, required=False)


class RealDiceForm(forms.Form):
    allowed = forms.BooleanField(required=False)


class TrayForm(RollForm):
    written = forms.CharField(label="Dice")
    label = Line(label="For", max_length=80, required=False)
