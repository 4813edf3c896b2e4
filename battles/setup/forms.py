from typing import Any

from django import forms

from battles.setup.battles import LONGEST_NAME
from battles.setup.units import MOST_UNITS
from campaigns.forms import Line, Pick, Quantity
from campaigns.forms.log import Several
from campaigns.models import Seat, State
from houses.forms.parts import BookForm
from houses.models import House
from rules.sifrp.houses.units import UNTRAINED
from rules.sifrp.warfare import hosts

MOST_POWER = 300
HIGHEST_RANK = 10


def houses_in_play(seat: Seat) -> dict[str, House]:
    houses = House.objects.filter(campaign=seat.campaign_id, state=State.APPROVED)
    return {str(each.pk): each for each in houses}


class NewBattleForm(forms.Form):
    name = Line(max_length=LONGEST_NAME, required=False)

    def __init__(self, data: Any, seat: Seat) -> None:
        super().__init__(data)
        houses = houses_in_play(seat)
        for side in ("blue", "red"):
            label = f"{side.title()} side"
            self.fields[side] = Pick(houses, label=label, required=False)
            self.fields[f"{side}_name"] = Line(label=label, max_length=LONGEST_NAME, required=False)


class DetailsForm(forms.Form):
    name = Line(max_length=LONGEST_NAME)
    blue_name = Line(label="Blue host", max_length=LONGEST_NAME)
    red_name = Line(label="Red host", max_length=LONGEST_NAME)

    def __init__(self, data: Any, seat: Seat) -> None:
        super().__init__(data)
        self.fields["land_of"] = Pick(houses_in_play(seat), label="Whose land", required=False)


class BeginForm(forms.Form):
    edits = forms.IntegerField(required=False)


class NewUnitsForm(BookForm):
    count = Quantity(MOST_UNITS)
    name = Line(max_length=LONGEST_NAME, required=False)
    upgraded = forms.BooleanField(required=False)
    hidden = forms.BooleanField(required=False)

    def add_fields(self) -> None:
        self.fields["training"] = Pick(self.book.trainings)
        self.fields["type"] = Pick(self.book.unit_types)
        self.fields["second_type"] = Pick(self.book.unit_types, required=False)

    def details(self, given: dict[str, Any]) -> dict[str, Any]:
        if given["type"] == given["second_type"]:
            raise forms.ValidationError("The second type must differ from the first.")
        types = [each for each in (given["type"], given["second_type"]) if each]
        unit = hosts.new_unit(given["training"], types, self.book, is_upgraded=given["upgraded"])
        return {
            "raised": [unit] * given["count"],
            "name": given["name"],
            "is_hidden": given["hidden"],
        }


class GenerateForm(BookForm):
    power = forms.IntegerField(min_value=1, max_value=MOST_POWER)
    hidden = forms.BooleanField(required=False)

    def add_fields(self) -> None:
        self.fields["kind"] = Pick(self.book.host_kinds)


class KeysForm(forms.Form):
    units = Several(forms.UUIDField())
    hidden = forms.BooleanField(required=False)


class BannerForm(forms.Form):
    banner = forms.UUIDField(label="Banner house")
    hidden = forms.BooleanField(required=False)


class UnitForm(BookForm):
    name = Line(max_length=LONGEST_NAME)

    def add_fields(self) -> None:
        for slug, ability in self.book.abilities.items():
            self.fields[slug] = forms.IntegerField(
                label=ability.name, min_value=UNTRAINED, max_value=HIGHEST_RANK, required=False
            )

    def details(self, given: dict[str, Any]) -> dict[str, Any]:
        ranks = {slug: given[slug] for slug in self.book.abilities if given[slug]}
        return {"name": given["name"], "ranks": ranks}


class LeaderForm(forms.Form):
    character = forms.UUIDField(label="Who", required=False)
