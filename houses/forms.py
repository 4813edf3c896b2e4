from typing import Any

from django import forms

from campaigns.forms import (
    LONGEST_NOTE,
    Line,
    NameForm,
    Pick,
    PlayerForm,
    Text,
    VersionedTextForm,
    words,
)
from houses.models import House
from rules.sifrp.houses import heraldry
from rules.sifrp.houses.estate import HIGHEST_SCORE
from rules.sifrp.houses.founding import Founding
from rules.sifrp.rulebook import Rulebook


class BeginForm(NameForm):
    is_hidden = forms.BooleanField(required=False)


class HouseForm(BeginForm):
    """With a score for each resource, gathered under `resources`."""

    def __init__(self, *args: Any, book: Rulebook) -> None:
        super().__init__(*args)
        self.book = book
        realms = [(slug, realm.name) for slug, realm in book.realms.items()]
        self.fields["realm"] = forms.ChoiceField(choices=realms, required=False)
        for slug, resource in book.resources.items():
            self.fields[slug] = forms.IntegerField(
                label=resource.name, min_value=0, max_value=HIGHEST_SCORE
            )

    def clean(self) -> dict[str, Any]:
        scores = {slug: self.cleaned_data.pop(slug, 0) for slug in self.book.resources}
        return self.cleaned_data | {"resources": scores}


class SwitchForm(forms.Form):
    on = forms.BooleanField(required=False)


class HouseTextForm(VersionedTextForm):
    field = Pick(words("name", "liege", "motto"))

    def clean_text(self) -> str:
        field, text = self.cleaned_data.get("field"), self.cleaned_data["text"]
        if not field:
            return ""
        longest = getattr(House, field).field.max_length
        return str(Line(max_length=longest, required=field == "name").clean(text))


class ArmsForm(forms.Form):
    division = Pick(words(*heraldry.DIVISIONS))
    field = Pick(words(*heraldry.TINCTURES))
    second = Pick(words(*heraldry.TINCTURES))
    charge = Pick(words(*heraldry.CHARGES), required=False)
    tincture = Pick(words(*heraldry.TINCTURES))
    number = Pick({str(number): number for number in heraldry.NUMBERS})

    def clean_charge(self) -> str:
        return self.cleaned_data["charge"] or ""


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
