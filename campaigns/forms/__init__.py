"""Reading what a page sent, and this app's own forms."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.contrib.auth.password_validation import validate_password
from django.http import HttpRequest

from campaigns.games import GAMES
from campaigns.models import Audience, Role
from campaigns.models.accounts import Account
from campaigns.problems import Refusal

LONGEST_NOTE = 500
LONGEST_REASON = 200
LONGEST_TEXT = 10_000


def valid(form: type[forms.Form], request: HttpRequest, **options: Any) -> dict[str, Any]:
    """The form's values, or a refusal that names what is wrong. The page keeps what was typed."""
    bound = form(request.POST if request.method == "POST" else request.GET, **options)
    if bound.is_valid():
        return bound.cleaned_data
    raise Refusal(
        " ".join(
            f"{bound[name].label}: {errors[0]}" if name in bound.fields else str(errors[0])
            for name, errors in bound.errors.items()
        )
    )


class Line(forms.CharField):
    """A name or a title: one line, with single spaces."""

    def to_python(self, value: Any) -> str:
        return " ".join((super().to_python(value) or "").split())


class Text(forms.CharField):
    """Browsers send a line break as two characters, but count it as one."""

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n")


class Amount(forms.IntegerField):
    """Left empty, it is none."""

    def __init__(self, label: str, most: int = 1_000_000) -> None:
        super().__init__(label=label, min_value=0, max_value=most, required=False)

    def clean(self, value: Any) -> int:
        return super().clean(value) or 0


class Quantity(forms.IntegerField):
    """Left empty, it is one."""

    def __init__(self, most: int = 1000) -> None:
        super().__init__(label="How many", min_value=1, max_value=most, required=False)

    def clean(self, value: Any) -> int:
        return super().clean(value) or 1


class Pick(forms.CharField):
    """One of a mapping's keys, cleaned to its value."""

    def __init__(self, among: Mapping[str, Any], **options: Any) -> None:
        super().__init__(**options)
        self.among = among

    def clean(self, value: Any) -> Any:
        key = super().clean(value)
        if key and key not in self.among:
            raise forms.ValidationError("That is not one of the choices.")
        return self.among.get(key)


def words(*choices: str) -> dict[str, str]:
    return {choice: choice for choice in choices}


class ButtonForm(forms.Form):
    """A long list is one form, so its button names the row and the value: `fighting=4`."""

    parts: tuple[str, str]

    def __init__(self, data: Any) -> None:
        data = data.copy()
        if "set" in data:
            data[self.parts[0]], _, data[self.parts[1]] = data["set"].rpartition("=")
        super().__init__(data)


class AudienceField(forms.ChoiceField):
    def __init__(self) -> None:
        super().__init__(choices=Audience.choices, required=False, label="Seen by")

    def to_python(self, value: Any) -> str:
        return super().to_python(value) or Audience.PUBLIC


class AccountForm(forms.Form):
    name = Line(
        label="Your name", max_length=40, help_text="The table sees it; you sign in with it."
    )
    password = forms.CharField(
        strip=False,
        max_length=200,
        validators=[validate_password],
        help_text="At least 8 characters.",
        widget=forms.PasswordInput({"autocomplete": "new-password"}, render_value=True),
    )

    def clean_name(self) -> str:
        # The sign-in form normalises what is typed, and holds it to the same length.
        name: str = Account.normalize_username(self.cleaned_data["name"])
        self.fields["name"].run_validators(name)
        return name


class NameForm(forms.Form):
    name = Line(max_length=80)


class CampaignForm(NameForm):
    game = forms.ChoiceField(choices=lambda: [(slug, game.name) for slug, game in GAMES.items()])


class InvitationForm(forms.Form):
    days = forms.IntegerField(min_value=1, max_value=30)


class RoleForm(forms.Form):
    role = forms.ChoiceField(choices=Role.choices)


class PlayerForm(forms.Form):
    player = forms.UUIDField(required=False)


class BeginForm(NameForm, PlayerForm):
    pass


class NoteForm(forms.Form):
    text = Text(label="Note", max_length=LONGEST_NOTE)
    audience = AudienceField()


class AnswerForm(forms.Form):
    answer = forms.ChoiceField(choices=[("grant", "Grant"), ("refuse", "Send back")])
    version = forms.IntegerField()
    reply = Text(label="Note", max_length=LONGEST_NOTE, required=False)
    for_absent = forms.BooleanField(required=False)


class WordForm(PlayerForm):
    agrees = forms.BooleanField(required=False)


class WaiverForm(forms.Form):
    rule = forms.CharField()
    reason = Text(max_length=LONGEST_NOTE)


class VersionedTextForm(forms.Form):
    """An edit of free text, with the version of the text that the page showed."""

    field = forms.CharField()
    text = Text(max_length=LONGEST_TEXT, required=False)
    seen = forms.CharField()
    overwrite = forms.CharField(required=False)

    def clean(self) -> dict[str, Any]:
        # "Keep mine" vouches for the version that the conflict's message showed.
        if overwrite := self.cleaned_data.pop("overwrite", ""):
            self.cleaned_data["seen"] = overwrite
        return self.cleaned_data


class CursorForm(forms.Form):
    event = forms.UUIDField(required=False)
