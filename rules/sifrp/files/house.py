"""The `seneschal.house` format."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from campaigns.problems import Problem
from rules.documents import LONGEST_LIST, Reader, Unreadable, Verdict, quoted
from rules.entries import Shelf
from rules.names import fold, nearest
from rules.sifrp.catalog.holdings import Buildable, Kind
from rules.sifrp.catalog.houses import Realm
from rules.sifrp.files.naming import split_name
from rules.sifrp.houses import building, checks
from rules.sifrp.houses.estate import HIGHEST_SCORE, Estate, Holding, Unit
from rules.sifrp.houses.fortunes import flat_modifier
from rules.sifrp.rulebook import Rulebook

FORMAT = "seneschal.house"
KEYS = (
    *("format", "version", "name", "stage", "realm", "resources"),
    *("strongholds", "heirs", "banners", "domains", "units"),
)
OWN_REALM = "Custom"
# Each kind of holding in words, and the key that it is listed under.
KINDS: dict[Kind, tuple[str, str]] = {
    "stronghold": ("stronghold", "strongholds"),
    "heir": ("heir", "heirs"),
    "domain": ("terrain", "terrain"),
    "feature": ("feature", "features"),
    "wealth": ("Wealth holding", "holdings"),
}


def validate(document: Mapping[str, Any], book: Rulebook) -> Verdict:
    estate, unknown = read_house(document, book)
    derived = {
        "invested": {slug: estate.invested(slug) for slug in building.investable(book)},
        "fortunes_modifier": flat_modifier(estate),
        "max_status": estate.highest_status,
    }
    return Verdict(estate.name, derived, unknown + checks.problems(estate), checks.callouts(estate))


def read_house(document: Mapping[str, Any], book: Rulebook) -> tuple[Estate, list[Problem]]:
    """The house as far as it could be matched, and whatever could not."""
    reader = HouseReader(book)
    reader.read(document)
    return reader.estate, reader.problems


class HouseReader(Reader):
    def __init__(self, book: Rulebook) -> None:
        super().__init__()
        self.book = book
        self.estate = Estate(book, "", None, {})

    def read(self, document: Mapping[str, Any]) -> None:
        fields = self.fields(document, "the file", *KEYS)
        name, _ = self.header(fields)
        realm, resources = self.realm(fields.get("realm", "")), fields.get("resources")
        self.estate = Estate(self.book, name, realm, self.resources(resources))
        for kind in ("stronghold", "heir"):
            self.listed(fields, kind)
        for each in self.items(fields.get("banners"), '"banners"'):
            self.hold(self.book.holdings["banner"], name=self.named(each, "banner")[0])
        for place, each in enumerate(self.items(fields.get("domains"), '"domains"'), 1):
            self.domain(each, place)
        for place, each in enumerate(self.items(fields.get("units"), '"units"'), 1):
            self.unit(each, place)

    def realm(self, given: Any) -> Realm | None:
        name, realms = self.text(given, '"realm"'), self.book.realms
        if not name or fold(name) == fold(OWN_REALM):
            return None
        if not (found := realms.find(name)):
            own = f"{realms.nearest(name)}; for a realm of your own, write {quoted(OWN_REALM)}"
            self.unknown("realm", name, own)
        return found

    def resources(self, given: Any) -> dict[str, int]:
        scores: dict[str, int] = {}
        for name, value in self.pairs(given, '"resources"'):
            if resource := self.entry(name, "resource", self.book.resources):
                score = self.number(value, resource.name, most=HIGHEST_SCORE)
                if (first := scores.setdefault(resource.slug, score)) != score:
                    raise Unreadable(f"{resource} is given as both {first} and {score}. Keep one.")
        return dict.fromkeys(self.book.resources, 0) | scores

    def domain(self, given: Any, place: int) -> None:
        written = {"terrain": given} if isinstance(given, str) else given
        fields = self.fields(written, f"domain {place}", "terrain", "features", "holdings")
        key = f"domain {place}"
        if "terrain" not in fields:
            self.lacking(f"Domain {place} needs a terrain.")
        elif terrain := self.holding(self.text(fields["terrain"], '"terrain"'), "domain"):
            self.hold(terrain, key=key, name=f"Domain {place} ({terrain})")
        for kind in ("feature", "wealth"):
            self.listed(fields, kind, key)

    def unit(self, given: Any, place: int) -> None:
        book, fields = self.book, self.fields(given, f"unit {place}", "training", "types")
        names = self.items(fields.get("types"), '"types"')
        if "training" not in fields or not names:
            self.lacking(f"Unit {place} needs a training and at least one type.")
        found = [self.entry(name, "unit type", book.unit_types) for name in names]
        types = tuple(each for each in found if each)
        if "training" in fields and (
            level := self.entry(fields["training"], "training", book.trainings)
        ):
            self.hold(book.holdings["unit"], unit=Unit(level, types))

    def listed(self, fields: Mapping[str, Any], kind: Kind, domain: str = "") -> None:
        what, key = KINDS[kind]
        for each in self.items(fields.get(key), quoted(key)):
            name, choice = self.named(each, what, "choice")
            holdings = self.book.holdings
            if not choice and not holdings.find(name) and holdings.find(split_name(name)[0]):
                name, choice = split_name(name)
            if entry := self.holding(name, kind):
                self.hold(entry, domain=domain, choice=self.choice(entry, choice))

    def named(self, given: Any, what: str, *more: str) -> tuple[str, str]:
        """A name and any choice, from `"Mine"` or `{"name": "Artisan", "choice": "Weapons"}`."""
        written = given if isinstance(given, dict) else {"name": given}
        fields = self.fields(written, f"each {what}", "name", *more)
        name = self.text(fields.get("name"), f"The name of each {what}")
        return name, self.text(fields.get("choice", ""), f"The choice for {quoted(name)}")

    def holding(self, name: str, kind: Kind) -> Buildable | None:
        what, other = KINDS[kind][0], self.book.holdings.find(name)
        if other and other.kind != kind and other.kind in KINDS:
            self.unknown(what, name, f"{other}, which belongs under {quoted(KINDS[other.kind][1])}")
            return None
        shelf = Shelf(each for each in self.book.holdings.values() if each.kind == kind)
        return self.entry(name, what, shelf)

    def choice(self, entry: Buildable, name: str) -> str:
        """A choice also goes by the words around it: `House Fortunes` is Fortunes."""
        if not (name and entry.choices):
            return name
        known = {fold(each): each for each in entry.choices}
        meant = [each for key, each in known.items() if key.removesuffix("s") in fold(name)]
        if len(meant) == 1:
            return meant[0]
        self.unknown(f"choice for {entry}", name, nearest(name, known))
        return ""

    def hold(self, entry: Buildable, key: str = "", **more: Any) -> None:
        held = self.estate.holdings
        if len(held) == LONGEST_LIST:
            raise Unreadable(f"The house has more than {LONGEST_LIST} holdings.")
        price = building.price(self.estate, entry, more.get("unit"))
        holding = Holding(entry, price, key or str(len(held)), **more)
        self.estate = replace(self.estate, holdings=(*held, holding))

    def lacking(self, message: str) -> None:
        self.problems.append(Problem("choice", message, waivable=False))
