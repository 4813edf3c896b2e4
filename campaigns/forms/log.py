"""Writing in the log, filtering it, and undoing or archiving with a reason."""

from collections.abc import Iterable
from datetime import date
from typing import Any

from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator

from campaigns import kinds
from campaigns.forms import LONGEST_NOTE, AudienceField, Line, Pick, Text, words
from campaigns.models import Seat, Subject, known_to
from campaigns.models.seats import MONTHS_IN_A_YEAR
from campaigns.payloads import topics_of
from campaigns.text import by_name

A_DAY = 24 * 60
REAL_DAYS = [
    MinValueValidator(date(2000, 1, 1), "Give the real date on which you played, from 2000 on."),
    MaxValueValidator(date(2999, 1, 1), "Give the real date on which you played, before 2999."),
]


def choices_for(seat: Seat) -> dict[str, dict[str, Any]]:
    """From what the seat may know of, and never from the events, where a secret one would tell."""
    subjects = by_name(Subject.objects.filter(known_to(seat)))
    people = by_name(Seat.objects.filter(campaign=seat.campaign_id).select_related("account"))
    return {
        "session": {key: each for named in kinds.STRETCHES for key, each in named(seat).items()},
        "person": {str(each.pk): each for each in people},
        "character": {str(each.pk): each for each in subjects if each.kind != "house"},
        "house": {str(each.pk): each for each in subjects if each.kind == "house"},
    }


class SearchForm(forms.Form):
    q = Line(label="Search", max_length=200, required=False)
    year = forms.IntegerField(min_value=0, max_value=99_999, required=False)
    month = forms.IntegerField(min_value=1, max_value=MONTHS_IN_A_YEAR, required=False)
    since = forms.DateField(label="From", validators=REAL_DAYS, required=False)
    until = forms.DateField(label="To", validators=REAL_DAYS, required=False)
    scene = forms.UUIDField(required=False)
    offset = forms.IntegerField(min_value=1 - A_DAY, max_value=A_DAY - 1, required=False)

    def __init__(self, data: Any, choices: dict[str, dict[str, Any]]) -> None:
        super().__init__(data)
        self.fields["kind"] = Pick(words(*topics_of()), required=False)
        for name, among in choices.items():
            self.fields[name] = Pick(among, required=False)

    def clean(self) -> None:
        given = self.cleaned_data
        if given.get("month") and "year" not in self.errors and given["year"] is None:
            self.add_error("year", "Give the year of that month too.")
        if given.get("since") and given.get("until") and given["since"] > given["until"]:
            self.add_error("until", "This is before “Played from”. Choose a later day.")


class Several(forms.Field):
    """Hidden values under one name, each cleaned by `each`."""

    widget = forms.MultipleHiddenInput

    def __init__(self, each: forms.Field) -> None:
        super().__init__(required=False)
        self.each = each

    def clean(self, value: Any) -> list[Any]:
        return [self.each.clean(one) for one in value or ()]


class AlsoForm(forms.Form):
    also = Several(forms.UUIDField())


class UndoForm(AlsoForm):
    seen_plan = Several(forms.CharField())
    reason = Line(max_length=LONGEST_NOTE)
    alone = forms.BooleanField(required=False)


class ArchiveForm(forms.Form):
    subject = forms.UUIDField(label="Who or what")
    reason = Line(max_length=LONGEST_NOTE, required=False)


class NoteForm(forms.Form):
    text = Text(label="Note", max_length=LONGEST_NOTE)
    audience = AudienceField()


class CursorForm(forms.Form):
    event = forms.UUIDField(required=False)


class SceneForm(forms.Form):
    scene = forms.UUIDField()


class TopicForm(forms.Form):
    def __init__(self, data: Any, among: Iterable[str]) -> None:
        super().__init__(data)
        self.fields["only"] = Pick(words(*among), required=False)
