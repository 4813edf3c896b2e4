"""A new person, and corrections to one."""

from typing import Any

from django import forms

from campaigns.forms import LONGEST_REASON, Line
from campaigns.models import Seat
from campaigns.text import by_name
from families import sheets
from families.forms.fields import Choice, SexField, Year, houses_known_to, labelled
from families.kin import Kin, Relative
from families.models import Person
from families.models.people import LONGEST_PERSON_NOTE
from rules.lifespans import OLDEST


class NewPersonForm(forms.Form):
    """Cleaned, `person` is someone new and unsaved."""

    name = Line(label="Name", max_length=80, required=False)
    sex = SexField()
    born = Year("Year of birth")
    age = forms.IntegerField(label="Or age", min_value=0, max_value=OLDEST, required=False)
    is_dead = forms.BooleanField(label="Dead", required=False)
    died = Year("Year of death")
    note = Line(label="Note", max_length=LONGEST_PERSON_NOTE, required=False)
    is_bastard = forms.BooleanField(label="A bastard", required=False)
    is_hidden = forms.NullBooleanField(required=False)

    is_from_outside = True  # Of the family, so that their house is worth asking for first.

    def __init__(self, data: Any = None, *, seat: Seat, starts_hidden: bool = True) -> None:
        super().__init__(data)
        self.seat, self.year_now = seat, seat.campaign.year
        self.starts_hidden = starts_hidden and seat.is_narrator
        if houses := houses_known_to(seat):
            self.fields["house"] = Choice("Born to the house", "None", {"": houses})

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        if self.errors or given.get("who"):
            return given
        if not given["name"]:
            self.add_error("name", "Fill this in.")
            return given
        is_hidden = self.starts_hidden if given["is_hidden"] is None else given["is_hidden"]
        given["person"] = Person(
            **{key: given[key] for key in ("name", "sex", "died", "note", "is_bastard")},
            born=self._born(given),
            is_dead=given["is_dead"] or given["died"] is not None,
            is_hidden=is_hidden and self.seat.is_narrator,
            house=given.get("house"),
        )
        return given

    def _born(self, given: dict[str, Any]) -> int | None:
        """A typed age counts for more than a year that the form had filled in."""
        born: int | None = given["born"]
        if given["age"] is None:
            return born
        if given["is_dead"] and given["died"] is None:
            self.add_error("age", "For someone dead, give the year of death too.")
            return born
        by_age: int = (self.year_now if given["died"] is None else given["died"]) - given["age"]
        if born not in (None, by_age, self.initial.get("born")):
            self.add_error("age", f"That age means a birth in {by_age}, not in {born}.")
        return by_age


class EditPersonForm(forms.Form):
    """Cleaned, `columns` has only what was changed on this page, so an old tab undoes nothing."""

    name = Line(label="Name", max_length=80)
    sex = SexField()
    born = Year("Year of birth")
    died = Year("Year of death")
    note = Line(label="Note", max_length=LONGEST_PERSON_NOTE, required=False)
    is_bastard = forms.BooleanField(label="A bastard", required=False)

    def __init__(self, data: Any = None, *, seat: Seat, person: Relative) -> None:
        super().__init__(data)
        if not person.is_dead:
            del self.fields["died"]
        self.initial = {key: getattr(person, key) for key in self.fields}
        houses = houses_known_to(seat) | ({person.house: person.house.name} if person.house else {})
        if houses:
            self.fields["house"] = Choice("Born to the house", "None", {"": houses})
            self.initial["house"] = person.house.pk if person.house else ""
        for field in self.fields.values():
            field.show_hidden_initial = True
        # The rules read these on a sheet, so a player only fills them in.
        for key in ("sex", "born") if person.sheet and not seat.is_narrator else ():
            self.fields[key].disabled = self.initial[key] not in (None, "")
        self.fields["is_bastard"].disabled = person.is_bastard and not seat.is_narrator

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        columns = {key: given[key] for key in self.changed_data if key in given}
        if "house" in columns:
            house = columns.pop("house")
            columns["house_id"] = house and house.pk
        return {"columns": columns}


class NoteForm(forms.Form):
    note = Line(label="Note for the log", max_length=LONGEST_REASON, required=False)


class YearForm(NoteForm):
    year = Year("Year")


class SheetForm(forms.Form):
    def __init__(self, data: Any = None, *, seat: Seat) -> None:
        super().__init__(data)
        free = {each: each.name for each in by_name(sheets.not_on_the_tree(seat))}
        self.fields["sheet"] = Choice("Sheet", "Choose a sheet", {"": free}, required=True)


class MergeForm(forms.Form):
    def __init__(self, data: Any = None, *, kin: Kin, person: Relative) -> None:
        super().__init__(data)
        others = labelled((each for each in kin.people.values() if each != person), kin)
        self.fields["other"] = Choice("The same person", "Choose", {"": others}, required=True)


class TrueParentForm(forms.Form):
    role = forms.ChoiceField(choices=[("father", "Father"), ("mother", "Mother")])


class RevealParentForm(TrueParentForm):
    seen = forms.UUIDField()  # The true parent whom the page showed.
    is_bastard = forms.BooleanField(required=False)
