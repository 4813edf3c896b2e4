"""What the Narrator's tools for the field send."""

import re
from typing import Any

from django import forms

from battles.grid.painting import LARGEST, SMALLEST
from campaigns.forms import Pick
from rules.sifrp.catalog.battlefield import Terrain
from rules.sifrp.rulebook import Rulebook
from rules.sifrp.warfare.damage import BROKEN, health
from rules.sifrp.warfare.field import Facing, Field, Square, State, Troops
from rules.sifrp.warfare.ground.squares import name_of, named
from rules.sifrp.warfare.ground.terrain import PLAIN

FIGHTING, LEFT = "fighting", "left"
STATES = [(FIGHTING, "Fighting"), *((e.value, e.title()) for e in BROKEN), (LEFT, "Left the field")]
MOST_TIMES = 9
# With no grid, a list for each of these says what a unit stands in.
PLACES = {
    "land": ("Ground", ("land", "water")),
    "feature": ("Woods, stream or town", ("feature",)),
    "road": ("Road", ("road",)),
    "works": ("Fortification", ("works",)),
}


class SquareField(forms.CharField):
    def to_python(self, value: Any) -> Any:
        if not (text := super().to_python(value)):
            return None
        if not (square := named(text)):
            raise forms.ValidationError("Name a square by its letter and number, such as C4.")
        return square

    def has_changed(self, initial: Any, data: Any) -> bool:
        return bool(data) and named(data) != initial


class MoveForm(forms.Form):
    unit = forms.UUIDField()
    square = SquareField()


class PaintForm(forms.Form):
    squares = forms.CharField(max_length=LARGEST * LARGEST * len("AA48 "))

    def __init__(self, data: Any, *, book: Rulebook) -> None:
        super().__init__(data)
        self.fields["terrain"] = Pick(book.terrains)

    def clean_squares(self) -> set[Square]:
        found = [named(each) for each in re.split(r"[\s,]+", self.cleaned_data["squares"])]
        if None in found:
            raise forms.ValidationError("Name each square by its letter and number, such as C4.")
        return {each for each in found if each}


class MapForm(forms.Form):
    def __init__(self, data: Any, *, lands: dict[str, list[Terrain]], book: Rulebook) -> None:
        super().__init__(data)
        strongholds = {slug: each for slug, each in book.terrains.items() if each.holding}
        self.fields["land"] = Pick(lands)
        self.fields["stronghold"] = Pick(strongholds, required=False)


class SizeForm(forms.Form):
    width = forms.IntegerField(label="Squares across", min_value=SMALLEST, max_value=LARGEST)
    height = forms.IntegerField(label="Squares down", min_value=SMALLEST, max_value=LARGEST)


class SkyForm(forms.Form):
    """One button sets one of the two."""

    def __init__(self, data: Any, *, book: Rulebook) -> None:
        super().__init__(data)
        self.fields["light"] = Pick(book.lights, required=False)
        self.fields["weather"] = Pick(book.weathers, required=False)


class SwitchForm(forms.Form):
    on = Pick({"yes": True, "no": False}, label="On or off")


class UnitForm(forms.Form):
    """It sends back what it showed, so that an old tab changes only what was typed over."""

    def __init__(self, data: Any = None, *, field: Field, unit: Troops) -> None:
        super().__init__(data, auto_id=False)
        self.unit = unit
        state = unit.state.value if unit.state in BROKEN else FIGHTING
        self._add("health", _number("Health", unit.profile.health), health(unit))
        self._add("state", _choice("State", STATES), LEFT if unit.has_left else state)
        times = _number("Times Disorganized", MOST_TIMES)
        self._add("times_disorganized", times, unit.times_disorganized)
        if field.ground:
            square = SquareField(label="Square", required=False)
            self._add("square", square, name_of(unit.square) if unit.square else "")
        if field.ground and field.options.facing:
            facings = [(each.name, each.name.title()) for each in Facing]
            self._add("facing", _choice("Facing", facings), unit.facing.name)
        if field.options.formations:
            formations = [(slug, each.name) for slug, each in field.book.formations.items()]
            self._add("formation", _choice("Formation", formations), unit.formation)
        for name, (label, layers) in () if field.ground else PLACES.items():
            kinds = [e for e in field.book.terrains.values() if e.layer in layers]
            choices = {each.slug: each.name for each in kinds if each.slug != PLAIN}
            none = ("", "Plain" if name == "land" else "None")
            now = next((slug for slug in unit.stands_in if slug in choices), "")
            self._add(name, _choice(label, [none, *choices.items()]), now)

    def clean(self) -> dict[str, Any]:
        """Only the changes, as `by_hand.change` takes them."""
        if self.errors:
            return {}
        sent = [name for name in self.changed_data if name in self.data]
        changes = {name: self.cleaned_data[name] for name in sent}
        if changes.keys() & PLACES.keys():
            places = [changes.pop(name, self.fields[name].initial) for name in PLACES]
            changes["stands_in"] = tuple(filter(None, places))
        changes = {name: each for name, each in changes.items() if each not in (None, "")}
        if "facing" in changes:
            changes["facing"] = Facing[changes["facing"]]
        if state := changes.pop("state", None):
            changes["has_left"] = state == LEFT
            if state != LEFT:
                changes["state"] = State.UNDAMAGED if state == FIGHTING else State(state)
        return changes

    def _add(self, name: str, box: forms.Field, now: object) -> None:
        box.initial, box.show_hidden_initial = now, True
        self.fields[name] = box


def _number(label: str, most: int) -> forms.Field:
    return forms.IntegerField(label=label, min_value=0, max_value=most, required=False)


def _choice(label: str, choices: list[tuple[str, str]]) -> forms.Field:
    return forms.ChoiceField(label=label, choices=choices, required=False)
