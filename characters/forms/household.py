"""What the Household page sends."""

from typing import Any

from django import forms

from campaigns.forms import LONGEST_REASON, Amount, Line, NameForm, Pick
from houses.models import Post
from rules.sifrp.character.sheet import HIGHEST_RANK
from rules.sifrp.houses.estate import HIGHEST_SCORE
from rules.sifrp.houses.heirs import CUSTOMS
from rules.sifrp.rulebook import Rulebook

MOST_DICE = 10


class StewardForm(forms.Form):
    character = forms.UUIDField()


class ActingStewardForm(NameForm):
    status = forms.IntegerField(min_value=1, max_value=HIGHEST_RANK)
    stewardship = forms.IntegerField(min_value=0, max_value=HIGHEST_RANK)


class PersonForm(forms.Form):
    row = forms.UUIDField(required=False)
    name = Line(max_length=80, required=False)
    post = Pick({post.value: post for post in Post})
    title = Line(max_length=80, required=False)
    status = forms.IntegerField(min_value=1, max_value=HIGHEST_RANK, required=False)
    holding = forms.UUIDField(required=False)
    character = forms.UUIDField(required=False)
    person = forms.UUIDField(required=False)


class LineMemberForm(forms.Form):
    who = forms.UUIDField()


class LinePlaceForm(LineMemberForm):
    before = forms.UUIDField(required=False)


class PassOverForm(LineMemberForm):
    reason = Line(max_length=80, required=False)


class CustomForm(forms.Form):
    custom = Pick({each: each for each in CUSTOMS})


class MoveForm(forms.Form):
    house = forms.UUIDField(required=False)
    reason = Line(max_length=LONGEST_REASON, required=False)


class GloryForm(forms.Form):
    def __init__(self, data: Any, book: Rulebook) -> None:
        super().__init__(data)
        for slug, resource in book.resources.items():
            self.fields[slug] = Amount(resource.name, most=HIGHEST_SCORE)


class DiceForm(forms.Form):
    dice = forms.IntegerField(label="Bonus dice", min_value=1, max_value=MOST_DICE)


class ConsentForm(forms.Form):
    agrees = Pick({"yes": True, "no": False})
