"""The dice and choices of a founding."""

from typing import Any

from django import forms

from campaigns.forms import (
    LONGEST_NOTE,
    Line,
    NameForm,
    Pick,
    Text,
    VersionedTextForm,
    words,
)
from campaigns.forms.campaign import HiddenChoice, PlayerForm
from houses.services.finishing import STEPS
from rules.sifrp.houses.founding import Founding
from rules.sifrp.rulebook import Rulebook


class BeginForm(NameForm):
    is_hidden = HiddenChoice()


class FinishForm(forms.Form):
    step = Pick(words(*STEPS), required=False)


class QuestionForm(forms.Form):
    question = Line(max_length=200)


class AnswersForm(forms.Form):
    """A field for each question of the founding. Those left blank stay as they are."""

    def __init__(self, *args: Any, founding: Founding) -> None:
        super().__init__(*args)
        for key, question in founding.questions.items():
            kind = Line if question.table else forms.IntegerField
            self.fields[key] = kind(label=question.title, required=False)

    def clean(self) -> dict[str, Any]:
        return {key: each for key, each in self.cleaned_data.items() if each not in (None, "")}


class DieForm(PlayerForm):
    face = forms.IntegerField(required=False)

    def __init__(self, *args: Any, book: Rulebook) -> None:
        super().__init__(*args)
        self.fields["resource"] = Pick(words(*book.resources))


class PicksForm(QuestionForm):
    def __init__(self, *args: Any, book: Rulebook) -> None:
        super().__init__(*args)
        choices = [(slug, slug) for slug in book.resources]
        self.fields["resources"] = forms.MultipleChoiceField(choices=choices)


class TellingForm(VersionedTextForm):
    text = Text(label="The story", max_length=LONGEST_NOTE, required=False)
