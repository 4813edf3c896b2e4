"""Adding a relative: someone new, someone on the tree, or someone with a sheet."""

from dataclasses import dataclass
from typing import Any

from django import forms

from campaigns.models import Seat
from campaigns.text import by_name
from families import sheets
from families.forms.fields import Choice, Year, labelled
from families.forms.people import NewPersonForm
from families.kin import Kin, Relative
from rules.kinship import FEMALE, MALE


@dataclass(frozen=True)
class Relation:
    title: str
    year: str = ""  # The label of the year in which it begins, for what can be news.
    changes_them: bool = False  # It gives the chosen one a parent or a guardian.
    is_secret: bool = False


RELATIONS = {
    "spouse": Relation("Add a spouse", "Year of the wedding"),
    "child": Relation("Add a child", changes_them=True),
    "parent": Relation("Add a parent"),
    "sibling": Relation("Add a sibling", changes_them=True),
    "ward": Relation("Add a ward", "A ward since the year", changes_them=True),
    "guardian": Relation("Add a guardian", "A ward since the year"),
    "true-father": Relation("Name the true father", is_secret=True),
    "true-mother": Relation("Name the true mother", is_secret=True),
}


class RelativeForm(NewPersonForm):
    """Cleaned, it has `who` (a `Relative` or a sheet), or else a new `person`."""

    def __init__(
        self, data: Any = None, *, seat: Seat, kin: Kin, person: Relative, relation: str
    ) -> None:
        kind = RELATIONS[relation]
        is_theirs = person.id in kin.players_families and not person.is_hidden
        super().__init__(data, seat=seat, starts_hidden=kind.is_secret or not is_theirs)
        self.kin, self.person = kin, person
        self.is_from_outside = relation not in ("child", "sibling")
        free = sheets.not_on_the_tree(seat)
        self.groups: dict[str, dict[Any, str]] = {
            "On the family tree": labelled(self._within_reach(kind), kin),
            "Other characters": {
                each: each.name + " (hidden)" * (not each.is_known)
                for each in by_name(free)
                if each != person.sheet and (seat.is_narrator or each.is_in_party)
            },
        }
        self.fields["who"] = Choice("Who", "Someone new", self.groups)
        if kind.year:
            self.fields["year"] = Year(kind.year, initial=None if person.is_dead else kin.year)
        if relation == "spouse":
            self._ask_about_the_marriage()
        elif relation == "child":
            self._ask_about_the_birth()
        elif relation == "parent":
            self._ask_about_the_other_parent()
        elif kind.is_secret:
            self.initial["sex"] = MALE if relation == "true-father" else FEMALE

    def _within_reach(self, kind: Relation) -> list[Relative]:
        kin = self.kin
        reach = kin.kept_by(self.seat) | {each.id for each in kin.party}
        if not kind.changes_them:
            reach |= kin.players_families
        return kin.in_order(reach - {self.person.id})

    def _ask_about_the_marriage(self) -> None:
        label = "The marriage has since been ended"
        self.fields["is_ended"] = forms.BooleanField(label=label, required=False)
        if (spouse := self.kin.spouse(self.person.id)) and self.seat.is_narrator:
            label = f"{self.person} also stays married to {spouse}"
            self.fields["is_plural"] = forms.BooleanField(label=label, required=False)

    def _ask_about_the_birth(self) -> None:
        spouses = self.kin.spouses(self.person.id)
        others = {
            heading: {each: name for each, name in group.items() if each not in spouses}
            for heading, group in self.groups.items()
        }
        groups = {"Spouses": {each: each.name for each in spouses}, **others}
        self.fields["other"] = Choice("Other parent", "Not known", groups)
        if usual := self.kin.spouse(self.person.id) or (spouses[-1] if spouses else None):
            self.initial["other"] = usual.id
        # Whether a child was born this year is never assumed of a parent who is dead.
        if not (self.person.is_dead or (usual and usual.is_dead)):
            self.initial["born"] = self.kin.year

    def _ask_about_the_other_parent(self) -> None:
        if len(parents := self.kin.parents(self.person.id)) != 1:
            return
        [first] = parents
        self.initial["sex"] = {MALE: FEMALE, FEMALE: MALE}.get(first.sex, "")
        self.fields["is_married"] = forms.BooleanField(
            label=f"Married to {first}",
            required=False,
            initial=not (self.person.is_bastard or self.kin.spouses(first.id)),
        )
