"""Spouses and children were lines on a knight's sheet. They become people, in the ledger too."""

import re
from collections import defaultdict
from itertools import groupby
from typing import Any
from uuid import UUID, uuid4, uuid5

from django.db import migrations

FAMILY = ("spouse", "child")
HAS_PLAYED = ("approved", "dead", "retired", "archived")
HELD = ("kind", "name", "note", "number", "counts_as", "quantity", "age")
LINKS = ("knight", "campaign", "father", "mother", "first", "second")
TITLES = ("sir", "ser", "dame", "lady", "lord")
SEXES = dict.fromkeys(("female", "woman", "lady", "girl", "she", "f"), "female")
SEXES |= dict.fromkeys(("male", "man", "boy", "he", "m"), "male")
MOST_ALIKE = 20
LONGEST_NOTE = 200
ADULT = 21
STEPS_TO_AGING = 2

Held = dict[str, Any]  # A row's values, by their keys in the ledger.
Rows = dict[tuple[str, str], Held]  # By kind of row, and id.


def move(apps: Any, schema_editor: Any) -> None:
    for campaign in apps.get_model("campaigns", "Campaign").objects.filter(game="pendragon"):
        Mover(apps, campaign).run()


def words(name: str) -> list[str]:
    return [each for each in re.findall(r"\w+", name.casefold()) if each not in TITLES]


def role_of(parent: Any) -> str:
    return "mother" if parent.sex == "female" else "father"


class Mover:
    def __init__(self, apps: Any, campaign: Any) -> None:
        self.campaign = campaign
        self.year: int = campaign.month // 12
        self.people = apps.get_model("families", "Person").objects
        self.marriages = apps.get_model("families", "Marriage").objects
        self.belongings = apps.get_model("knights", "Belonging").objects
        self.events = apps.get_model("campaigns", "Event").objects.filter(campaign=campaign)
        changes = apps.get_model("campaigns", "Change").objects
        self.changes = changes.filter(campaign=campaign, undone_by=None)
        knights = apps.get_model("knights", "Knight").objects.filter(campaign=campaign)
        self.knights = {str(each.pk): each for each in knights.defer("entry")}
        self.persons: dict[str, Any] = {}  # By knight.
        self.same_as: dict[str, Any] = {}  # The knight whom a line names, by the line's id.
        self.drafts: dict[str, Any] = {}  # The same, for an heir who is still in the builder.
        self.weddings: dict[frozenset[Any], str] = {}  # The line that stands for two sheets'.
        # For a line that lists a spouse's child again: the child's id, and this line's parent.
        self.doubles: dict[str, tuple[str, Any]] = {}

    def run(self) -> None:
        for heir in self.knights.values():
            if heir.heir_of_id and heir.state in HAS_PLAYED:
                person, parent = self.person(heir), self.person(self.knights[str(heir.heir_of_id)])
                setattr(person, role_of(parent), parent)
                person.save()
        now = {
            str(row.pk): {key: getattr(row, key) for key in HELD}
            | {"knight": str(row.knight_id), "gained_at": row.gained_at.isoformat()}
            for row in self.belongings.filter(knight__campaign=self.campaign).order_by("gained_at")
        }
        family = {pk: held for pk, held in now.items() if held["kind"] in FAMILY}
        for pk, held in family.items():
            self.match(pk, held)
        self.match_children(family)
        for pk, held in family.items():
            if pk in self.doubles:
                self.store_double(pk, held)
            else:
                self.store(pk, held)
        histories = defaultdict(list)
        for each in self.changes.filter(row_kind="belonging").order_by("-number", "-pk"):
            histories[each.row_id].append(each)
        for pk, latest_first in histories.items():
            self.rewrite(pk, now.get(pk), latest_first)

    def person(self, knight: Any) -> Any:
        if (pk := str(knight.pk)) not in self.persons:
            said = next(iter(re.findall(r"\w+", knight.gender.casefold())), "")
            usual = {"knight": "male", "lady": "female"}.get(knight.role, "")
            (year, steps), is_dead = self.last_counted(knight), knight.state == "dead"
            born = year + (steps >= STEPS_TO_AGING) - knight.age
            self.persons[pk] = self.people.create(
                id=uuid4(),
                campaign=self.campaign,
                sheet_id=knight.pk,
                name=knight.name,
                sex=SEXES.get(said, "") if said else usual,
                born=born,
                is_dead=is_dead,
                died=max(year, born) if is_dead else None,
                is_hidden=knight.visibility == "hidden",
                portrait_id=knight.portrait_id,
                added_at=knight.created_at,
            )
        return self.persons[pk]

    def last_counted(self, knight: Any) -> tuple[int, int]:
        """A sheet's age stopped when it left play: in which year, and after how many steps."""
        if knight.state == "approved":
            return self.year, knight.winter_steps
        left = self.changes.filter(row_id=str(knight.pk), key="state", before="approved")
        event = self.events.filter(action__in=left.values("action")).order_by("-number").first()
        if not event:
            return self.year, knight.winter_steps
        later = self.changes.filter(row_id=str(knight.pk), number__gt=event.number)
        wiped = later.filter(key="winter_steps", after=0).order_by("number").first()
        return min(event.month // 12, self.year), wiped.before if wiped else knight.winter_steps

    def match(self, pk: str, held: Held) -> None:
        """A child may have become an heir, and a spouse may have a sheet."""
        knight, name = self.knights[held["knight"]], words(held["name"])
        if held["quantity"] > 1 or not name:
            return
        # A line must not tell of a sheet that its readers could not see, nor the other way round.
        alike = [e for e in self.knights.values() if e.visibility == knight.visibility]
        if held["kind"] == "spouse":
            if knight.visibility == "known":
                return  # Players could not read the line, and would see the marriage.
            found = [e for e in alike if e.state in HAS_PLAYED and words(e.name) == name]
        else:
            heirs = [e for e in alike if e.heir_of_id == knight.pk and e.state != "abandoned"]
            free = [e for e in heirs if e not in (*self.same_as.values(), *self.drafts.values())]
            found = [e for e in free if words(e.name)[: len(name)] == name]
        if len(found) != 1 or found[0] == knight:
            return
        if found[0].state in HAS_PLAYED:
            self.same_as[pk] = found[0]
            if held["kind"] == "spouse":
                self.weddings.setdefault(frozenset((knight.pk, found[0].pk)), pk)
        elif self.year - (held["number"] or 0) >= ADULT:
            self.drafts[pk] = found[0]

    def match_children(self, family: dict[str, Held]) -> None:
        """A child whom both of a married couple listed is one person."""
        free: list[str] = []
        for pk, held in family.items():
            if held["kind"] != "child" or held["quantity"] > 1:
                continue
            if not (found := [each for each in free if self.is_one_child(each, pk, family)]):
                free.append(pk)
                continue
            free.remove(first := found[0])
            if pk in self.drafts:  # The earlier line adds the person, so that it is undone last.
                self.drafts[first] = self.drafts.pop(pk)
            kept, double = (pk, first) if pk in self.same_as else (first, pk)
            heir = self.same_as.get(kept)
            parent = self.person(self.knights[family[double]["knight"]])
            self.doubles[double] = str(self.person(heir).pk) if heir else kept, parent

    def is_one_child(self, first: str, second: str, family: dict[str, Held]) -> bool:
        one, other = family[first], family[second]
        parents = [self.knights[each["knight"]] for each in (one, other)]
        return (
            frozenset(each.pk for each in parents) in self.weddings
            and len({role_of(self.person(each)) for each in parents}) == 2
            and words(one["name"]) == words(other["name"]) != []
            and len({one["number"], other["number"]} - {None, 0}) < 2
            and not all(pk in self.same_as or pk in self.drafts for pk in (first, second))
        )

    def rows(self, pk: str, held: Held | None) -> Rows:
        """What stands for a line, in the order in which it can be added."""
        if pk not in self.doubles:
            return self.own_rows(pk, held)
        child, parent = self.doubles[pk]
        if held and held["kind"] == "child":
            return {("family-member", child): {role_of(parent): str(parent.pk)}}
        return {("family-member", child): {role_of(parent): None}} | self.own_rows(pk, held)

    def own_rows(self, pk: str, held: Held | None) -> Rows:
        if not held or held["kind"] not in FAMILY:
            return {("belonging", pk): held} if held else {}
        knight = self.knights[held["knight"]]
        own, rows = self.person(knight), Rows()
        since = {"added_at": held["gained_at"]}
        wed = {"first": str(own.pk), "year": None, "is_ended": False, **since}
        if other := self.same_as.get(pk):
            is_first = self.weddings.get(frozenset((knight.pk, other.pk))) == pk
            second = {"second": str(self.person(other).pk)}
            return {("marriage", pk): wed | second} if is_first else {}
        count, name = held["quantity"], held["name"]
        if count > MOST_ALIKE:
            count, name = 1, f"{name[:68]} ×{count}"
        for at in range(count):
            key = str(uuid5(UUID(pk), str(at))) if at else pk
            person = rows["family-member", key] = {
                **{"campaign": str(self.campaign.pk), "name": name, "note": held["note"]},
                **{"born": held["number"] or None, "father": None, "mother": None, **since},
                "is_hidden": knight.visibility != "open",
            }
            if held["kind"] == "child":
                person[role_of(own)] = str(own.pk)
            else:
                rows["marriage", str(uuid5(UUID(key), "marriage"))] = wed | {"second": key}
        return rows

    def store(self, pk: str, held: Held) -> None:
        for (kind, key), values in self.rows(pk, held).items():
            columns = {f"{name}_id" if name in LINKS else name: v for name, v in values.items()}
            (self.marriages if kind == "marriage" else self.people).create(id=key, **columns)
        if other := self.same_as.get(pk):
            self.keep_note(held, self.person(other))
        if draft := self.drafts.get(pk):
            self.people.filter(pk=pk).update(sheet=draft.pk)
            self.set_age(draft, held)
        self.belongings.filter(pk=pk).delete()

    def store_double(self, pk: str, held: Held) -> None:
        key, parent = self.doubles[pk]
        child = self.people.get(pk=key)
        setattr(child, role_of(parent), parent)
        child.born = child.born or held["number"] or None
        child.save()
        if draft := self.drafts.get(key):
            self.set_age(draft, held)
        self.keep_note(held, child)
        self.belongings.filter(pk=pk).delete()

    def set_age(self, draft: Any, held: Held) -> None:
        draft.age = self.year - held["number"] if held["number"] else draft.age
        draft.save(update_fields=["age"])

    def keep_note(self, held: Held, person: Any) -> None:
        """What is secret, or has no room on the person, goes in the notes of the line's sheet."""
        person.refresh_from_db()  # Another line may have added to it.
        differs = held["number"] not in (None, 0, person.born)
        is_new = held["note"] != person.note
        said = (held["note"] * is_new, f"Recorded as born in {held['number']}." * differs)
        if not (note := " ".join(filter(None, said))):
            return
        knight, joined = self.knights[held["knight"]], f"{person.note} {note}".strip()
        if knight.visibility == "open" and len(joined) <= LONGEST_NOTE:
            person.note = joined
            person.save(update_fields=["note"])
        else:
            knight.notes = f"{knight.notes}\n\n{held['name']}: {note}".strip()
            knight.save(update_fields=["notes"])

    def rewrite(self, pk: str, after: Held | None, latest_first: list[Any]) -> None:
        """Works back from the line as it is now, an action at a time."""
        for _, group in groupby(latest_first, lambda each: each.action):
            changes, before = list(group), after
            for each in changes:
                before = earlier(before, each)
            if any(each and each["kind"] in FAMILY for each in (before, after)):
                self.changes.filter(pk__in=[each.pk for each in changes]).delete()
                self.add_changes(changes[0], self.rows(pk, before), self.rows(pk, after))
            after = before

    def add_changes(self, old: Any, before: Rows, after: Rows) -> None:
        found: list[tuple[tuple[str, str], str, Any, Any]] = []
        found += [(row, "", before[row], None) for row in reversed(before) if row not in after]
        for row, held in after.items():
            if row not in before:
                found.append((row, "", None, held))
                continue
            found += [(row, k, before[row][k], v) for k, v in held.items() if before[row][k] != v]
        for (kind, pk), key, was, now in found:
            values = [(key, was), (key, now)] if key else (was or now).items()
            self.changes.create(
                **{"campaign": self.campaign, "action": old.action, "number": old.number},
                **{"row_kind": kind, "row_id": pk, "key": key, "before": was, "after": now},
                subject_id=old.subject_id if kind == "belonging" else None,
                type="state" if key else "row",
                links=sorted({value for name, value in values if value and name in LINKS}),
            )


def earlier(held: Held | None, change: Any) -> Held | None:
    if change.type == "row":
        before: Held | None = change.before
        return before and {"note": "", "number": None, "quantity": 1} | before
    if not held or change.type == "reliance":
        return held
    return held | {change.key: change.before}


class Migration(migrations.Migration):
    dependencies = [("families", "0001_initial"), ("knights", "0008_heirs")]

    operations = [migrations.RunPython(move)]
