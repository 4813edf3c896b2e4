from typing import Any

from django import forms

from campaigns.forms import Line
from campaigns.forms.table import HiddenChoice
from campaigns.models import Seat
from campaigns.text import by_name


class SendForm(forms.Form):
    digest = Line(max_length=64)
    is_hidden = HiddenChoice()

    def __init__(self, *args: Any, seat: Seat, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        players = Seat.objects.players().filter(campaign=seat.campaign_id)
        field = forms.ModelChoiceField(players, label="Played by", required=False)
        field.choices = [("", "The Narrator"), *((each.pk, each) for each in by_name(players))]
        self.fields["player"] = field
