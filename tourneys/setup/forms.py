from typing import Any

from django import forms

from campaigns.forms import Amount, Line, Pick
from campaigns.models import Seat, State
from characters.forms.gear import CoinForm
from houses.forms.actions import EventsForm
from houses.models import House
from rules.store import rulebook
from tourneys import contests
from tourneys.models.tourney import LONGEST_NAME
from tourneys.setup import entering

MOST_GLORY = 100


def hosts(seat: Seat) -> dict[str, House]:
    houses = House.objects.filter(campaign=seat.campaign_id, state=State.APPROVED)
    return {str(each.pk): each for each in houses.defer("entry")}


class HoldForm(EventsForm):
    def __init__(self, data: Any, seat: Seat) -> None:
        super().__init__(data, rulebook(seat.campaign))
        self.fields["host"] = Pick(hosts(seat), required=False)


class NameForm(forms.Form):
    name = Line(max_length=LONGEST_NAME)


class TourneyForm(NameForm):
    has_ransoms = forms.BooleanField(required=False)


class ContestForm(NameForm, CoinForm):
    glory = Amount("Glory", MOST_GLORY)


class WithdrawForm(forms.Form):
    seen = forms.IntegerField(required=False)  # Only from a page that showed it under way.


class FillForm(forms.Form):
    to = forms.IntegerField(label="Entrants", min_value=2, max_value=contests.MOST_ENTRANTS)


class EnterForm(forms.Form):
    def __init__(self, data: Any, seat: Seat) -> None:
        super().__init__(data)
        among = entering.could_enter(seat)
        self.fields["characters"] = forms.ModelMultipleChoiceField(
            among,
            required=False,
            error_messages={"invalid_pk_value": "That is not one of the choices."},
        )


class InviteForm(forms.Form):
    def __init__(self, data: Any, seat: Seat) -> None:
        super().__init__(data)
        among = {str(each.pk): each for each in entering.could_enter(seat)}
        self.fields["inviter"] = Pick(among, label="Who invites")
