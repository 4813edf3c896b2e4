"""What a horse's page sends, and the form that gives an Animal Cohort its sheet."""

from typing import Any

from django import forms

from campaigns.forms import Pick, words
from characters.forms.play import TrackForm, number
from characters.services.horses.harm import TRACKS
from rules.sifrp.rulebook import Rulebook


class HorseForm(forms.Form):
    horse = forms.UUIDField()


class HorseTrackForm(TrackForm):
    track = Pick(words(*TRACKS))


class BardingForm(forms.Form):
    """With none, it is taken off."""

    barding = forms.UUIDField(required=False)


class NewBardingForm(forms.Form):
    times = forms.IntegerField(label="The price")  # The price of armor, as the page showed it.
    is_free = forms.BooleanField(required=False)

    def __init__(self, data: Any, book: Rulebook) -> None:
        super().__init__(data)
        self.fields["armor"] = Pick(book.armor)


class RecoveryForm(forms.Form):
    difficulty = number(40)
    healer = forms.UUIDField(required=False)

    def __init__(self, data: Any, book: Rulebook) -> None:
        super().__init__(data)
        tended = {slug: each for slug, each in book.special_tests.items() if each.tended_with}
        self.fields["recovery"] = Pick(tended)


class AnimalForm(forms.Form):
    """With no `animal`, a new one is made."""

    row = forms.UUIDField()
    animal = forms.UUIDField(required=False)
