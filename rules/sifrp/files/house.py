"""The `seneschal.house` format."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from campaigns.problems import Problem
from rules.entries import EntryMap
from rules.family_files.listed import ListedFamily
from rules.family_files.reading import FAMILY, read_family
from rules.files.documents import LONGEST_LIST, Unreadable, Verdict, quoted
from rules.files.reader import Reader
from rules.files.shapes import COMMON, POINTS
from rules.names import fold, nearest
from rules.sifrp.catalog.holdings import Buildable, Kind
from rules.sifrp.catalog.houses import Realm
from rules.sifrp.files import play_state
from rules.sifrp.files.custom import CATALOG, read_custom
from rules.sifrp.files.naming import split_name
from rules.sifrp.house_rules.adding import Custom
from rules.sifrp.houses import building, checks
from rules.sifrp.houses.estate import Estate, Holding, Unit
from rules.sifrp.houses.fortunes import flat_modifier
from rules.sifrp.houses.founding import Founding
from rules.sifrp.houses.questions import Notes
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
    reader = HouseReader(book)
    reader.read(document)
    estate = reader.estate
    derived = {
        "invested": {slug: estate.invested(slug) for slug in building.investable(book)},
        "fortunes_modifier": flat_modifier(estate),
        "max_status": estate.highest_status,
    }
    approvals = [*checks.callouts(estate), *reader.family.doubts]
    return Verdict(estate.name, derived, reader.problems + checks.problems(estate), approvals)


class HouseReader(Reader):
    def __init__(self, book: Rulebook) -> None:
        super().__init__()
        self.book = book
        self.estate = Estate(book, "", None, {})
        self.custom: list[Custom] = []
        self.more: dict[str, Any] = {}  # What the file says beyond the rules' own estate.
        self.details: dict[str, dict[str, Any]] = {}  # Likewise of each holding, by its key.
        self.detail = play_state.of_a_holding(book)
        self.family = ListedFamily()

    def read(self, document: Mapping[str, Any]) -> None:
        own = play_state.of_a_house(self.book)
        more = (*own.shapes, *CATALOG.shapes, *COMMON.shapes)
        fields = self.fields(document, "the file", *KEYS, *more, *FAMILY.shapes)
        name, _ = self.header(fields)
        self.book, self.custom = read_custom(self, fields, self.book)
        self.detail = play_state.of_a_holding(self.book)
        self.more = own.among(self, fields) | COMMON.among(self, fields)
        in_line = [each["name"] for each in self.more.get("succession", ())]
        self.family = read_family(self, fields, named=in_line)
        self.check_story()
        realm, resources = self.realm(fields.get("realm", "")), fields.get("resources")
        self.estate = Estate(self.book, name, realm, self.resources(resources))
        for kind in ("stronghold", "heir"):
            self.listed(fields, kind)
        for each in self.items(fields.get("banners"), '"banners"'):
            name, _, given = self.named(each, "banner")
            self.hold(self.book.holdings["banner"], given | {"called": name})
        for place, each in enumerate(self.items(fields.get("domains"), '"domains"'), 1):
            self.domain(each, place)
        for place, each in enumerate(self.items(fields.get("units"), '"units"'), 1):
            self.unit(each, place)

    def check_story(self) -> None:
        """Checks that its founding can be shown."""
        founding = Founding(self.book, Notes(**self.more.get("founding", {})))
        try:
            for question in founding.questions.values():
                if not question.is_open:
                    _ = question.line, question.faces
        except (LookupError, ValueError):
            raise Unreadable('The "founding" is not as Seneschal wrote it. Remove it.') from None

    def realm(self, given: Any) -> Realm | None:
        name, realms = self.text(given, '"realm"'), self.book.realms
        if not name or fold(name) == fold(OWN_REALM):
            return None
        if not (found := realms.find(name)):
            own = f"{realms.nearest(name)}; for a realm of your own, write {quoted(OWN_REALM)}"
            found = realms.find(self.unknown("realm", name, own, realms.names()))
        return found

    def resources(self, given: Any) -> dict[str, int]:
        scores: dict[str, int] = {}
        for name, value in self.pairs(given, '"resources"'):
            if resource := self.entry(name, "resource", self.book.resources):
                score = POINTS.read(self, value, resource.name)
                if (first := scores.setdefault(resource.slug, score)) != score:
                    raise Unreadable(f"{resource} is given as both {first} and {score}. Keep one.")
        return dict.fromkeys(self.book.resources, 0) | scores

    def domain(self, given: Any, place: int) -> None:
        written = {"terrain": given} if isinstance(given, str) else given
        key = f"domain {place}"
        fields = self.fields(written, key, "terrain", "features", "holdings", *self.detail.shapes)
        if "terrain" not in fields:
            self.lacking(f"Domain {place} needs a terrain.")
        elif terrain := self.holding(self.text(fields["terrain"], '"terrain"'), "domain"):
            self.hold(terrain, fields, key=key, name=f"Domain {place} ({terrain})")
        for kind in ("feature", "wealth"):
            self.listed(fields, kind, key)

    def unit(self, given: Any, place: int) -> None:
        book = self.book
        fields = self.fields(given, f"unit {place}", "training", "types", *self.detail.shapes)
        names = self.items(fields.get("types"), '"types"')
        if "training" not in fields or not names:
            self.lacking(f"Unit {place} needs a training and at least one type.")
        found = [self.entry(name, "unit type", book.unit_types) for name in names]
        types = tuple(each for each in found if each)
        if "training" not in fields:
            return
        if level := self.entry(fields["training"], "training", book.trainings):
            self.hold(book.holdings["unit"], fields, unit=Unit(level, types))

    def listed(self, fields: Mapping[str, Any], kind: Kind, domain: str = "") -> None:
        what, key = KINDS[kind]
        for each in self.items(fields.get(key), quoted(key)):
            name, choice, given = self.named(each, what, "choice")
            holdings = self.book.holdings
            if not choice and not holdings.find(name) and holdings.find(split_name(name)[0]):
                name, choice = split_name(name)
            if entry := self.holding(name, kind):
                self.hold(entry, given, domain=domain, choice=self.choice(entry, choice))

    def named(self, given: Any, what: str, *more: str) -> tuple[str, str, dict[str, Any]]:
        """A name and any choice, from `"Mine"` or `{"name": "Artisan", "choice": "Weapons"}`."""
        written = given if isinstance(given, dict) else {"name": given}
        fields = self.fields(written, f"each {what}", "name", *more, *self.detail.shapes)
        name = self.text(fields.get("name"), f"The name of each {what}")
        return name, self.text(fields.get("choice", ""), f"The choice for {quoted(name)}"), fields

    def holding(self, name: str, kind: Kind) -> Buildable | None:
        what, other = KINDS[kind][0], self.book.holdings.find(name)
        if other and other.kind != kind and other.kind in KINDS:
            self.unknown(what, name, f"{other}, which belongs under {quoted(KINDS[other.kind][1])}")
            return None
        entry_map = EntryMap(each for each in self.book.holdings.values() if each.kind == kind)
        return self.entry(name, what, entry_map)

    def choice(self, entry: Buildable, name: str) -> str:
        """A choice also goes by the words around it: `House Fortunes` is Fortunes."""
        if not (name and entry.choices):
            return name
        known = {fold(each): each for each in entry.choices}
        words = {fold(word).removesuffix("s") for word in (name, *name.split())}
        meant = [each for key, each in known.items() if key.removesuffix("s") in words]
        if len(meant) == 1 and not words & {"no", "not", "without"}:
            return meant[0]
        return self.unknown(f"choice for {entry}", name, nearest(name, known), entry.choices)

    def hold(self, entry: Buildable, fields: Mapping[str, Any], key: str = "", **more: Any) -> None:
        held = self.estate.holdings
        if len(held) == LONGEST_LIST:
            raise Unreadable(f"The house has more than {LONGEST_LIST} holdings.")
        key, detail = key or str(len(held)), self.detail.among(self, fields)
        months, done = detail.get("months", 0), detail.get("months_done", 0)
        if done > months:
            raise Unreadable(f'{entry} has more "months_done" than "months".')
        if "called" in detail:
            more["name"] = detail["called"]
        if unit := more.get("unit"):
            is_upgraded = detail.get("is_upgraded", False)
            more["unit"] = replace(unit, ranks=detail.get("ranks", {}), is_upgraded=is_upgraded)
        if done < months:
            more |= {
                "is_finished": False,
                "former": self.book.holdings.get(detail.get("former", "")),
            }
        price = detail.get("invested", building.price(self.estate, entry, more.get("unit")))
        holding, self.details[key] = Holding(entry, price, key, **more), detail
        self.estate = replace(self.estate, holdings=(*held, holding))

    def lacking(self, message: str) -> None:
        self.problems.append(Problem("choice", message, waivable=False))
