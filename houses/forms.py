from typing import Any

from django import forms

from campaigns.forms import LONGEST_NOTE, Line, Text
from rules.sifrp.houses.estate import HIGHEST_SCORE
from rules.sifrp.rulebook import Rulebook


class ResourcesForm(forms.Form):
    """A number for each resource, gathered under `resources` with the zeros left out."""

    least = -HIGHEST_SCORE

    def __init__(self, *args: Any, book: Rulebook) -> None:
        super().__init__(*args)
        self.book = book
        for slug, resource in book.resources.items():
            self.fields[slug] = forms.IntegerField(
                label=resource.name,
                min_value=self.least,
                max_value=HIGHEST_SCORE,
                required=not self.least,
            )

    def clean(self) -> dict[str, Any]:
        given = {slug: self.cleaned_data.pop(slug, 0) for slug in self.book.resources}
        return self.cleaned_data | {"resources": {slug: n for slug, n in given.items() if n}}


class HouseForm(ResourcesForm):
    least = 0
    name = Line(max_length=80)

    def __init__(self, *args: Any, book: Rulebook) -> None:
        super().__init__(*args, book=book)
        realms = [(slug, realm.name) for slug, realm in book.realms.items()]
        self.fields["realm"] = forms.ChoiceField(choices=realms, required=False)


class StoryForm(ResourcesForm):
    reason = Text(max_length=LONGEST_NOTE)


class SettleForm(ResourcesForm):
    story = Text(max_length=LONGEST_NOTE, required=False)
    override = forms.BooleanField(required=False)
