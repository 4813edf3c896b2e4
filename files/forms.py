from collections.abc import Mapping
from typing import Any

from django import forms

from campaigns.forms import Line
from campaigns.forms.campaign import HiddenChoice
from campaigns.models import Seat
from campaigns.text import by_name
from files.importing import Upload


class MatchForm(forms.Form):
    """A choice for each name that the catalog lacks. Without `data`, it holds those made so far."""

    def __init__(self, upload: Upload, data: Mapping[str, Any] | None = None) -> None:
        chosen = {each.key: each.chosen for each in upload.mismatches}
        super().__init__(chosen if data is None else data, use_required_attribute=False)
        unmatched = "Leave it out" if upload.kind == "house" else "Keep it in the private notes"
        for each in upload.mismatches:
            none = f"Choose the {each.what}…" if each.is_needed else unmatched
            self.fields[each.key] = forms.ChoiceField(
                label=each.message,
                choices=[("", none), *((option, option) for option in each.options)],
                required=each.is_needed,
                error_messages={"required": f"Choose the {each.what} before you send the sheet."},
            )


class SendForm(forms.Form):
    digest = Line(max_length=64)
    is_hidden = HiddenChoice()

    def __init__(self, *args: Any, seat: Seat, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        players = Seat.objects.players().filter(campaign=seat.campaign_id)
        field = forms.ModelChoiceField(players, label="Played by", required=False)
        field.choices = [("", "The Narrator"), *((each.pk, each) for each in by_name(players))]
        self.fields["player"] = field
