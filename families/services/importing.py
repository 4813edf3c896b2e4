"""Putting the family of an imported sheet on the tree, without doubling anyone."""

from collections.abc import Collection, Iterator
from dataclasses import asdict
from functools import cached_property
from uuid import UUID, uuid5

from campaigns import ledger
from campaigns.models import Seat, State, Subject, Visibility
from campaigns.problems import Refusal
from campaigns.words import counted, some
from families import sheets
from families.kin import Kin, Relative
from families.models import Marriage, Person, Wardship
from families.services import linking
from families.services.common import MOST_PEOPLE
from families.services.descent import put_parent
from families.services.people import create
from rules.family_files.listed import ListedFamily, ListedPerson, own_ancestor
from rules.family_files.matching import same_people, years_to_add
from rules.family_files.merging import as_kinship, merged
from rules.kinship import PARENTS, Kinship, Member
from rules.lifespans import impossible_years
from rules.names import house_key

MOST_NAMED = 12  # In one remark.


class FamilyImport:
    """What a file's family would add. Only `save` writes. The `likely` match by name alone."""

    def __init__(self, sheet: Subject, family: ListedFamily, likely: Collection[UUID] = ()) -> None:
        self.sheet, self.family = sheet, family
        self.secret = {each.key for each in family.people if each.hidden}
        read = Kin.whole if family.is_from_narrator else Kin.public
        self.tree = read(sheet.campaign) if family.people else Kin({})
        as_written, is_dated = as_kinship(family, sheet.pk), family.year is not None
        same = same_people(as_written, self.tree, is_dated=is_dated, likely=likely)
        self.later = years_to_add(as_written, self.tree, same) if is_dated and family.people else 0
        self.is_a_copy = self._is_a_copy(same)
        if self.is_a_copy:
            alone = {"key", "name", "sex", "born"}
            own = (e.model_dump(include=alone) for e in family.people if e.key == family.own)
            people = tuple(map(ListedPerson.model_validate, own))
            self.family, same = family.model_copy(update={"people": people, "marriages": ()}), {}
        self.listed = as_kinship(self.family, sheet.pk, same, self.later)
        self.given = dict(zip(self.listed.people, self.family.people, strict=True))
        self.ids = {each.key: pk for pk, each in self.given.items()}
        self.own = self.ids.get(family.own)
        self.new = [pk for pk in self.listed.people if pk not in self.tree]

    @cached_property
    def after(self) -> Kinship[Member]:
        def may_join(*both: UUID) -> bool:
            """A sheet that is not open changes nothing that the players see."""
            is_public = all(pk in self.tree and not self.tree[pk].is_hidden for pk in both)
            return self.sheet.is_open or not is_public

        return merged(self.tree, self.listed, may_join)

    def check(self) -> None:
        if circling := own_ancestor(self.after):
            raise Refusal(f"With the family tree as it is, {circling} would be their own ancestor.")
        if len(self.tree.people) + len(self.new) > MOST_PEOPLE:
            raise Refusal(f"A campaign can have {MOST_PEOPLE:,} people on its family tree.")

    def facts(self) -> dict[str, Iterator[str]]:
        return {"Will be added to the family tree": self._newcomers()}

    def _newcomers(self) -> Iterator[str]:
        for each in (self.listed[pk] for pk in self.new):
            relation = self.listed.relation(self.own, each.id) if self.own else ""
            about = (relation, each.years, "hidden" * self.given[each.id].hidden)
            said = ", ".join(filter(None, about))
            yield f"{each} ({said})" if said else each.name

    def remarks(self) -> Iterator[str]:
        yield from self.family.doubts
        if self.is_a_copy:
            yield f"{self.sheet} is in the campaign already, so this copy comes without its family."
        if known := [self.tree[pk] for pk in self.given if pk in self.tree]:
            yield f"Already on the family tree, and not added again: {some(known, MOST_NAMED)}."
        if told := [each for each in known if self._is_secret_only_in_the_file(each.id)]:
            yield (
                f"Hidden in the file, but known to the players here: {some(told, MOST_NAMED)}. "
                "The file’s notes and details about them are left out."
            )
        if self.later:
            yield (
                f"The file is from the year {self.family.year}. Its years are moved "
                f"{counted(abs(self.later), 'year')} {'later' if self.later > 0 else 'earlier'}, "
                "so that the ages fit this campaign."
            )
        if reason := self._why_not_linked:
            yield reason
        houses = {self.given[pk].house for pk in self.new}
        if lacking := sorted(each for each in houses if each and not self._house(each)):
            yield f"Not in play here, and so nobody’s house of birth: {some(lacking, MOST_NAMED)}."
        clashes = (each for pk in self.new for each in impossible_years(self.after, pk))
        yield from list(dict.fromkeys(clashes))[:MOST_NAMED]

    def save(self, by: Seat) -> dict[str, Person]:
        """By key. The sheet is in play and saved, and the caller logs the event."""
        rows = Person.objects.in_bulk([pk for pk in self.given if pk in self.tree])
        for row in rows.values():
            self._fill_in(row, by)
        rows |= {pk: create(self._new_person(pk), by) for pk in self.new}
        for pk in self.given.keys() - self.new:
            for role in PARENTS:
                # A player's file was not shown a hidden parent, who keeps the place.
                if not getattr(rows[pk], f"{role}_id") and (
                    parent := getattr(self.after[pk], role)
                ):
                    put_parent(rows[pk], role, rows[parent], by)
        for each in self.after.marriages[len(self.tree.marriages) :]:
            wed = {"first": rows[each.first], "second": rows[each.second]}
            ledger.save(Marriage(**wed, year=each.year, is_ended=each.is_ended), by=by)
        for ward in self.after.wardships[len(self.tree.wardships) :]:
            if not Wardship.objects.filter(ward=ward.ward).exists():
                cared = {"ward": rows[ward.ward], "guardian": rows[ward.guardian]}
                ledger.save(Wardship(**cared, since=ward.since), by=by)
        if self.own and self.own in self.tree and not self._why_not_linked:
            linking.attach(rows[self.own], self.sheet, by)
        return {key: rows[pk] for key, pk in self.ids.items()}

    def known_as(self, key: str) -> Relative | None:
        """The person on the tree whom that key of the file means."""
        return self.tree.people.get(self.ids[key]) if key in self.ids else None

    def _is_a_copy(self, same: dict[UUID, UUID]) -> bool:
        """Of a sheet or a house whose family is here. Two cannot share one place in it."""
        if self.sheet.is_shared:
            return bool(same) and house_key(self.sheet.name) in self._houses
        match = same.get(uuid5(self.sheet.pk, self.family.own))
        return bool(match and self.tree[match].sheet)

    @cached_property
    def _why_not_linked(self) -> str:
        if not self.own:
            return ""
        person, there = self.after[self.own], self.tree.people.get(self.own)
        if person.is_dead:
            return (
                f"{person} is dead on the family tree, and an imported sheet is in play. "
                "Mark the sheet dead, then link it on the tree."
            )
        if there and not (there.is_hidden or self.sheet.is_known):
            return (
                f"The players know {person} from the family tree. If this sheet starts hidden, "
                "reveal it later and link it on the tree."
            )
        return ""

    def _new_person(self, pk: UUID) -> Person:
        given, member = self.given[pk], asdict(self.listed[pk])
        parents = {f"{role}_id": member.pop(role) for role in PARENTS}
        person = Person(**member, **parents, note=given.note, house_id=self._house(given.house))
        person.is_hidden = given.hidden or not self.sheet.is_open
        if pk == self.own and not self._why_not_linked:
            said = sheets.draft_person(self.sheet)
            person.sheet, person.name, person.is_hidden = self.sheet, said.name, said.is_hidden
            person.sex, person.house_id = said.sex or person.sex, person.house_id or said.house_id
            person.is_bastard |= said.is_bastard
            person.born = person.born if said.born is None else said.born
        return person

    def _fill_in(self, row: Person, by: Seat) -> None:
        """Only blanks, and never what a sheet decides."""
        if not (self.sheet.is_open or row.is_hidden) or self._is_secret_only_in_the_file(row.pk):
            return
        given, born = self.given[row.pk], self.listed[row.pk].born
        row.note, row.house_id = row.note or given.note, row.house_id or self._house(given.house)
        if not row.sheet_id:
            row.sex = row.sex or given.sex
            if row.born is None and born is not None and (row.died is None or born <= row.died):
                row.born = born
        ledger.save(row, by=by)

    def _is_secret_only_in_the_file(self, pk: UUID) -> bool:
        return self.given[pk].hidden and pk != self.own and not self.tree[pk].is_hidden

    def _house(self, name: str) -> UUID | None:
        if self.sheet.is_shared and house_key(name) == house_key(self.sheet.name):
            return self.sheet.pk
        return self._houses.get(house_key(name)) if name else None

    @cached_property
    def _houses(self) -> dict[str, UUID]:
        others = Subject.objects.filter(campaign=self.sheet.campaign_id, is_shared=True)
        others = others.filter(state=State.APPROVED).exclude(pk=self.sheet.pk)
        if not self.family.is_from_narrator:
            others = others.exclude(visibility=Visibility.HIDDEN)
        return {house_key(name): pk for name, pk in others.values_list("name", "pk").reverse()}
