"""The Narrator's forms for NPCs and rival houses."""

from collections.abc import Mapping
from typing import Any

from django import forms

from campaigns.forms import ButtonForm, Line, Pick, Quantity, words
from campaigns.services.cast import LONGEST_NAME, MOST_AT_ONCE
from characters.services.narrator.rival_houses import SHEETS
from houses.models import House
from rules.sifrp.houses.rivals.new import STRENGTHS
from rules.sifrp.rulebook import Rulebook

LONGEST_HOUSE_NAME = 50  # Leaves room for a title and a first name.


class NpcForm(forms.Form):
    name = Line(max_length=LONGEST_NAME, required=False)
    count = Quantity(MOST_AT_ONCE)

    def __init__(
        self, data: Any, *, book: Rulebook, sources: Mapping[str, Any], houses: Mapping[str, House]
    ) -> None:
        super().__init__(data)
        self.fields["source"] = Pick(sources, label="Based on")
        self.fields["age"] = Pick(words(*book.ages), required=False)
        self.fields["sex"] = Pick(words("male", "female"), required=False)
        self.fields["house"] = Pick(houses, required=False)


class RivalHouseForm(forms.Form):
    name = Line(max_length=LONGEST_HOUSE_NAME)

    def __init__(self, data: Any, *, book: Rulebook) -> None:
        super().__init__(data)
        self.fields["realm"] = Pick(words(*book.realms), required=False)
        self.fields["era"] = Pick(words(*book.eras), label="Age", required=False)
        self.fields["strength"] = Pick(words(*STRENGTHS), required=False)
        self.fields["sheets"] = Pick(words(*SHEETS), label="Sheets for", required=False)

    def clean(self) -> dict[str, Any]:
        return {key: value for key, value in self.cleaned_data.items() if value}


class NpcRankForm(ButtonForm):
    parts = ("test", "rank")
    test = forms.CharField(label="Specialty")
    rank = forms.IntegerField()
