"""The page that brings a house in."""

import re
from collections.abc import Mapping
from typing import Any

from django import forms

from campaigns.forms import Line
from campaigns.forms.entry import EntryForm, piled, refuse_unread, things
from campaigns.models import Request
from campaigns.problems import Refusal
from houses.services.entry import Held, HouseEntry, bring_in_house
from rules.entered import reading
from rules.entries import Shelf
from rules.sifrp.files.house import HouseReader
from rules.sifrp.files.naming import split_name
from rules.sifrp.houses.building import IN_A_DOMAIN
from rules.sifrp.houses.estate import HIGHEST_SCORE
from rules.store import rulebook

LISTS = {
    "stronghold": ("Strongholds", "With any name in brackets: Castle (Greywatch), Tower"),
    "heir": ("Heirs", "First, Second or Other, with any name in brackets: First (Edda)"),
    "domain": ("Domains", "One a line, the terrain first: Hills: Stream, Hamlet, Mine"),
    "unit": ("Units", "Training, then types: Veteran Infantry/Archers, Green Garrison ×2"),
    "banner": ("Banners", "By name: House Reed, House Marsh"),
}
MOST_ALIKE = 50


class HouseEntryForm(EntryForm):
    def add_fields(self) -> None:
        self.book = rulebook(self.seat.campaign)
        self.reader = HouseReader(self.book)
        self.add_choice("realm", "Realm", {"": "A realm of its own", **self.book.realms})
        self.fields["liege"] = Line(label="Liege", max_length=80, required=False)
        self.fields["motto"] = Line(label="Motto", max_length=120, required=False)
        self.fields["is_hidden"] = forms.BooleanField(required=False)
        for slug, resource in self.book.resources.items():
            self.add_number(slug, resource.name, HIGHEST_SCORE)
        for kind, (label, hint) in LISTS.items():
            self.add_list(kind, label, hint)

    def parts(self) -> dict[str, Any]:
        return {
            "who": self.group(("realm", "liege", "motto")),
            "resources": self.group(self.book.resources),
            "holdings": self.group(LISTS),
        }

    def send(self, given: Mapping[str, Any]) -> Request:
        with reading():
            holdings = [
                *(
                    self._held(each, kind, (kind,))
                    for kind in ("stronghold", "heir")
                    for each in _each(given[kind])
                ),
                *(self._domain(line) for line in given["domain"].splitlines() if things(line)),
                *map(self._unit, _each(given["unit"])),
                *(Held(slug="banner", name=name) for name in things(given["banner"])),
            ]
        refuse_unread(self.reader.problems)
        entry = HouseEntry(
            **{key: given[key] for key in ("name", "realm", "liege", "motto")},
            resources={slug: given[slug] for slug in self.book.resources},
            holdings=tuple(holdings),
        )
        return bring_in_house(
            entry, is_hidden=given["is_hidden"], correcting=self.subject, by=self.seat
        )

    def shown(self, entered: Mapping[str, Any]) -> dict[str, Any]:
        entry = HouseEntry.model_validate(entered)
        lists: dict[str, list[str]] = {kind: [] for kind in LISTS}
        for held in entry.holdings:
            if found := self.book.holdings.get(held.slug):
                lists[found.kind].append(self._written(held))
        return {**entered, **entry.resources} | {k: "\n".join(v) for k, v in lists.items()}

    def _held(self, written: str, what: str, kinds: tuple[str, ...]) -> Held:
        """What is in brackets is its choice, if it takes one, and otherwise its name."""
        shelf = Shelf(each for each in self.book.holdings.values() if each.kind in kinds)
        name, more = (written, "") if shelf.find(written) else split_name(written)
        if not (entry := self.reader.entry(name, what, shelf)):
            return Held(slug="")
        if entry.choices:
            return Held(slug=entry.slug, choice=self.reader.choice(entry, more))
        return Held(slug=entry.slug, name=more)

    def _domain(self, line: str) -> Held:
        terrain, *rest = _each(re.sub(r":(?![^()]*\))", ",", line)) or [line]
        contents = tuple(self._held(each, "feature or holding", IN_A_DOMAIN) for each in rest)
        return self._held(terrain, "terrain", ("domain",)).model_copy(update={"contents": contents})

    def _unit(self, written: str) -> Held:
        what, name = split_name(written)
        level, _, rest = what.partition(" ")
        training = self.reader.entry(level, "training", self.book.trainings)
        names = filter(str.strip, re.split(r"[/+&]| and ", rest))
        types = [self.reader.entry(each, "unit type", self.book.unit_types) for each in names]
        slugs = tuple(each.slug for each in types if each)
        return Held(slug="unit", name=name, training=training.slug if training else "", types=slugs)

    def _written(self, held: Held) -> str:
        book, more = self.book, held.choice or held.name
        if held.slug == "banner":
            return held.name or "Banner"
        what = str(book.holdings.get(held.slug, held.slug))
        if held.training:
            types = "/".join(str(book.unit_types[slug]) for slug in held.types)
            what = f"{book.trainings[held.training]} {types}"
        contents = ", ".join(map(self._written, held.contents))
        return what + (f" ({more})" if more else "") + (f": {contents}" if contents else "")


def _each(text: str) -> list[str]:
    piles = [piled(each) for each in things(text)]
    if any(not 1 <= count <= MOST_ALIKE for _, count in piles):
        raise Refusal(f"A holding can be listed from 1 to {MOST_ALIKE} times.")
    return [name for name, count in piles for _ in range(count)]
