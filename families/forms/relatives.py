"""Adding a relative: someone new, someone on the tree, or someone with a sheet."""

from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django import forms

from campaigns.models import Seat, State, Subject
from campaigns.text import by_name
from families import kinds, sheets
from families.forms.fields import Choice, Year, labelled
from families.forms.people import NewPersonForm
from families.kin import Kin, Relative
from rules.kinship import FEMALE, MALE
from rules.lifespans import could_be_a_parent, could_have_met

HIDDEN, DEAD = (
    "Hidden from the players",
    "Dead",
)  # The stylesheet knows the first of these headings.
SEX_OF = {"true-father": MALE, "true-mother": FEMALE}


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
                each: _marked(each)
                for each in by_name(free)
                if each != person.sheet and (seat.is_narrator or each.is_in_party)
            },
        }
        self.fields["who"] = who = Choice("Who", "Someone new", self.groups)
        who.offer(self._likely(relation))
        if kind.year:
            self.fields["year"] = Year(kind.year, initial=None if person.is_dead else kin.year)
        if relation == "spouse":
            self._ask_about_the_marriage()
        elif relation == "child":
            self._ask_about_the_birth()
        elif relation == "parent":
            self._ask_about_the_other_parent()
        elif kind.is_secret:
            self.initial["sex"] = SEX_OF[relation]

    def _within_reach(self, kind: Relation) -> list[Relative]:
        kin = self.kin
        reach = kin.kept_by(self.seat) | {each.id for each in kin.party}
        if not kind.changes_them:
            reach |= kin.players_families
        return kin.in_order(reach - {self.person.id})

    def _likely(self, relation: str) -> dict[str, dict[Any, str]]:
        """For a wedding, the hidden and the dead stand apart."""
        found: dict[str, dict[Any, str]] = {each: {} for each in (*self.groups, HIDDEN, DEAD)}
        ruled_out = self._ruled_out(relation)
        for heading, group in self.groups.items():
            for each, name in group.items():
                if each.pk not in ruled_out and self._fits(each, relation):
                    apart = _apart(each) if relation == "spouse" else ""
                    found[apart or heading][each] = name
        return found

    def _ruled_out(self, relation: str) -> set[UUID]:
        kin, own = self.kin, self.person.id
        if relation == "spouse":
            return {*kin.ancestors(own), *kin.descendants(own)}
        if relation == "parent" or relation in SEX_OF:
            siblings = (each.id for each in kin.siblings(own))
            return {*self.person.parent_ids, *kin.descendants(own), *siblings}
        return set()

    def _fits(self, other: Relative | Subject, relation: str) -> bool:
        sex = other.sex if isinstance(other, Relative) else kinds.SHEETS[other.kind].sex(other)
        if relation in SEX_OF and sex in SEX_OF.values() and sex != SEX_OF[relation]:
            return False
        if isinstance(other, Subject):
            return True
        if relation == "parent" or relation in SEX_OF:
            return could_be_a_parent(other, self.person)
        return relation != "spouse" or could_have_met(other, self.person)

    def _ask_about_the_marriage(self) -> None:
        if self.seat.is_narrator:
            label = "Reveal whoever is hidden, and tell the players"
            self.fields["reveals"] = forms.BooleanField(label=label, required=False)
        label = "The marriage has since been ended"
        self.fields["is_ended"] = forms.BooleanField(label=label, required=False)
        if (spouse := self.kin.spouse(self.person.id)) and self.seat.is_narrator:
            label = f"{self.person} also stays married to {spouse}"
            self.fields["is_plural"] = forms.BooleanField(label=label, required=False)

    def _ask_about_the_birth(self) -> None:
        sexes = [("", "Choose"), (FEMALE, "Daughter"), (MALE, "Son")]
        self.fields["sex"] = forms.ChoiceField(label="Sex", choices=sexes, required=False)
        spouses = self.kin.spouses(self.person.id)
        others = {
            heading: {each: name for each, name in group.items() if each not in spouses}
            for heading, group in self.groups.items()
        }
        groups = {"Spouses": {each: _marked(each) for each in spouses}, **others}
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


def _marked(who: Relative | Subject) -> str:
    return who.name + " (hidden)" * (not who.is_known)


def _apart(who: Relative | Subject) -> str:
    is_dead = who.is_dead if isinstance(who, Relative) else who.state == State.DEAD
    return HIDDEN if not who.is_known else DEAD if is_dead else ""
