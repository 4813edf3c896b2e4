"""The `seneschal.knight` format."""

import re
from collections.abc import Mapping
from dataclasses import asdict, replace
from functools import cached_property
from typing import Any, TypeVar

from campaigns.problems import Problem
from campaigns.words import listed
from rules.entries import Entry, EntryMap
from rules.family_files.listed import ListedFamily
from rules.family_files.reading import FAMILY, read_family
from rules.files.documents import Unreadable, Verdict, quoted
from rules.files.reader import Reader
from rules.files.shapes import COMMON
from rules.kinship import FEMALE
from rules.names import fold
from rules.pendragon import ideals, play_state
from rules.pendragon.catalog import FINAL_TOTAL
from rules.pendragon.creation.skills import RAISES
from rules.pendragon.derived import derive
from rules.pendragon.lineage import sex_in, sex_of
from rules.pendragon.rulebook import Rulebook
from rules.pendragon.sheet import (
    HIGHEST_VALUE,
    LONGEST_TARGET,
    PAIR,
    USUAL_ATTRIBUTE,
    AsFoe,
    DirectedTrait,
    Sheet,
)
from rules.pendragon.winter.economy import MOST_MANORS
from rules.pendragon.winter.phase import bonus_points

E = TypeVar("E", bound=Entry)

FORMAT = "seneschal.knight"
KEYS = (
    *("format", "version", "name", "stage", "role", "culture", "religion", "homeland"),
    *("attributes", "traits", "skills", "passions", "ideals", "directed_traits"),
)
DERIVED = (
    *("damage_dice", "healing_rate", "move", "hit_points"),
    *("unconscious", "major_wound", "knockdown"),
)
DIRECTED = re.compile(r"([^(/]+)\((.*\S.*)\)")
LARGEST_NUMBER = 99

MOST_AT_CREATION = FINAL_TOTAL + RAISES


def validate(document: Mapping[str, Any], book: Rulebook) -> Verdict:
    reader = KnightReader(book)
    sheet = reader.sheet(document)
    numbers = asdict(derive(sheet))
    derived = {key: numbers[key] for key in DERIVED}
    derived["ideals"] = [each.ideal.name for each in ideals.attained(sheet)]
    approvals = [] if sheet.homeland.is_usual else [f"The homeland is {sheet.homeland}."]
    return Verdict(sheet.name, derived, reader.problems, [*approvals, *reader.family.doubts])


class KnightReader(Reader):
    def __init__(self, book: Rulebook) -> None:
        super().__init__()
        self.book = book
        self.more: dict[str, Any] = {}  # What the file says beyond the rules' own sheet.
        self.family = ListedFamily()
        self.directed: dict[str, DirectedTrait] = {}
        self.details: list[str] = []  # What is in brackets after a skill, which no number holds.

    def sheet(self, document: Mapping[str, Any]) -> Sheet:
        book = self.book
        more = (*play_state.KEYS, *COMMON.shapes, *FAMILY.shapes)
        fields = self.fields(document, "the file", *KEYS, *more)
        name, at_creation = self.header(fields)
        attributes = dict.fromkeys(book.attributes, USUAL_ATTRIBUTE)
        attributes |= self.values(fields.get("attributes"), "attribute", book.attributes)
        if at_creation and (total := sum(attributes.values())) > MOST_AT_CREATION:
            message = f"Attributes total {total}; a new character has at most {MOST_AT_CREATION}."
            self.problems.append(
                Problem("attribute-total", message, excess=total - MOST_AT_CREATION)
            )
        picks = self.items(fields.get("ideals"), '"ideals"')
        sheet = Sheet(
            book,
            name,
            self.one(fields, "role", book.roles, "knight"),
            self.one(fields, "culture", book.cultures, "cymric"),
            self.one(fields, "religion", book.religions, "british-christian"),
            self.one(fields, "homeland", book.regions, "logres"),
            attributes,
            self.traits(fields.get("traits")),
            self.values(fields.get("skills"), "skill", book.skills),
            self.passions(fields.get("passions")),
            tuple(pick.slug for each in picks if (pick := self.entry(each, "ideal", book.ideals))),
        )
        for key, value in self.pairs(fields.get("directed_traits"), '"directed_traits"'):
            if not self.directed_trait(key, value):
                self.misshapen("A directed trait", 'named like "Suspicious (Saxons)"', key)
        sheet = replace(sheet, directed_traits=tuple(self.directed.values()))
        self.more = play_state.of_a_knight(sheet).among(self, fields) | COMMON.among(self, fields)
        if len(self.more.get("manors", ())) > MOST_MANORS:
            raise Unreadable(f'"manors" holds more than {MOST_MANORS} manors.')
        self.relatives(fields, sheet)
        if at_creation:
            self.more.setdefault("bonus_points", bonus_points(self.more.get("glory", 0), spent=0))
        as_foe = self.more.get("as_foe")
        return replace(sheet, as_foe=AsFoe(**as_foe)) if as_foe else sheet

    def relatives(self, fields: Mapping[str, Any], sheet: Sheet) -> None:
        gender, role = self.more.get("gender", ""), sheet.role.slug
        usual = FEMALE if role == "lady" else ""  # A knight may be either parent.
        self.family = read_family(self, fields, sheet.name, sex_in(gender), usual_sex=usual)
        own = next((each.sex for each in self.family.people if each.key == self.family.own), "")
        # With no gender on the sheet, the tree would guess from the role again.
        if not gender and own not in ("", sex_of(gender, role)):
            self.more["gender"] = own.title()

    def one(self, fields: Mapping[str, Any], key: str, entry_map: EntryMap[E], usual: str) -> E:
        name = self.text(fields.get(key, ""), quoted(key))
        if name and not entry_map.find(name):
            alike = [each for each in entry_map.names() if fold(name) in map(fold, each.split())]
            closest = listed(alike, "or") if alike else entry_map.nearest(name)
            name = self.unknown(key, name, closest, entry_map.names(), is_needed=True)
        return entry_map.find(name) or entry_map[usual]

    def values(self, given: Any, what: str, entry_map: EntryMap[E]) -> dict[str, int]:
        found: dict[str, int] = {}
        for name, value in self.pairs(given, f'"{what}s"'):
            bare = name.partition("(")[0]  # Sheets say Play (Harp) and Read (Latin).
            if entry := entry_map.find(bare) or self.entry(name, what, entry_map, given=value):
                self.keep(found, entry.slug, entry.name, value)
                if bare != name:
                    self.details.append(f"{what.capitalize()}: {name} {value}")
        return found

    def keep(self, found: dict[str, int], key: str, name: str, value: Any) -> None:
        number = self.number(value, name, most=HIGHEST_VALUE)
        if found.setdefault(key, number) != number:
            raise Unreadable(f"{name} is given as both {found[key]} and {number}. Keep one.")

    def passions(self, given: Any) -> dict[str, int]:
        found: dict[str, int] = {}
        for key, value in self.pairs(given, '"passions"'):
            if not (name := self.text(key, "The name of a passion")):
                raise Unreadable('One of the "passions" has no name.')
            name = str(self.book.passions.find(name) or name)
            self.keep(found, name, name, value)
        return found

    def traits(self, given: Any) -> dict[str, int]:
        """The left-hand value of each pair that is given."""
        sides, traits = self.sides(given), {}
        for slug, pair in self.book.traits.items():
            left, right = sides.get(slug), sides.get(self.book.sides[slug].opposite)
            if right is not None and (left is None or (left == 0 and right >= PAIR)):
                traits[slug] = PAIR - right
            elif left is not None:
                traits[slug] = left
                if right is not None and right != max(PAIR - left, 0):
                    message = (
                        f"{pair} {left} and {pair.opposite} {right} do not make a pair. "
                        f"They must total {PAIR}, unless one is above {PAIR} and the other is 0."
                    )
                    self.problems.append(
                        Problem("trait-pair", message, slug, excess=abs(left + right - PAIR))
                    )
        return traits

    def sides(self, given: Any) -> dict[str, int]:
        """Also as a sheet prints them: `"Chaste/Lustful": "12/8"`."""
        entry_map = self.every_trait
        found: dict[str, int] = {}
        for key, value in self.pairs(given, '"traits"'):
            if self.directed_trait(key, value):
                continue
            named = [self.entry(name, "trait", entry_map, given=value) for name in key.split("/")]
            values = value.split("/") if isinstance(value, str) else [value]
            if len(named) == 1 and named[0] and len(values) == 2:
                named.append(entry_map[self.book.sides[named[0].slug].opposite])
            if len(values) > max(len(named), 2):
                self.misshapen(quoted(key), 'one value, or a pair such as "12/8"', value)
            for side, each in zip(named, values, strict=False):
                if side:
                    self.keep(found, side.slug, side.name, each)
        return found

    def directed_trait(self, name: str, value: Any) -> bool:
        """Whether it is written as one: `Suspicious (Silchester)`."""
        if not (parts := DIRECTED.fullmatch(self.text(name, "The name of each trait"))):
            return False
        if side := self.entry(parts[1], "trait", self.every_trait, given=f"({parts[2]}) {value}"):
            target = self.text(parts[2], f"What {side} is directed at", LONGEST_TARGET)
            found = DirectedTrait(
                side.slug, target, self.number(value, quoted(name), most=LARGEST_NUMBER)
            )
            if self.directed.setdefault(found.key, found).value != found.value:
                raise Unreadable(f"{found.name(self.book)} is given twice. Keep one.")
        return True

    @cached_property
    def every_trait(self) -> EntryMap[Entry]:
        right = (Entry(slug=slug, name=each.name) for slug, each in self.book.sides.items())
        return EntryMap(self.book.traits.get(each.slug, each) for each in right)
