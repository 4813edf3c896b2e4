from typing import Any

from django import forms

from campaigns.forms import Line
from campaigns.models import Seat


class SendForm(forms.Form):
    digest = Line(max_length=64)
    is_hidden = forms.BooleanField(required=False)

    def __init__(self, *args: Any, seat: Seat, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        players = Seat.objects.players().filter(campaign=seat.campaign_id)
        self.fields["player"] = forms.ModelChoiceField(
            players, label="Played by", empty_label="The Narrator", required=False
        )
