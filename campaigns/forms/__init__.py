"""Reading what a page sent: the fields and forms that every app uses."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.http import HttpRequest

from campaigns.models import Audience
from campaigns.problems import Refusal
from campaigns.services.drafts import text_version

LONGEST_NOTE = 500
LONGEST_REASON = 200
LONGEST_TEXT = 10_000
# In place of Django's words, by the error's code.
MESSAGES = {
    "required": "Fill this in.",
    "max_length": "Use at most %(limit_value)s characters. This has %(show_value)s.",
    "min_value": "Enter %(limit_value)s or more.",
    "max_value": "Enter at most %(limit_value)s.",
    "invalid_choice": "That is not one of the choices.",
    "null_characters_not_allowed": "This holds a character that is not text. Type it again.",
}


def use_own_messages(form: forms.Form) -> None:
    """A message that a field was given itself is kept."""
    for field in form.fields.values():
        ours = dict(MESSAGES)
        if isinstance(field, forms.IntegerField):
            ours["invalid"] = "Enter a whole number, in digits."
        elif isinstance(field, forms.UUIDField):
            ours["invalid"] = MESSAGES["invalid_choice"]
        # Django's own messages are lazy translations, and ours are plain strings.
        given = {code: each for code, each in field.error_messages.items() if isinstance(each, str)}
        field.error_messages = {**field.error_messages, **ours, **given}


def valid(form: type[forms.Form], request: HttpRequest, **options: Any) -> dict[str, Any]:
    """The form's values, or a refusal that names what is wrong. The page keeps what was typed."""
    bound = form(request.POST if request.method == "POST" else request.GET, **options)
    use_own_messages(bound)
    if bound.is_valid():
        return bound.cleaned_data
    raise refusal_of(bound)


def refusal_of(bound: forms.Form) -> Refusal:
    return Refusal(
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


class NameForm(forms.Form):
    name = Line(max_length=80)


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
        # The page's own saves that it has had no answer to are no conflict.
        if "seen" in self.cleaned_data:
            for text in self.data.getlist("unanswered")[:5]:  # type: ignore[attr-defined]
                self.cleaned_data["seen"] += " " + text_version(text.replace("\r\n", "\n").strip())
        return self.cleaned_data
