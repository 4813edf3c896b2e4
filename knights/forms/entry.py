"""The page that brings a knight or a lady in."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from campaigns.forms import Line
from campaigns.forms.entry import EntryForm, numbered, pile, piled, rated, refuse_unread, things
from campaigns.models import Request
from campaigns.problems import Refusal
from knights.ledger import PENCE_IN_A_POUND
from knights.models import Belonging
from knights.services.entry import ORIGINS, KnightEntry, Owned, bring_in_knight
from rules.entered import MOST_POINTS, check_quantity, reading
from rules.pendragon.files import LARGEST_NUMBER, USUAL_ATTRIBUTE, KnightReader
from rules.pendragon.sheet import PAIR
from rules.store import pendragon

LISTS = {
    "armor": ("Armor", "With its protection: Chain mail 10"),
    "shield": ("Shield", "With its protection: Shield 6"),
    "horse": ("Horses", "With any dice of damage: Charger 6, Rouncy"),
    "gear": ("Other gear", "Such as: Sword, Spear ×2"),
    "squire": ("Squires", "By name"),
    "spouse": ("Spouse", "By name"),
    "child": ("Children", "With the year of birth: Owain 487"),
}
NUMBERED = ("armor", "shield", "horse", "child")
NOT_GIVEN = -1


class KnightEntryForm(EntryForm):
    def add_fields(self) -> None:
        book = self.book = pendragon(self.seat.campaign)
        self.add_player()
        shelves: tuple[Mapping[str, Any], ...] = (
            book.roles,
            book.cultures,
            book.religions,
            book.regions,
        )
        for part, shelf in zip(ORIGINS, shelves, strict=True):
            self.add_choice(part, part.title(), shelf, KnightEntry.model_fields[part].default)
        self.fields["gender"] = Line(label="Gender", max_length=40, required=False)
        excluded = {each.excludes for each in book.ideals.values()}
        rivals = {k: each for k, each in book.ideals.items() if each.excludes or k in excluded}
        self.add_choice("pick", "Ideal, if two clash", {"": "No preference", **rivals})
        for slug, attribute in book.attributes.items():
            self.add_number(slug, attribute.name, LARGEST_NUMBER, USUAL_ATTRIBUTE)
        for slug, side in book.sides.items():
            self.add_number(f"trait-{slug}", side.name, LARGEST_NUMBER, NOT_GIVEN)
            self.fields[f"trait-{slug}"].widget.attrs["placeholder"] = ""
        for slug, skill in book.skills.items():
            self.add_number(f"skill-{slug}", skill.name, LARGEST_NUMBER)
        self.add_list("passions", "Passions", "With their values: Honor 15, Hate (Saxons) 12")
        self.add_number("age", "Age", LARGEST_NUMBER, KnightEntry.model_fields["age"].default)
        for key in ("glory", "pounds", "pence"):
            self.add_number(key, key.title(), MOST_POINTS)
        self.add_number("bonus_points", "Bonus points to spend", LARGEST_NUMBER)
        self.add_list("wounds", "Wounds", "What is left of each: 5, 3")
        for kind, (label, hint) in LISTS.items():
            self.add_list(kind, label, hint)

    def parts(self) -> dict[str, Any]:
        return {
            "who": self.group(("player", *ORIGINS, "gender", "pick")),
            "attributes": self.group(self.book.attributes),
            "traits": self.group(f"trait-{slug}" for slug in self.book.sides),
            "skills": self.group(f"skill-{slug}" for slug in self.book.skills),
            "today": self.group(("age", "glory", "pounds", "pence", "bonus_points")),
            "lists": self.group(("passions", "wounds", *LISTS)),
        }

    def send(self, given: Mapping[str, Any]) -> Request:
        book, reader = self.book, KnightReader(self.book)
        sides = {side.name: given[f"trait-{slug}"] for slug, side in book.sides.items()}
        with reading():
            traits = reader.traits({name: n for name, n in sides.items() if n != NOT_GIVEN})
            passions = reader.passions(dict(rated(given["passions"], "Honor 15")))
        refuse_unread(reader.problems)
        wounds = re.findall(r"[^\s,;]+", given["wounds"])
        if not all(re.fullmatch("[0-9]{1,3}", each) for each in wounds):
            raise Refusal("Wounds: Give a number for each, as in 5, 3.")
        entry = KnightEntry(
            **{key: given[key] for key in ("name", "gender", *ORIGINS, "age", "glory")},
            bonus_points=given["bonus_points"],
            attributes={slug: given[slug] for slug in book.attributes},
            traits=traits,
            skills={slug: n for slug in book.skills if (n := given[f"skill-{slug}"])},
            passions=passions,
            picks=(given["pick"],) if given["pick"] else (),
            money=given["pounds"] * PENCE_IN_A_POUND + given["pence"],
            wounds=tuple(map(int, wounds)),
            belongings=tuple(_owned(given)),
        )
        return bring_in_knight(entry, self.player(given), correcting=self.subject, by=self.seat)

    def shown(self, entered: Mapping[str, Any]) -> dict[str, Any]:
        entry = KnightEntry.model_validate(entered)
        shown = {**entered, **entry.attributes, "pick": next(iter(entry.picks), "")}
        shown |= {f"skill-{slug}": n for slug, n in entry.skills.items()}
        for slug, left in entry.traits.items():
            side = slug if left >= 0 else self.book.sides[slug].opposite
            shown[f"trait-{side}"] = left if left >= 0 else PAIR - left
        shown["passions"] = "\n".join(f"{name} {n}" for name, n in entry.passions.items())
        shown["wounds"] = ", ".join(map(str, entry.wounds))
        shown["pounds"], shown["pence"] = divmod(entry.money, PENCE_IN_A_POUND)
        for kind in LISTS:
            shown[kind] = "\n".join(
                pile(f"{each.name} {each.number or ''}".strip(), each.quantity)
                for each in entry.belongings
                if each.kind == kind
            )
        return shown


def _owned(given: Mapping[str, Any]) -> Iterator[Owned]:
    for kind in LISTS:
        for written, quantity in map(piled, things(given[kind])):
            check_quantity(quantity)
            bare = written.removesuffix("d6") if kind == "horse" else written
            name, number = numbered(bare) if kind in NUMBERED else (written, None)
            if number is None and kind in ("armor", "shield"):
                raise Refusal(f"“{name}” needs its protection after it, as in Chain mail 10.")
            yield Owned(kind=Belonging.Kind(kind), name=name, quantity=quantity, number=number)
