from datetime import date
from typing import Any
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator

from campaigns.forms import Line, Text
from campaigns.models import Seat, Subject
from journal.models import GameSession
from journal.models.sessions import LONGEST_PLACE, LONGEST_SESSION_TITLE
from journal.sessions.awards import NUMBERS, Share, is_included, recipients
from journal.text.forms import EditorForm

YEAR = "Check the year."


class TitleForm(forms.Form):
    title = Line(max_length=LONGEST_SESSION_TITLE, required=False)


class DateForm(TitleForm):
    day = forms.DateField(
        label="Date",
        input_formats=["%Y-%m-%d"],
        validators=[
            MinValueValidator(date(2000, 1, 1), YEAR),
            MaxValueValidator(date(2999, 1, 1), YEAR),
        ],
    )
    time = forms.TimeField()
    place = Line(max_length=LONGEST_PLACE, required=False)
    # The one that the page named, which is the one that the Narrator meant.
    zone = forms.CharField(label="Time zone", max_length=64)

    def clean_zone(self) -> ZoneInfo:
        try:
            return ZoneInfo(self.cleaned_data["zone"])
        except (ZoneInfoNotFoundError, ValueError, OSError):
            raise forms.ValidationError("It is not known. Reload the page.") from None


class EndingForm(TitleForm):
    """A character's own box, if it is filled in, replaces the amount for everyone."""

    recap = Text(required=False)
    destiny = forms.BooleanField(required=False)

    def __init__(self, data: Any, session: GameSession, seat: Seat) -> None:
        super().__init__(data)
        self.session, self.among = session, recipients(session, seat)
        self.numbers = NUMBERS[seat.campaign.game]
        for key, (name, most) in self.numbers.items():
            labels = {f"{key}-{each.pk}": f"{name} for {each}" for each in self.among}
            for field, label in {key: f"{name} for everyone", **labels}.items():
                self.fields[field] = forms.IntegerField(
                    label=label, min_value=0, max_value=most, required=False
                )

    def clean(self) -> None:
        self.cleaned_data["typed"] = {
            name: amount
            for name, amount in self.cleaned_data.items()
            if isinstance(self.fields[name], forms.IntegerField) and amount is not None
        }
        self.cleaned_data["shares"] = {
            each: Share(**{key: self._amount(key, each) for key in self.numbers})
            for each in self.among
        }

    def _amount(self, key: str, subject: Subject) -> int:
        typed: dict[str, int] = self.cleaned_data["typed"]
        common = typed.get(key, 0) if is_included(subject, self.session) else 0
        return typed.get(f"{key}-{subject.pk}", common)


class RecapForm(TitleForm, EditorForm):
    pass


class MarkForm(forms.Form):
    event = forms.UUIDField()
