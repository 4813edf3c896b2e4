"""The form that enters an existing knight or lady."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from campaigns.forms.entry import EntryForm
from campaigns.forms.rows import Listing, Number, Row, Suggestion, choice_field, words_field
from campaigns.models import Request
from knights.forms import entry_rows as rows
from knights.services.creation.builder import ORIGINS
from knights.services.creation.entry import KnightEntry, enter_existing_knight
from rules.entered import MOST_POINTS
from rules.entries import Entry, EntryMap
from rules.pendragon import stats
from rules.pendragon.files import LARGEST_NUMBER, KnightReader
from rules.pendragon.sheet import PAIR, USUAL_ATTRIBUTE
from rules.pendragon.winter.economy import PENCE_IN_A_POUND
from rules.store import pendragon

BELONGINGS: dict[str, tuple[str, type[Row]]] = {
    "armor": ("Armor", rows.ArmorRow),
    "shield": ("Shield", rows.ArmorRow),
    "horse": ("Horses", rows.HorseRow),
    "gear": ("Other gear", rows.GearRow),
    "squire": ("Squires", rows.PersonRow),
    "spouse": ("Spouse", rows.RelativeRow),
    "child": ("Children", rows.RelativeRow),
}


class KnightEntryForm(EntryForm):
    def add_fields(self) -> None:
        book = self.book = pendragon(self.seat.campaign)
        self.add_player()
        usual = KnightEntry.model_fields
        self.add_choice("role", "Role", book.roles, usual["role"].default)
        self.add_choice("culture", "Culture", book.cultures, usual["culture"].default)
        # Many sheets say only "Christian", and each religion has its own virtues and bonus.
        religions = {"": "Choose…", **book.religions}
        self.fields["religion"] = choice_field("Religion", religions, required=True)
        self.add_choice("homeland", "Homeland", book.regions, usual["homeland"].default)
        self.fields["gender"] = words_field("Gender", 40)
        excluded = {each.excludes for each in book.ideals.values()}
        rivals = {k: each for k, each in book.ideals.items() if each.excludes or k in excluded}
        self.add_choice("pick", "Preferred ideal", {"": "No preference", **rivals})
        for slug, attribute in book.attributes.items():
            self.add_number(slug, attribute.name, LARGEST_NUMBER, USUAL_ATTRIBUTE)
        for slug, side in book.sides.items():
            self.fields[f"trait-{slug}"] = Number(side.name, LARGEST_NUMBER)
        for slug, skill in book.skills.items():
            self.add_number(f"skill-{slug}", skill.name, LARGEST_NUMBER)
        self.add_number("age", "Age", LARGEST_NUMBER, usual["age"].default)
        for key in ("glory", "pounds", "pence"):
            self.add_number(key, key.title(), MOST_POINTS)
        self.add_number("bonus_points", "Bonus points to spend", LARGEST_NUMBER)

    def add_lists(self) -> None:
        book, pair = self.book, ("trait", "target")
        self.add_list("passions", Listing("Passions", rows.PassionRow, book, once=("name",)))
        self.add_list(
            "directed", Listing("Directed traits", rows.DirectedTraitRow, book, once=pair)
        )
        self.add_list("checks", Listing("Experience checks this year", rows.CheckRow))
        self.add_list("features", Listing("Distinctive features", rows.FeatureRow, once=("text",)))
        self.add_list("wounds", Listing("Wounds", rows.WoundRow))
        for kind, (heading, row) in BELONGINGS.items():
            self.add_list(kind, Listing(heading, row, kind))

    def parts(self) -> dict[str, Any]:
        own = ("passions", "directed", "checks", "features", "wounds")
        return {
            "who": self.group(("player", *ORIGINS, "gender", "pick")),
            "attributes": self.group(self.book.attributes),
            "traits": self.group(f"trait-{slug}" for slug in self.book.sides),
            "skills": self.group(f"skill-{slug}" for slug in self.book.skills),
            "today": self.group(("age", "glory", "pounds", "pence", "bonus_points")),
            "own": [self.lists[name] for name in own],
            "belongings": [self.lists[kind] for kind in BELONGINGS],
        }

    def suggestions(self) -> dict[str, list[Suggestion]]:
        return {
            "passions": [Suggestion(each.name) for each in self.book.passions.values()],
            "checks": [Suggestion(each.name) for each in self._checkable([]).values()],
        }

    def clean(self) -> None:
        self._read_traits()
        self._read_checks()

    def _read_traits(self) -> None:
        reader, given = KnightReader(self.book), self.cleaned_data
        sides = {side.name: given.get(f"trait-{slug}") for slug, side in self.book.sides.items()}
        given["traits"] = reader.traits({name: n for name, n in sides.items() if n is not None})
        for each in reader.problems:
            self.add_error(f"trait-{each.about}", each.message)

    def _read_checks(self) -> None:
        rated = self.lists["passions"].filled
        passions = [row.cleaned_data["name"] for row in rated if "name" not in row.errors]
        entry_map, keys = self._checkable(passions), []
        for row in self.lists["checks"].filled:
            if not row.is_valid():
                continue
            # Sheets say Play (Harp) and Read (Latin).
            bare = entry_map.find(row.value.partition("(")[0])
            if found := entry_map.find(row.value) or (bare and "skill:" in bare.slug and bare):
                keys.append(found.slug)
            else:
                said = f"This sheet has no trait, skill or passion called “{row.value}”."
                row.add_error("name", f"{said} The nearest is {entry_map.nearest(row.value)}.")
        self.cleaned_data["checks"] = keys

    def _checkable(self, passions: list[str]) -> EntryMap[Entry]:
        """By the key that a check has."""
        book = self.book
        named: dict[str, tuple[str, object]] = {
            **{f"trait:{k}": (each.name, book.traits.get(k)) for k, each in book.sides.items()},
            **{f"skill:{k}": (each.name, each) for k, each in book.skills.items()},
            **{f"passion:{name}": (name, book.passions.find(name)) for name in passions},
        }
        return EntryMap(
            Entry(slug=key, name=name, aliases=getattr(entry, "aliases", ()))
            for key, (name, entry) in named.items()
        )

    def send(self) -> Request:
        book, given = self.book, self.cleaned_data
        as_given = ("name", "gender", *ORIGINS, "age", "glory", "bonus_points", "traits")
        entry = KnightEntry(
            **{key: given[key] for key in as_given},
            attributes={slug: given[slug] for slug in book.attributes},
            skills={slug: n for slug in book.skills if (n := given[f"skill-{slug}"])},
            passions=dict(self.values("passions")),
            directed_traits=tuple(self.values("directed")),
            features=self.values("features"),
            picks=(given["pick"],) if given["pick"] else (),
            money=given["pounds"] * PENCE_IN_A_POUND + given["pence"],
            wounds=tuple(self.values("wounds")),
            belongings=tuple(each for kind in BELONGINGS for each in self.values(kind)),
        )
        sheet = entry.sheet(book)
        checks = (
            getattr(stats.stat_or_specialty(sheet, key), "key", key) for key in given["checks"]
        )
        entry = entry.model_copy(update={"checks": list(dict.fromkeys(checks))})
        return enter_existing_knight(
            entry, self.player, is_hidden=self.starts_hidden, correcting=self.subject, by=self.seat
        )

    def shown(self, entered: Mapping[str, Any]) -> dict[str, Any]:
        entry, book = KnightEntry.model_validate(entered), self.book
        shown = {**entered, **entry.attributes, "pick": next(iter(entry.picks), "")}
        shown |= {f"skill-{slug}": n for slug, n in entry.skills.items()}
        for slug, left in entry.traits.items():
            side = slug if left >= 0 else book.sides[slug].opposite
            shown[f"trait-{side}"] = left if left >= 0 else PAIR - left
        shown["pounds"], shown["pence"] = divmod(entry.money, PENCE_IN_A_POUND)
        shown["passions"] = [{"name": name, "value": n} for name, n in entry.passions.items()]
        shown["directed"] = [asdict(each) for each in entry.directed_traits]
        shown["checks"] = [{"name": stats.name_of(key, book)} for key in entry.checks]
        shown["features"] = [{"text": each} for each in entry.features]
        shown["wounds"] = [{"left": each} for each in entry.wounds]
        for kind in BELONGINGS:
            shown[kind] = [
                each.model_dump(exclude_defaults=True)
                for each in entry.belongings
                if each.kind == kind
            ]
        return shown
