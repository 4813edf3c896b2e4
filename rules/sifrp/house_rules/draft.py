"""An entry as its form: from the entry to the answers, and from the answers to a valid entry.

Nothing is saved that the form could not say, so its boxes are the only limits there are.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from pydantic import ValidationError

from campaigns.problems import Refusal
from campaigns.words import listed
from rules.entries import Entry, EntryMap
from rules.sifrp.house_rules.boxes import Answers, Part
from rules.sifrp.house_rules.forms import FORMS, Form
from rules.sifrp.house_rules.references import requirement_error
from rules.sifrp.house_rules.rows import Data, EditedEntry, RowKind
from rules.sifrp.house_rules.wording import effect_sentence
from rules.sifrp.requirements import describe
from rules.sifrp.rulebook import Rulebook

PLACES = 100  # A row keeps its number while others are removed, so that typing stays put.
SHAPES = Rulebook.shapes()


def with_entries(book: Rulebook, kind: str, entries: Mapping[str, Data]) -> Rulebook:
    added = (SHAPES[kind](slug=slug, **data) for slug, data in entries.items())
    entry_maps: dict[str, Any] = {kind: EntryMap([*getattr(book, kind).values(), *added])}
    return replace(book, **entry_maps)


def name_clash(book: Rulebook, kind: str, slug: str, name: str) -> str:
    """Files and searches find things by name, so one name is one thing."""
    kinds = ("weapons", "armor", "gear") if kind in ("weapons", "armor", "gear") else (kind,)
    others = (e for k in kinds for e in getattr(book, k).values() if (k, e.slug) != (kind, slug))
    known = next((each for each in others if EntryMap([each]).find(name)), None)
    return f"The catalog already has that name, for {known}." if known else ""


@dataclass(frozen=True)
class Original:
    """What a form starts from: an entry as the campaign has it, or the bare start of a new one."""

    book: Rulebook
    kind: str
    slug: str
    data: Data
    is_shipped: bool = False

    @property
    def form(self) -> Form:
        return FORMS[self.kind]

    def parsed(self, data: Data) -> Entry:
        plain: Data = {"name": ""} | data
        if "requires" in data:
            plain["requires"] = _rows(data, "requires")
        return SHAPES[self.kind](slug=self.slug, **plain)

    def changes(self, data: Data) -> Data:
        """Those fields of `data` that mean something else than the original's."""
        old, new = self.parsed(self.data), self.parsed(self.data | data)
        return {key: value for key, value in data.items() if getattr(old, key) != getattr(new, key)}

    def answers(self) -> dict[str, str]:
        """A row that the form has no words for can only be kept or removed."""
        edited = EditedEntry(self.book, self.slug, self.is_shipped)
        answers = self._own_answers(self.data)
        self.form.read(Part(answers), edited, self.data)
        for kind in self.form.rows:
            shown = []
            for place, row in enumerate(_rows(self.data, kind.key)):
                section = Section(kind, self, edited, _flat(kind, kind.show(row)))
                alone = replace(self, data=self.data | {kind.key: [row]})
                is_same = not section.errors and not alone.changes({kind.key: section.rows})
                shown += kind.show(row) if is_same else [{"is": f"kept-{place}"}]
            answers |= _flat(kind, shown)
        return answers

    def draft_of(self, data: Data) -> "Draft":
        """The draft that comes to this plain data. Refuses data that no form could."""
        try:
            answers = self._own_answers(self.data | data)
            for kind in self.form.rows:
                rows = _rows(data, kind.key)
                answers |= _flat(kind, [each for row in rows for each in kind.show(row)])
        except ValidationError as error:
            where = listed(
                dict.fromkeys(str((*each["loc"], "entry")[0])[:40] for each in error.errors())
            )
            raise Refusal(f"The entry is not in the catalog’s format. Check {where}.") from None
        except (TypeError, RecursionError):
            raise Refusal("The entry is not in the catalog’s format.") from None
        draft = Draft(self, answers).validated()
        if beyond := replace(self, data=draft.data).changes(data):
            raise Refusal(f"{draft.entry}: A house rule cannot have that {listed(beyond)}.")
        return draft

    def _own_answers(self, data: Data) -> dict[str, str]:
        entry = self.parsed(data)
        plain = {key: str(value or "") for key, value in entry if isinstance(value, str | bool)}
        numbers = {key: str(value) for key, value in entry if type(value) is int}
        return plain | numbers | self.form.show(entry)


@dataclass
class Section:
    """The rows of one kind, and after them an empty one."""

    kind: RowKind
    original: Original
    edited: EditedEntry
    given: Answers
    parts: list[Part] = field(default_factory=list)
    rows: list[Data] = field(default_factory=list)
    error: str = ""  # Of the rows together.

    def __post_init__(self) -> None:
        kind = self.kind
        places = [at for at in range(PLACES) if self.given.get(f"{kind.key}-{at}-is")]
        if len(places) > kind.most:
            self.error = f"You can have at most {kind.most}."
        for at in [*places, max(places, default=-1) + 1][: kind.most]:
            self.parts.append(part := Part(self.given, f"{kind.key}-{at}-"))
            self._read(part)
        if kind.if_empty and not self.rows:
            self.error = kind.if_empty

    @property
    def errors(self) -> list[str]:
        title = self.kind.title
        of_rows = [
            f"{title}, row {place}. {error}"
            for place, part in enumerate(self.parts, 1)
            for error in part.errors
        ]
        return [f"{title}: {self.error}", *of_rows] if self.error else of_rows

    def _read(self, part: Part) -> None:
        kind, old = self.kind, _rows(self.original.data, self.kind.key)
        kept = {f"kept-{place}": row for place, row in enumerate(old)}.get(part.answer("is"))
        none = {"": "Remove this" if part.answer("is") else kind.invitation}
        heads = dict(kind.heads(self.edited.book))
        heads = {"": {**none, **heads.pop("", {})}, **heads}
        if kept:
            heads = {"": {part.answer("is"): "Keep this", **none}}
            part.reading = self._in_words(kept)
        if not (head := part.pick_among("is", f"{kind.title}, row {len(self.parts)}", heads)):
            return
        row = kept or kind.read(part, head, self.edited)
        may_stand_in = kind.has_alternatives and self.rows
        if may_stand_in and part.checkbox("or", "Either this or the one above is enough"):
            last = self.rows.pop()
            row = {"any": [*last.get("any", [last]), row]}
        self.rows.append(row)

    def _in_words(self, row: Data) -> str:
        entry: Any = self.original.parsed(self.original.data | {self.kind.key: [row]})
        if self.kind.key == "effects":
            return effect_sentence(entry.effects[0], self.edited.book)
        return describe(entry.requires, self.edited.book) if self.kind.has_alternatives else ""


class Draft:
    def __init__(self, original: Original, given: Answers) -> None:
        self.original, self.own, form = original, Part(given), original.form
        edited = EditedEntry(original.book, original.slug, original.is_shipped)
        written: Data = {"unconfirmed": ""} if form.is_values_only else {}
        if not form.is_values_only:
            written["name"] = self.own.text("name", "Name", 60, needed=True)
            written["summary"] = self.own.text("summary", "Description", 500)
        written |= form.read(self.own, edited, original.data)
        self.sections = [Section(kind, original, edited, given) for kind in form.rows]
        written |= {each.kind.key: each.rows for each in self.sections}
        self.written, self.situations = written, edited.situations
        self.data = original.data | written
        name = written.get("name", "")
        is_new_name = name and name != original.data.get("name")
        if is_new_name and (taken := name_clash(original.book, original.kind, original.slug, name)):
            self.own.reject("name", taken)

    @cached_property
    def entry(self) -> Entry:
        return self.original.parsed(self.data)

    @cached_property
    def book(self) -> Rulebook:
        """As it would be."""
        book = with_entries(self.original.book, "situations", self.situations)
        return with_entries(book, self.original.kind, {self.original.slug: self.data})

    @cached_property
    def errors(self) -> list[str]:
        """Those at the boxes. With none of those, what is wrong with the entry as a whole."""
        in_rows = [error for each in self.sections for error in each.errors]
        if found := self.own.errors + in_rows:
            return found
        heads = (part.answer("is") for each in self.sections for part in each.parts)
        is_kept = any(head.startswith("kept-") for head in heads)
        if is_kept and "choice" in self.original.changes(self.written):
            return ["To change what the player chooses, first remove each row marked “Keep this”."]
        return [error] if (error := requirement_error(self.book)) else []

    def validated(self) -> "Draft":
        if self.errors:
            raise Refusal(" ".join(self.errors))
        return self


def _rows(data: Data, key: str) -> list[Data]:
    """Requirements may be written as a list, as `all`, or as one alone."""
    rows = data.get(key, [])
    return list(rows.get("all", [rows]) if isinstance(rows, dict) else rows)


def _flat(kind: RowKind, rows: list[dict[str, str]]) -> dict[str, str]:
    return {
        f"{kind.key}-{place}-{key}": value
        for place, answers in enumerate(rows)
        for key, value in answers.items()
    }
