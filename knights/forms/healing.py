"""What the forms for healing send."""

from typing import Any

from django import forms

from campaigns.forms import Pick, words
from campaigns.models import Seat
from knights.forms.play import Modifier
from knights.services.health.healers import Healer
from knights.services.rewards import in_play
from rules.pendragon.healing import EFFORTS

WITHOUT_A_SHEET = "other"
MOST_WEEKS = 52
HIGHEST_SKILL = 40


class PatientForm(forms.Form):
    patient = forms.UUIDField(required=False)


class HealerForm(forms.Form):
    """Cleans to a `healer` whom the seat may roll for."""

    healer = forms.CharField()
    skill = forms.IntegerField(min_value=0, max_value=HIGHEST_SKILL, required=False)
    modifier = Modifier()
    is_dirty = forms.BooleanField(required=False)

    def __init__(self, data: Any, seat: Seat) -> None:
        super().__init__(data)
        self.seat = seat

    def clean_healer(self) -> Any:
        chosen, seat = self.cleaned_data["healer"], self.seat
        if not chosen or (chosen == WITHOUT_A_SHEET and seat.is_narrator):
            return chosen
        own = in_play(seat) if seat.is_narrator else in_play(seat).filter(player=seat)
        try:
            return forms.ModelChoiceField(own).clean(chosen)
        except forms.ValidationError:
            raise forms.ValidationError("Choose one of your own characters in play.") from None

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        if self.errors:
            return given
        chosen, skill = given["healer"], given.pop("skill")
        terms = {name: given.pop(name) for name in ("modifier", "is_dirty")}
        if chosen != WITHOUT_A_SHEET:
            return given | {"healer": Healer(chosen, **terms) if chosen else None}
        if skill is None:
            raise forms.ValidationError("Enter the skill of the healer who has no sheet.")
        return given | {"healer": Healer(skill=skill, **terms)}


class FirstAidForm(HealerForm):
    wound = forms.UUIDField()


class WeeksForm(HealerForm):
    healer = forms.CharField(required=False)
    weeks = forms.IntegerField(min_value=1, max_value=MOST_WEEKS)


class PartyRestForm(WeeksForm):
    seen = forms.CharField()


class RestForm(WeeksForm):
    seen = forms.IntegerField(required=False)


class ByHandForm(forms.Form):
    wound = forms.UUIDField()
    points = forms.IntegerField(min_value=1, max_value=999)


class ExertionForm(forms.Form):
    effort = Pick(words(*EFFORTS))


class NeedForm(forms.Form):
    is_needed = Pick({"yes": True, "no": False}, label="Needs Chirurgery")
