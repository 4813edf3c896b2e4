"""The Narrator's forms for foes and horses."""

from typing import Any

from django import forms

from campaigns.forms import LONGEST_REASON, Line
from knights.forms.table_base import NamedForm, number, one_of, yes_or_no
from rules.pendragon import catalog
from rules.pendragon.files import LARGEST_NUMBER
from rules.pendragon.rolling import MOST_HORSE_DICE
from rules.pendragon.sheet import USUAL_ATTRIBUTE

MOST_GLORY = 100_000
WEAPONS = ("First weapon", "Second weapon", "Third weapon")
OTHER_SKILLS = ("horsemanship", "awareness", "battle", "first-aid", "chirurgery")
OF_A_HORSE = ("siz", "dex", "str", "con")
KINDS = {"knight": "A knight", "other": "Another person", "beast": "A beast"}


class CreatureForm(NamedForm):
    """The fields that `add_own` adds are named as the entry's are."""

    lede = "A change applies to those made from now on. Those in play keep their numbers."

    def add_own(self, entry: Any, **fields: forms.Field) -> None:
        for name, field in fields.items():
            value = getattr(entry, name)
            field.initial = int(value) if isinstance(value, bool) else value
            self.fields[name] = field
            self.own.append(name)

    def add_body(self, entry: catalog.Foe | catalog.Horse, attributes: tuple[str, ...]) -> None:
        self.own: list[str] = []
        self.attributes = attributes
        self.add_own(entry, summary=Line(label="About", max_length=LONGEST_REASON, required=False))
        for slug in attributes:
            self.fields[slug] = number(self.book.attributes[slug].name, 1, LARGEST_NUMBER)
            self.fields[slug].initial = entry.attributes.get(slug, USUAL_ATTRIBUTE)
        self.add_own(entry, armor=number("Armor", 0, LARGEST_NUMBER))

    def entry_fields(self) -> dict[str, Any]:
        own = {name: self.cleaned_data[name] for name in self.own}
        return {**self.name(), **own, "attributes": self.numbers(dict.fromkeys(self.attributes))}


class HorseForm(CreatureForm):
    def add_fields(self, entry: catalog.Horse) -> None:
        self.add_name(entry, self.book.horses)
        self.add_body(entry, OF_A_HORSE)
        self.add_own(
            entry,
            damage_dice=number("Damage dice", 1, MOST_HORSE_DICE),
            move=number("Move", 1, LARGEST_NUMBER),
            is_war_trained=yes_or_no("Trained for war"),
        )


class FoeForm(CreatureForm):
    def add_fields(self, entry: catalog.Foe) -> None:
        book = self.book
        self.add_name(entry, book.foes)
        self.add_body(entry, tuple(book.attributes))
        self._add_weapons(entry)
        self.add_own(
            entry,
            kind=forms.ChoiceField(label="Kind", choices=KINDS),
            has_shield=yes_or_no("Has a shield"),
            horse=one_of("Horse", {"": "None"} | {s: e.name for s, e in book.horses.items()}),
            culture=forms.ChoiceField(label="Culture", choices=_names(book.cultures)),
            valorous=number("Valorous", 0, LARGEST_NUMBER),
            damage_dice=number("Damage dice (0: by SIZ and STR)", 0, MOST_HORSE_DICE),
            glory=number("Own Glory", 0, MOST_GLORY),
            worth=number("Glory when beaten (0: by skills)", 0, MOST_GLORY),
        )
        for slug in OTHER_SKILLS:
            name = book.skills[slug].name
            self.add_number(slug, name, entry.skills.get(slug, 0), 0, LARGEST_NUMBER)

    def _add_weapons(self, entry: catalog.Foe) -> None:
        held = [self.book.weapons[slug] for slug in entry.weapons]
        for place, label in enumerate(WEAPONS):
            weapon = held[place] if place < len(held) else None
            self.fields[f"weapon{place}"] = one_of(label, {"": "None"} | _names(self.book.weapons))
            self.fields[f"weapon{place}"].initial = weapon.slug if weapon else ""
            skill = entry.skills.get(weapon.skill, 0) if weapon else 0
            self.add_number(
                f"skill{place}", f"Skill with the {label.lower()}", skill, 0, LARGEST_NUMBER
            )

    def entry_fields(self) -> dict[str, Any]:
        given, skills = self.cleaned_data, self.numbers(dict.fromkeys(OTHER_SKILLS))
        weapons = []
        for place in range(len(WEAPONS)):
            if not (weapon := self.book.weapons.get(given[f"weapon{place}"])):
                continue
            if not (value := given[f"skill{place}"]):
                raise forms.ValidationError({f"skill{place}": f"Enter the skill for {weapon}."})
            if skills.setdefault(weapon.skill, value) != value:
                said = f"This uses the same skill as another weapon. Enter {skills[weapon.skill]}."
                raise forms.ValidationError({f"skill{place}": said})
            weapons.append(weapon.slug)
        if not weapons:
            raise forms.ValidationError({"weapon0": "Choose a weapon. A beast can have a Bite."})
        return super().entry_fields() | {"weapons": list(dict.fromkeys(weapons)), "skills": skills}


def _names(entries: Any) -> dict[str, str]:
    return {slug: each.name for slug, each in entries.items()}
