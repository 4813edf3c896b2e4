"""What the battle's page sends. The same fields, in its address, say what is selected."""

import re
from typing import Any

from django import forms

from campaigns.forms import Line, Pick, words
from characters.forms.play import OPTION_PREFIX, PlanForm, number
from dice.core.outcomes import HARDEST
from rules.sifrp.warfare.field import Order, Square
from rules.sifrp.warfare.ground.squares import Arc
from rules.sifrp.warfare.offers import LONGEST_EVENT, MOST_YARDS


class Key(forms.UUIDField):
    """A unit's."""

    def clean(self, value: Any) -> str:
        return str(super().clean(value) or "")


class Keys(forms.Field):
    widget = forms.MultipleHiddenInput

    def clean(self, value: Any) -> tuple[str, ...]:
        return tuple(Key().clean(each) for each in value or ())


class SquareField(forms.CharField):
    def clean(self, value: Any) -> Square | None:
        if not (text := super().clean(value)):
            return None
        if not (found := re.fullmatch("([0-9]{1,3}),([0-9]{1,3})", text)):
            raise forms.ValidationError("Tap a square of the field.")
        return Square(int(found[1]), int(found[2]))


class SeenForm(forms.Form):
    seen = forms.CharField(max_length=64)


class PassForm(SeenForm):
    leader = forms.UUIDField()


class OptionsForm(forms.Form):
    """With a field for each option of the roll that was ticked."""

    def __init__(self, data: Any) -> None:
        super().__init__(data)
        for name in data:
            if name.startswith(OPTION_PREFIX):
                self.fields[name] = number(99, label="A situation")

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        ticked = {key: n for key, n in given.items() if key.startswith(OPTION_PREFIX) and n}
        return given | {"options": {k.removeprefix(OPTION_PREFIX): n for k, n in ticked.items()}}


class InitiativeForm(OptionsForm):
    leader = forms.UUIDField()


class RallyForm(SeenForm):
    unit = Key()
    leader = forms.UUIDField(required=False)


class OrderForm(OptionsForm, RallyForm):
    order = forms.CharField(max_length=100)
    target = Key(required=False)
    also = Keys(label="Other targets")
    square = SquareField(required=False)
    partner = Key(required=False)
    option = forms.CharField(max_length=100, required=False)
    event = Line(max_length=LONGEST_EVENT, required=False)
    difficulty = number(HARDEST)
    yards = number(MOST_YARDS, label="Distance")
    modifier = PlanForm.base_fields["modifier"]
    arc = Pick(words(*map(str, Arc)), required=False)
    is_surrounded = forms.BooleanField(required=False)
    is_sheltered = forms.BooleanField(required=False)


class ChangeForm(forms.Form):
    event = forms.UUIDField()
    amendment = forms.CharField(max_length=200)


def order_of(given: dict[str, Any], *, is_narrator: bool) -> Order:
    """From as much of an `OrderForm` as is valid. Only the Narrator names a wall's difficulty."""
    named = ("square", "partner", "option", "event", "arc", "is_surrounded", "is_sheltered")
    return Order(
        given.get("order", ""),
        given.get("unit", ""),
        tuple(filter(None, (given.get("target"), *given.get("also", ())))),
        difficulty=given.get("difficulty") if is_narrator else None,
        yards=given.get("yards"),
        **{name: given[name] for name in named if given.get(name)},
    )
