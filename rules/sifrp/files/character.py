"""The `seneschal.character` format."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from campaigns.problems import Problem, Refusal
from rules.entries import EntryMap
from rules.family_files.listed import ListedFamily
from rules.family_files.reading import FAMILY, SEXES, read_family
from rules.files.documents import Unreadable, Verdict, quoted
from rules.files.reader import Reader
from rules.files.shapes import COMMON, Number
from rules.names import fold
from rules.sifrp.catalog.goods import Weapon
from rules.sifrp.catalog.people import Age
from rules.sifrp.catalog.qualities import Choice, Quality
from rules.sifrp.character import callouts, checks, drawbacks
from rules.sifrp.character.derived import Derived
from rules.sifrp.character.sheet import (
    Adjustment,
    Held,
    Origin,
    Place,
    Possession,
    Sheet,
    is_common_tongue,
)
from rules.sifrp.files import play_state, possessions
from rules.sifrp.files.custom import CATALOG, read_custom
from rules.sifrp.files.naming import find_test, nearest_test, split_name, without_dice, without_use
from rules.sifrp.house_rules.adding import Custom
from rules.sifrp.rulebook import Rulebook

FORMAT = "seneschal.character"
KEYS = (
    *("format", "version", "name", "stage", "age", "sex", "abilities", "specialties"),
    *("languages", "benefits", "drawbacks", "armor", "weapons", "injuries", "wounds"),
)
LARGEST_NUMBER = 20


def validate(document: Mapping[str, Any], book: Rulebook) -> Verdict:
    reader = CharacterReader(book)
    sheet = reader.sheet(document)
    # A file need not say what is in hand, so Combat Defense is given without any of it.
    numbers = Derived(_with_weapons(sheet, Place.CARRIED)).numbers
    derived = {key: number.value for key, number in numbers.items()}
    derived["defensive_bonus"] = Derived(_with_weapons(sheet, Place.READY)).defensive_bonus
    if sheet.at_creation:
        derived["destiny"] = drawbacks.starting_destiny(sheet)
    approvals = [*callouts.callouts(sheet), *reader.family.doubts]
    return Verdict(sheet.name, derived, reader.problems + checks.problems(sheet), approvals)


def _with_weapons(sheet: Sheet, place: Place) -> Sheet:
    moved = (
        replace(each, place=place)
        if isinstance(each.good, Weapon) and each.place != Place.STORED
        else each
        for each in sheet.possessions
    )
    return replace(sheet, possessions=tuple(moved))


def read_character(document: Mapping[str, Any], book: Rulebook) -> tuple[Sheet, list[Problem]]:
    """The sheet as far as it could be matched, and whatever could not."""
    reader = CharacterReader(book)
    return reader.sheet(document), reader.problems


class CharacterReader(Reader):
    def __init__(self, book: Rulebook) -> None:
        super().__init__()
        self.book = book
        self.ranks: dict[str, int] = {}
        self.custom: list[Custom] = []
        self.more: dict[str, Any] = {}  # What the file says beyond the rules' own sheet.
        self.given_names: dict[int, str] = {}  # By the quality's place on the sheet.
        self.family = ListedFamily()
        self._held = 0

    def sheet(self, document: Mapping[str, Any]) -> Sheet:
        more = (*play_state.of_a_character(self.book).shapes, *CATALOG.shapes, *COMMON.shapes)
        fields = self.fields(document, "the file", *KEYS, *more, *FAMILY.shapes)
        name, at_creation = self.header(fields)
        sex = SEXES.get(self.word(fields.get("sex", ""), "sex", SEXES), "")
        self.family = read_family(self, fields, name, sex)
        book, self.custom = read_custom(self, fields, self.book)
        self.book = book
        self.more = play_state.of_a_character(book).among(self, fields)
        self.more |= COMMON.among(self, fields)
        listed = self.more.get("possessions", ())
        things = possessions.owned(self, book, listed, self.possessions(fields))
        self.more["possessions"] = things
        self.abilities(fields.get("abilities"))
        self.specialties(fields.get("specialties"))
        beast = book.beasts.get(self.more.get("beast", ""))
        if beast and not self.ranks:
            self.ranks = dict(beast.ranks)
        return Sheet(
            book,
            self.age(fields.get("age", "")),
            name,
            sex=sex,
            at_creation=at_creation and not beast,
            beast=beast,
            ranks=self.ranks,
            languages=self.languages(fields.get("languages")),
            qualities=(
                *self.qualities(fields.get("benefits"), "benefit", book.benefits),
                *self.qualities(fields.get("drawbacks"), "drawback", book.drawbacks),
            ),
            possessions=tuple(
                possessions.possession(each, book, at) for at, each in enumerate(things, 1)
            ),
            states=frozenset(self.more.get("states", ())),
            state_counts=self.more.get("state_counts", {}),
            adjustments=tuple(Adjustment(**each) for each in self.more.get("adjustments", ())),
            conditions={
                key: Number().read(self, fields[key], quoted(key))
                for key in ("injuries", "wounds")
                if key in fields
            }
            | {key: self.more[key] for key in ("fatigue", "frustration") if key in self.more},
        )

    def age(self, given: Any) -> Age:
        if str(given).strip().isdigit():
            # Years would be ambiguous: 18, 30, 50, 70 and 80 each belong to two bands.
            raise Unreadable('"age" is a band such as "Adult", not a number of years.')
        ages = self.book.ages
        return (given and self.entry(given, "age", ages, is_needed=True)) or ages["adult"]

    def abilities(self, given: Any) -> None:
        for name, rank in self.pairs(given, '"abilities"'):
            if ability := self.entry(name, "ability", self.book.abilities, given=rank):
                self.rank(ability.slug, rank, "D")

    def specialties(self, given: Any) -> None:
        for ability_name, group in self.pairs(given, '"specialties"'):
            if not isinstance(group, dict | list):
                example = '{"Fighting": {"Axes": 2}}'
                raise Unreadable(f'"specialties" are grouped by ability, as in {example}.')
            if not (
                ability := self.entry(ability_name, "ability", self.book.abilities, given=group)
            ):
                continue
            entry_map = EntryMap(self.book.specialties_of[ability.slug])
            for name, rank in self.pairs(group, f"The specialties of {ability}"):
                if not entry_map.find(name):
                    what, closest = f"specialty of {ability}", nearest_test(self.book, name)
                    name = self.unknown(what, name, closest, entry_map.names(), given=rank)
                if specialty := entry_map.find(name):
                    self.rank(specialty.slug, rank, "B")

    def languages(self, given: Any) -> dict[str, int]:
        languages = {}
        for key, rank in self.pairs(given, '"languages"'):
            name = self.text(key, "The name of a language")
            if not name:
                raise Unreadable('One of the "languages" has no name.')
            if is_common_tongue(name):
                self.rank("language", rank, "D")
            elif number := self.number(rank, quoted(name), most=LARGEST_NUMBER, unit="D"):
                languages[name] = number
        return languages

    def rank(self, key: str, given: Any, unit: str) -> None:
        name = self.book.test_name(key)
        rank = self.number(given, name, most=LARGEST_NUMBER, unit=unit)
        if self.ranks.setdefault(key, rank) != rank:
            raise Unreadable(f"{name} is given as both {self.ranks[key]} and {rank}. Keep one.")

    def qualities(self, given: Any, what: str, entry_map: EntryMap[Quality]) -> Iterator[Held]:
        for each in self.items(given, f'"{what}s"'):
            written = each if isinstance(each, dict) else {"name": each}
            fields = self.fields(written, f"a {what}", "name", "choice", *play_state.QUALITY.shapes)
            name = self.text(fields.get("name"), f"The name of each {what}", longest=200)
            choice = self.text(fields.get("choice", ""), f"The choice for {quoted(name)}")
            if not entry_map.find(name):
                name = without_dice(name)
            if not choice and not entry_map.find(name) and entry_map.find(split_name(name)[0]):
                name, choice = split_name(name)
            if not choice and not entry_map.find(name) and self.flawed_ability(name):
                name, choice = "Flaw", name
            if other := not entry_map.find(name) and self.book.qualities.find(name):
                self.unknown(what, name, f"{other}, which belongs in the other list", given=choice)
            elif quality := self.entry(name, what, entry_map, given=choice):
                spec, more = quality.choice, play_state.QUALITY.among(self, fields)
                if spec and not choice and not entry_map.find(name):  # It was matched in a preview.
                    choice = split_name(name)[1]
                self.given_names[self._held] = more.get("given_name", "")
                self._held += 1
                yield Held(
                    quality,
                    self.choice(spec, choice) if spec and choice else choice,
                    Origin(more.get("origin", Origin.CREATION)),
                    penalties_removed=more.get("is_quelled", False),
                )

    def choice(self, spec: Choice, name: str) -> str:
        """The catalog's key for it. A name that matches nothing is noted and left out."""
        match spec.of:
            case "text":
                return name
            case "option":
                return self.option(spec, name)
            case "weapon":
                weapon = self.entry(name, "weapon", self.book.weapons)
                return weapon.slug if weapon else ""
        name = without_dice(name)
        if spec.of == "ability" and (ability := self.flawed_ability(name)):
            return ability
        try:
            found = find_test(self.book, name, spec.within)
        except Refusal as ambiguous:
            self.problems.append(Problem("choice", str(ambiguous), name, waivable=False))
            return ""
        if not found:
            among = self.book.abilities if spec.of == "ability" else self.book.specialties
            slugs = {self.book.test_name(slug): slug for slug in among}
            found = slugs.get(self.unknown(spec.of, name, nearest_test(self.book, name), slugs))
        return found or ""

    def flawed_ability(self, name: str) -> str:
        """A Flaw is often written by its own name: Clumsy, for Agility."""
        named = {fold(each.flaw): slug for slug, each in self.book.abilities.items() if each.flaw}
        return named.get(fold(name), "")

    def option(self, spec: Choice, name: str) -> str:
        """`Blind` is Blindness and `Forest` is Forests."""
        begun = [each for each in spec.options if fold(each).startswith(fold(name))]
        if len(begun) == 1 and len(fold(name)) > 2:
            return begun[0]
        return self.word(name, "choice", spec.options)

    def possessions(self, fields: Mapping[str, Any]) -> Iterator[Possession]:
        suits = self.items(fields.get("armor"), '"armor"')
        if len(suits) > 1:
            raise Unreadable('"armor" is the one suit that is worn, not several.')
        for name in suits:
            if armor := self.entry(name, "armor", self.book.armor):
                yield Possession(armor.name, armor, place=Place.READY)
        for name in self.items(fields.get("weapons"), '"weapons"'):
            name = self.text(name, "The name of each weapon")
            name = name if self.book.weapons.find(name) else without_use(name)
            if weapon := self.entry(name, "weapon", self.book.weapons):
                yield Possession(weapon.name, weapon)
