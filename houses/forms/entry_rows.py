"""The rows of the lists with which an existing house is entered."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar

from campaigns.forms.rows import Listing, Number, Row, choice_field, words_field
from campaigns.problems import Refusal
from houses.services.entry import Held
from rules.entries import Entry
from rules.files.documents import LONGEST_LIST
from rules.sifrp.rulebook import Rulebook


class Catalog:
    """What the rows offer: whatever no house rule hides, and whatever was entered before."""

    def __init__(self, book: Rulebook, entered: Iterable[Held]) -> None:
        self.book = book
        every = [each for held in entered for each in (held, *held.contents)]
        self.kept = {slug for each in every for slug in (each.slug, each.training, *each.types)}

    def offered(self, entry_map: Mapping[str, Entry]) -> dict[str, str]:
        return {
            k: each.name for k, each in entry_map.items() if not each.is_hidden or k in self.kept
        }

    def holdings(self, kind: str) -> dict[str, str]:
        """One that takes a choice is offered once for each."""
        entry_map = self.book.holdings
        found: dict[str, str] = {}
        for slug, name in self.offered(entry_map).items():
            if entry_map[slug].kind == kind:
                chosen = {f"{slug}={each}": f"{name} ({each})" for each in entry_map[slug].choices}
                found |= chosen or {slug: name}
        return found


def shown(held: Held) -> dict[str, Any]:
    """As any of these rows would have it."""
    return {
        "holding": f"{held.slug}={held.choice}" if held.choice else held.slug,
        "name": held.name,
        "training": held.training,
        "types": [{"type": slug} for slug in held.types],
        "contents": [shown(each) for each in held.contents],
    }


class HoldingRow(Row):
    label: ClassVar[str]

    def options(self, catalog: Catalog) -> Mapping[str, Any]:
        raise NotImplementedError

    def add_fields(self) -> None:
        options = {"": f"{self.label}…", **self.options(self.listing.of)}
        self.fields["holding"] = choice_field(self.label, options, required=True)
        self.fields["name"] = words_field("Name")

    def read(self, given: Mapping[str, Any]) -> Any:
        slug, _, choice = given["holding"].partition("=")
        return Held(slug=slug, choice=choice, name=given["name"])


class StrongholdRow(HoldingRow):
    label = "Kind"

    def options(self, catalog: Catalog) -> Mapping[str, Any]:
        return catalog.holdings("stronghold")


class HeirRow(HoldingRow):
    def add_fields(self) -> None:
        places = {"": "Next in line", **self.listing.of.holdings("heir")}
        self.fields["name"] = words_field("Name")
        self.fields["holding"] = choice_field("Place in line", places)


class ContentRow(HoldingRow):
    label = "Feature"

    def options(self, catalog: Catalog) -> Mapping[str, Any]:
        return {
            "Features": catalog.holdings("feature"),
            "Wealth holdings": catalog.holdings("wealth"),
        }


class DomainRow(HoldingRow):
    label = "Terrain"

    def options(self, catalog: Catalog) -> Mapping[str, Any]:
        return catalog.holdings("domain")

    def add_fields(self) -> None:
        super().add_fields()
        heading = "Features and Wealth holdings"
        self.add_list("contents", Listing(heading, ContentRow, self.listing.of))

    def read(self, given: Mapping[str, Any]) -> Any:
        return super().read(given).model_copy(update={"contents": tuple(self.values("contents"))})


class TypeRow(Row):
    def add_fields(self) -> None:
        catalog: Catalog = self.listing.of
        types = {"": "Type…", **catalog.offered(catalog.book.unit_types)}
        self.fields["type"] = choice_field("Type", types, required=True)

    def read(self, given: Mapping[str, Any]) -> Any:
        return given["type"]


class UnitRow(HoldingRow):
    def add_fields(self) -> None:
        catalog: Catalog = self.listing.of
        trainings = {"": "Training…", **catalog.offered(catalog.book.trainings)}
        self.fields["training"] = choice_field("Training", trainings, required=True)
        self.fields["name"] = words_field("Name")
        self.fields["count"] = Number("How many", LONGEST_LIST, 1, least=1)
        self.add_list("types", Listing("Types", TypeRow, catalog, once=("type",)))

    def read(self, given: Mapping[str, Any]) -> Any:
        types = tuple(self.values("types"))
        if not self.lists["types"].filled:
            raise Refusal("A unit needs at least one type. Choose it below.")
        unit = Held(slug="unit", name=given["name"], training=given["training"], types=types)
        return [unit] * given["count"]


class BannerRow(HoldingRow):
    def add_fields(self) -> None:
        self.fields["name"] = words_field("Name of the house", required=True)

    def read(self, given: Mapping[str, Any]) -> Any:
        return Held(slug="banner", name=given["name"])
