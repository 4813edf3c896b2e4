from typing import Any

from django import forms

from campaigns.forms import Amount, Pick
from campaigns.models import Seat
from rules.pendragon.jousts import field
from rules.pendragon.jousts.catalog import MOST_GLORY
from rules.pendragon.winter.economy import PENCE_IN_A_POUND
from rules.store import pendragon
from tourneys.setup import entering
from tourneys.setup.forms import NameForm


class PrizeForm(NameForm):
    glory = Amount("Glory", MOST_GLORY)
    pounds = Amount("Pounds")
    pence = Amount("Pence")

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        pennies = given.get("pounds", 0) * PENCE_IN_A_POUND + given.get("pence", 0)
        return given | {"pennies": pennies}


class EndForm(forms.Form):
    entrant = Amount("Glory for each entrant", MOST_GLORY)
    sponsor = Amount("Glory for the sponsor", MOST_GLORY)


class FriendlyForm(forms.Form):
    def __init__(self, data: Any, seat: Seat) -> None:
        super().__init__(data)
        knights = {str(each.pk): each for each in entering.could_enter(seat)}
        strangers = {each.slug: each.slug for each in field.strangers(pendragon(seat.campaign))}
        self.fields["knight"] = Pick(knights, label="Knight")
        self.fields["foe"] = Pick(knights | strangers, label="Against")


class TapForm(forms.Form):
    side = Pick({"0": 0, "1": 1})
    rerolls = forms.BooleanField(required=False)


class RideForm(TapForm):
    seen = forms.CharField(max_length=40)
    to_the_end = forms.BooleanField(required=False)
    by_forfeit = forms.BooleanField(required=False)


class TeamsForm(forms.Form):
    together = forms.BooleanField(required=False)
