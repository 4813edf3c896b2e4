from django import forms

from campaigns.forms import LONGEST_REASON, Line
from knights.forms.play import RowForm
from rules.pendragon.winter.economy import LARGEST_INCOME


class Pounds(forms.IntegerField):
    def __init__(self, label: str) -> None:
        super().__init__(label=label, min_value=0, max_value=LARGEST_INCOME, required=False)


class ManorForm(forms.Form):
    name = Line(max_length=80, required=False)
    note = Line(max_length=LONGEST_REASON, required=False)
    income = Pounds("Income")


class PassingForm(RowForm):
    to = forms.UUIDField(label="New holder")


class IncomeForm(forms.Form):
    other_income = Pounds("Other income")
    is_supported = forms.BooleanField(required=False)
