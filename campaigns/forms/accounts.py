"""Signing up and in, and creating a campaign."""

from typing import Any

from django import forms
from django.contrib.auth.forms import AuthenticationForm, PasswordChangeForm
from django.contrib.auth.password_validation import validate_password

from campaigns.forms import (
    Line,
    NameForm,
)
from campaigns.games import GAMES
from campaigns.models import Account


class SignInForm(AuthenticationForm):
    # Django's own words would say that a name's capitals matter.
    error_messages = {"invalid_login": "No account has that name and password."}


class ChangePasswordForm(PasswordChangeForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # Django's "the same password as before" could mean the old one.
        self.fields["new_password2"].help_text = "Type the new password again."


class AccountNameForm(forms.Form):
    name = Line(
        label="Your name",
        max_length=40,
        help_text="Not your character’s name. You sign in with this name, and the group sees it.",
    )

    def clean_name(self) -> str:
        # The sign-in form normalises what is typed, and holds it to the same length.
        name: str = Account.normalize_username(self.cleaned_data["name"])
        self.fields["name"].run_validators(name)
        return name


class AccountForm(AccountNameForm):
    password = forms.CharField(
        strip=False,
        max_length=200,
        validators=[validate_password],
        help_text="At least 8 characters.",
        widget=forms.PasswordInput({"autocomplete": "new-password"}, render_value=True),
    )


class ConfirmForm(forms.Form):
    """For what cannot be undone: a device may have been left signed in."""

    password = forms.CharField(
        label="Your password",
        strip=False,
        max_length=200,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(self, data: Any, account: Account) -> None:
        super().__init__(data, label_suffix="")
        self.account = account

    def clean_password(self) -> None:
        if not self.account.check_password(self.cleaned_data["password"]):
            raise forms.ValidationError("That is not your password.")


class CampaignForm(NameForm):
    game = forms.ChoiceField(choices=lambda: [(slug, game.name) for slug, game in GAMES.items()])
