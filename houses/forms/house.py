"""A house entered with today's numbers, and what any house is known by."""

from typing import Any

from django import forms

from campaigns.forms import (
    Line,
    Pick,
    VersionedTextForm,
    words,
)
from houses.forms.founding import BeginForm
from houses.models import House
from rules.sifrp.houses import heraldry
from rules.sifrp.houses.estate import HIGHEST_SCORE
from rules.sifrp.rulebook import Rulebook


class HouseForm(BeginForm):
    """With a score for each resource, gathered under `resources`."""

    def __init__(self, *args: Any, book: Rulebook) -> None:
        super().__init__(*args)
        self.book = book
        realms = [(slug, realm.name) for slug, realm in book.realms.items()]
        self.fields["realm"] = forms.ChoiceField(choices=realms, required=False)
        for slug, resource in book.resources.items():
            self.fields[slug] = forms.IntegerField(
                label=resource.name, min_value=0, max_value=HIGHEST_SCORE
            )

    def clean(self) -> dict[str, Any]:
        scores = {slug: self.cleaned_data.pop(slug, 0) for slug in self.book.resources}
        return self.cleaned_data | {"resources": scores}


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
