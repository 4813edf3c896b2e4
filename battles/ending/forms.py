from typing import Any

from django import forms

from battles.ending.result import Result
from campaigns.forms import LONGEST_NOTE, Amount, Pick, Text
from houses.forms.parts import Move

MOST_GLORY = 99


class WinnerForm(forms.Form):
    winner = Pick({"blue": 0, "red": 1, "neither": None}, label="Who won")


class ResultForm(forms.Form):
    """Spoils are `<house>-<resource>`, and Glory is `glory-<character>`."""

    version = forms.CharField()
    story = Text(label="What happened", max_length=LONGEST_NOTE, required=False)

    def __init__(self, data: Any, result: Result) -> None:
        super().__init__(data)
        self.result = result
        for house in (each.house for each in result.shares):
            for slug, resource in result.book.resources.items():
                self.fields[f"{house.pk}-{slug}"] = Move(f"{resource} of {house}")
        for who in (each.character for each in result.deeds):
            self.fields[f"glory-{who.pk}"] = Amount(f"Glory for {who}", MOST_GLORY)

    def clean(self) -> dict[str, Any]:
        if self.errors:
            return {}
        given, result = self.cleaned_data, self.result
        return {
            "spoils": {
                key: {slug: n for slug in result.book.resources if (n := given[f"{key}-{slug}"])}
                for key in (each.house.pk for each in result.shares)
            },
            "glory": {e.character.pk: given[f"glory-{e.character.pk}"] for e in result.deeds},
            "story": given["story"],
            "seen": given["version"],
        }
