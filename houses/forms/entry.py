"""The form that enters an existing house."""

from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import Any

from campaigns.forms.entry import EntryForm
from campaigns.forms.rows import Listing, words_field
from campaigns.models import Request
from houses.forms import entry_rows as rows
from houses.services.entry import Held, HouseEntry, enter_existing_house
from rules.sifrp.houses.estate import HIGHEST_SCORE
from rules.sifrp.houses.heirs import CUSTOMS
from rules.store import rulebook

LISTS: dict[str, tuple[str, type[rows.HoldingRow]]] = {
    "stronghold": ("Strongholds", rows.StrongholdRow),
    "heir": ("Heirs", rows.HeirRow),
    "domain": ("Domains", rows.DomainRow),
    "unit": ("Units", rows.UnitRow),
    "banner": ("Banner houses", rows.BannerRow),
}
IN_LINE = ("first-heir", "second-heir")
OTHER_HEIR = "other-heir"


class HouseEntryForm(EntryForm):
    is_shared = True

    def add_fields(self) -> None:
        self.book = rulebook(self.seat.campaign)
        self.add_choice("realm", "Realm", {"": "Another realm", **self.book.realms})
        customs = dict([("", "By local custom"), *CUSTOMS.items()])
        self.add_choice("inheritance", "Succession", customs)
        self.fields["liege"] = words_field("Liege")
        self.fields["motto"] = words_field("Motto", 120)
        for slug, resource in self.book.resources.items():
            self.add_number(slug, resource.name, HIGHEST_SCORE)

    def add_lists(self) -> None:
        entered = self.subject and self.subject.entry
        catalog = rows.Catalog(
            self.book, HouseEntry.model_validate(entered).holdings if entered else ()
        )
        for kind, (heading, row) in LISTS.items():
            self.add_list(kind, Listing(heading, row, catalog))

    def parts(self) -> dict[str, Any]:
        return {
            "who": self.group(("realm", "inheritance", "liege", "motto")),
            "resources": self.group(self.book.resources),
            "holdings": self.lists.values(),
        }

    def send(self) -> Request:
        given = self.cleaned_data
        entry = HouseEntry(
            **{key: given[key] for key in ("name", "realm", "inheritance", "liege", "motto")},
            resources={slug: given[slug] for slug in self.book.resources},
            holdings=(
                *self.values("stronghold"),
                *self._heirs(),
                *self.values("domain"),
                *(each for alike in self.values("unit") for each in alike),
                *self.values("banner"),
            ),
        )
        return enter_existing_house(
            entry, is_hidden=self.starts_hidden, correcting=self.subject, by=self.seat
        )

    def _heirs(self) -> Iterator[Held]:
        """One with no place takes the first that is free."""
        heirs: list[Held] = self.values("heir")
        free = (slug for slug in IN_LINE if all(each.slug != slug for each in heirs))
        for each in heirs:
            yield each.model_copy(update={"slug": each.slug or next(free, OTHER_HEIR)})

    def shown(self, entered: Mapping[str, Any]) -> dict[str, Any]:
        entry = HouseEntry.model_validate(entered)
        lists: dict[str, list[dict[str, Any]]] = {kind: [] for kind in LISTS}
        for held, alike in groupby(entry.holdings):
            found, count = self.book.holdings.get(held.slug), len(list(alike))
            row, kind = rows.shown(held), found.kind if found else "stronghold"
            lists[kind] += [row | {"count": count}] if kind == "unit" else [row] * count
        return {**entered, **entry.resources, **lists}
