"""What the joust's pages send."""

from typing import Any

from django import forms

from campaigns.forms import Pick, words
from characters.forms.play import OPTION_PREFIX, number
from rules.sifrp.character.sheet import HIGHEST_RANK
from rules.sifrp.rulebook import Rulebook
from rules.sifrp.tourneys.joust.passes import Aim
from rules.sifrp.tourneys.joust.riders import Roll, choices
from tourneys.bracket.forms import SeenForm, SideForm
from tourneys.joust.steps import ROLLS

WOUND = "wound"


class SettingsForm(forms.Form):
    has_pass_limit = forms.BooleanField(required=False)
    shield_hurts = forms.BooleanField(required=False)
    narrator_chooses = forms.BooleanField(required=False)


class StanceForm(SideForm):
    aim = Pick({each.value: each for each in Aim}, required=False)
    by_hand = forms.BooleanField(required=False)

    def __init__(self, data: Any, book: Rulebook) -> None:
        super().__init__(data)
        self.fields["stance"] = Pick(choices(book), label="Stance")


class RollForm(SideForm):
    step = Pick({each.value: each for each in ROLLS}, label="Roll")

    def __init__(self, data: Any) -> None:
        super().__init__(data)
        for name in data:
            if name.startswith(OPTION_PREFIX):
                self.fields[name] = number(99, label="An option")

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        ticked = (key for key, count in given.items() if key.startswith(OPTION_PREFIX) and count)
        return given | {"options": {key.removeprefix(OPTION_PREFIX): given[key] for key in ticked}}


class ChangeForm(SideForm):
    roll = Pick({each.value: each for each in (Roll.LANCE, Roll.RIDE)})
    change = forms.CharField(max_length=200, required=False)


class HarmForm(SideForm):
    damage = forms.IntegerField(min_value=0, max_value=9999)
    answer = Pick(words(WOUND, *map(str, range(HIGHEST_RANK + 1))))  # Or so many injuries.


class RideForm(SeenForm):
    to_the_end = forms.BooleanField(required=False)


class FateForm(forms.Form):
    def __init__(self, data: Any, book: Rulebook) -> None:
        super().__init__(data)
        self.fields["fate"] = Pick(book.defeats, label="Fate")
