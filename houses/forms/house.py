"""What a house is known by."""

from django import forms

from campaigns.forms import (
    Line,
    Pick,
    VersionedTextForm,
    words,
)
from houses.models import House
from rules import heraldry


class SwitchForm(forms.Form):
    on = forms.BooleanField(required=False)


class HouseTextForm(VersionedTextForm):
    field = Pick(words("name", "liege", "motto"))

    def clean_text(self) -> str:
        field, text = self.cleaned_data.get("field"), self.cleaned_data["text"]
        if not field:
            return ""
        longest = getattr(House, field).field.max_length
        return str(Line(max_length=longest, required=field == "name").clean(text))


class ArmsForm(forms.Form):
    division = Pick(words(*heraldry.DIVISIONS))
    field = Pick(words(*heraldry.TINCTURES))
    second = Pick(words(*heraldry.TINCTURES))
    charge = Pick(words(*heraldry.CHARGES), required=False)
    tincture = Pick(words(*heraldry.TINCTURES))
    number = Pick({str(number): number for number in heraldry.NUMBERS})

    def clean_charge(self) -> str:
        return self.cleaned_data["charge"] or ""
