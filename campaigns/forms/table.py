"""Invitations, seats, and who plays a new draft."""

from django import forms

from campaigns.forms import (
    NameForm,
)
from campaigns.models import Role


class InvitationForm(forms.Form):
    days = forms.IntegerField(min_value=1, max_value=30)


class RoleForm(forms.Form):
    role = forms.ChoiceField(choices=Role.choices)


class PlayerForm(forms.Form):
    player = forms.UUIDField(required=False)


class BeginForm(NameForm, PlayerForm):
    pass
