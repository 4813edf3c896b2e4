from typing import Any

from django import forms

from campaigns.forms import MESSAGES, Amount, Line, Pick
from campaigns.models import Seat, State, Subject, is_listed
from characters.forms.gear import CoinForm
from houses.forms.actions import EventsForm
from tourneys import contests
from tourneys.games import book_for, game_of
from tourneys.models.tourney import LONGEST_NAME
from tourneys.setup import entering

MOST_GLORY = 100


def hosts(seat: Seat) -> dict[str, Subject]:
    every = game_of(seat.campaign).hosts().filter(is_listed(), campaign=seat.campaign_id)
    return {str(each.pk): each for each in every.filter(state=State.APPROVED).defer("entry")}


class HoldForm(EventsForm):
    def __init__(self, data: Any, seat: Seat) -> None:
        # It reads only the sizes and the events, which both games' books have.
        super().__init__(data, book_for(seat.campaign))  # type: ignore[arg-type]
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
            error_messages={"invalid_pk_value": MESSAGES["invalid_choice"]},
        )


class InviteForm(forms.Form):
    def __init__(self, data: Any, seat: Seat) -> None:
        super().__init__(data)
        among = {str(each.pk): each for each in entering.could_enter(seat)}
        self.fields["inviter"] = Pick(among, label="Who invites")
