"""Invitations, seats, and who plays a new draft."""

from typing import Any

from django import forms

from campaigns.forms import (
    NameForm,
)
from campaigns.models import Role


class HiddenChoice(forms.BooleanField):
    """Reads `campaigns/hiding.html#choice`. None if it was not sent, so that the default holds."""

    widget = forms.HiddenInput

    def __init__(self) -> None:
        super().__init__(required=False)

    def to_python(self, value: Any) -> Any:
        return None if value in self.empty_values else super().to_python(value)


class InvitationForm(forms.Form):
    days = forms.IntegerField(min_value=1, max_value=30)


class RoleForm(forms.Form):
    role = forms.ChoiceField(choices=Role.choices)


class PlayerForm(forms.Form):
    player = forms.UUIDField(required=False)


class BeginForm(NameForm, PlayerForm):
    hidden = HiddenChoice()
