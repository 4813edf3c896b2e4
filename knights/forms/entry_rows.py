"""The rows of the lists with which an existing knight or lady is entered."""

import re
from collections.abc import Mapping
from typing import Any, ClassVar

from campaigns.forms.rows import Number, Row, choice_field, words_field
from campaigns.problems import Refusal
from campaigns.text import by_name
from knights.services.creation.entry import Owned
from rules.entered import MOST_TYPED
from rules.pendragon.files import LARGEST_NUMBER
from rules.pendragon.rolling import MOST_HORSE_DICE
from rules.pendragon.sheet import LONGEST_FEATURE, LONGEST_TARGET, PAIR, DirectedTrait


class PassionRow(Row):
    def add_fields(self) -> None:
        self.fields["name"] = words_field("Such as Hate (Saxons)", required=True, among="passions")
        self.fields["value"] = Number("Value", LARGEST_NUMBER, required=True)

    def clean_name(self) -> str:
        name = self.cleaned_data["name"]
        return str(self.listing.of.passions.find(name) or name)

    def read(self, given: Mapping[str, Any]) -> tuple[str, int]:
        first = given["name"].partition("(")[0].strip().casefold()
        for side in self.listing.of.sides.values():
            if "(" in given["name"] and first == side.name.casefold():
                raise Refusal(f"{side.name} is a trait. Enter this under Directed traits.")
        return given["name"], given["value"]


class DirectedTraitRow(Row):
    def add_fields(self) -> None:
        sides = {each.name: slug for slug, each in self.listing.of.sides.items()}
        traits = {"": "Trait…"} | {sides[name]: name for name in by_name(sides)}
        self.fields["trait"] = choice_field("Trait", traits, required=True)
        self.fields["target"] = words_field("Toward", LONGEST_TARGET, required=True)
        self.fields["value"] = Number("Value", PAIR, least=1, required=True)

    def read(self, given: Mapping[str, Any]) -> DirectedTrait:
        return DirectedTrait(**given)


class CheckRow(Row):
    """The form looks the name up, since it may be one of the passions typed above."""

    def add_fields(self) -> None:
        self.fields["name"] = words_field("Trait, skill or passion", required=True, among="checks")

    def read(self, given: Mapping[str, Any]) -> Any:
        return given["name"]


class FeatureRow(Row):
    def add_fields(self) -> None:
        self.fields["text"] = words_field("Such as a broken nose", LONGEST_FEATURE, required=True)

    def read(self, given: Mapping[str, Any]) -> Any:
        return given["text"]


class WoundRow(Row):
    def add_fields(self) -> None:
        self.fields["left"] = Number("Points not healed", 999, least=1, required=True)

    def read(self, given: Mapping[str, Any]) -> Any:
        return given["left"]


class PersonRow(Row):
    """Someone or something on the sheet, of the listing's kind. The name is kept as typed."""

    second_line: ClassVar[tuple[str, ...]] = ("quantity",)
    number_in_name: ClassVar[str] = ""  # A pattern. Left there, it would count for nothing.

    def number(self) -> Number | None:
        return None

    def add_fields(self) -> None:
        self.fields["name"] = words_field("Name", required=True)
        if number := self.number():
            self.fields["number"] = number
        self.fields["quantity"] = Number("How many", MOST_TYPED, 1, least=1)

    def read(self, given: Mapping[str, Any]) -> Owned:
        found = self.number_in_name and re.search(self.number_in_name, given["name"])
        if found and given["number"] is None:
            label = self.fields["number"].label
            self.add_error("number", f"{label}: The name has “{found[0]}”. Enter the number here.")
        return Owned(kind=self.listing.of, **given)


class RelativeRow(PersonRow):
    number_in_name = r"\b[0-9]{3}\b"

    def number(self) -> Number:
        return Number("Year born", 9999)


class ArmorRow(PersonRow):
    def number(self) -> Number:
        return Number("Protection", 9999, required=True)


class GearRow(PersonRow):
    second_line = ()


class HorseRow(GearRow):
    number_in_name = r"(?i)\b[0-9]+ ?d6\b"

    def number(self) -> Number:
        return Number("Damage dice", MOST_HORSE_DICE, unit="d6|d")
