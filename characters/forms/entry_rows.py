"""The rows of the lists with which an existing character is entered."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any

from campaigns.forms.rows import Number, Row, choice_field, words_field
from campaigns.problems import Refusal
from characters.entry import Thing
from rules.entered import MOST_TYPED, reading
from rules.entries import EntryMap
from rules.sifrp.catalog.goods import Gear, Good
from rules.sifrp.catalog.qualities import Quality
from rules.sifrp.character import growth
from rules.sifrp.character.choices import LONGEST_CHOICE
from rules.sifrp.character.sheet import HIGHEST_RANK, Sheet
from rules.sifrp.files.character import CharacterReader
from rules.sifrp.files.naming import split_name
from rules.sifrp.rulebook import Rulebook

COMMON = "common"


class Catalog:
    """What the rows look names up in. A secret entry is neither suggested nor found."""

    def __init__(self, book: Rulebook) -> None:
        known: dict[str, Any] = {
            kind: EntryMap(each for each in getattr(book, kind).values() if not each.is_secret)
            for kind in ("qualities", "weapons", "armor", "gear")
        }
        self.book = replace(book, **known)

    @cached_property
    def goods(self) -> EntryMap[Good]:
        """By key, since a weapon and a piece of gear may share a slug."""
        return EntryMap(each.model_copy(update={"slug": k}) for k, each in self.book.goods.items())

    @cached_property
    def arms(self) -> EntryMap[Good]:
        every = self.goods.values()
        return EntryMap(each for each in every if not (isinstance(each, Gear) or each.is_hidden))

    @cached_property
    def qualities(self) -> dict[str, EntryMap[Quality]]:
        entry_maps = {"benefit": self.book.benefits, "drawback": self.book.drawbacks}
        return {
            what: EntryMap(each for each in entry_map.values() if not each.is_hidden)
            for what, entry_map in entry_maps.items()
        }

    def good(self, name: str) -> tuple[Good | None, str]:
        """With its make, if the name begins with one: `Superior Longsword`."""
        if good := self.goods.find(name):
            return good, COMMON
        words = name.split()
        for length in (1, 2):
            make = self.book.makes.find(" ".join(words[:length]))
            if make and (good := self.arms.find(" ".join(words[length:]))):
                return good, make.slug
        return None, COMMON


class BenefitRow(Row):
    second_line = ("choice",)
    what = "benefit"

    def add_fields(self) -> None:
        self.fields["name"] = words_field(self.what.title(), 200, required=True, among=self.what)
        self.fields["choice"] = words_field("Choice")

    def read(self, given: Mapping[str, Any]) -> tuple[str, str]:
        catalog: Catalog = self.listing.of
        reader, entry_map = CharacterReader(catalog.book), catalog.qualities[self.what]
        name, choice = given["name"], given["choice"]
        if found := catalog.book.qualities.find(name):
            found.check_on_offer()
        elif choice and entry_map.find(split_name(name)[0]):
            raise Refusal("Enter only the name here. The choice goes in the box below.")
        with reading():
            held = list(reader.qualities([dict(given)], self.what, entry_map))
        if not held:
            raise Refusal(reader.problems[0].message)
        quality, choice = held[0].quality, held[0].choice
        if len(choice) > LONGEST_CHOICE:
            raise Refusal(f"A choice can be at most {LONGEST_CHOICE} characters.")
        if reader.problems:
            self.add_error("choice" if given["choice"] else "name", reader.problems[0].message)
        elif choice and not quality.choice:
            self.add_error(
                "choice" if given["choice"] else "name",
                f"{quality} has nothing to choose. Enter only its name.",
            )
        elif not choice and quality.choice and quality.choice.default is None:
            self.add_error("choice", f"{quality} needs a choice: {quality.choice.prompt.lower()}.")
        return quality.slug, choice


class DrawbackRow(BenefitRow):
    what = "drawback"


class LanguageRow(Row):
    def add_fields(self) -> None:
        self.fields["name"] = words_field("Language", required=True)
        self.fields["rank"] = Number("Rank", HIGHEST_RANK, least=1, unit="D", required=True)

    def read(self, given: Mapping[str, Any]) -> tuple[str, int]:
        book = self.listing.of.book
        return growth.tongue(Sheet(book, book.ages["adult"]), given["name"]), given["rank"]


class GearRow(Row):
    """Whatever the catalog lacks is kept as typed."""

    def add_fields(self) -> None:
        self.fields["name"] = words_field("Anything else", required=True, among="gear")
        self.fields["quantity"] = Number("How many", MOST_TYPED, 1, least=1)

    def read(self, given: Mapping[str, Any]) -> Thing:
        good, make = self.listing.of.good(given["name"])
        name, key = (good.name, good.slug) if good else (given["name"], "")
        return Thing(name=name, good=key, make=make, quantity=given["quantity"])


class ArmsRow(Row):
    """A mistyped weapon must not pass for loot, so these come from the catalog."""

    second_line = ("make",)

    def add_fields(self) -> None:
        makes = self.listing.of.book.makes
        others = {slug: str(each) for slug, each in makes.items() if slug != COMMON}
        self.fields["name"] = words_field("Weapon or armor", required=True, among="arms")
        self.fields["quantity"] = Number("How many", MOST_TYPED, 1, least=1)
        self.fields["make"] = choice_field("Make", {"": str(makes[COMMON])} | others)

    def read(self, given: Mapping[str, Any]) -> Thing:
        catalog: Catalog = self.listing.of
        good, make = catalog.good(given["name"])
        if not good:
            raise Refusal(
                f"There is no weapon or armor called “{given['name']}”. The nearest is "
                f"{catalog.arms.nearest(given['name'])}. Anything else goes under Other gear."
            )
        if make != COMMON and given["make"] not in ("", make):
            self.add_error(
                "make", f"The name says {catalog.book.makes[make]}. Change the name or the make."
            )
        make = given["make"] or make
        return Thing(name=good.name, good=good.slug, make=make, quantity=given["quantity"])


class ConceptRow(Row):
    def add_fields(self) -> None:
        part = self.listing.of
        self.fields["text"] = words_field("In your own words", 200, required=True, among=part)

    def read(self, given: Mapping[str, Any]) -> Any:
        return given["text"]
