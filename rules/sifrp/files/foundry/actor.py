"""The actor itself: who it is, what it has earned, and how it is hurt."""

import re
from collections.abc import Mapping
from typing import Any

from rules.family_files.reading import SEXES
from rules.files.documents import LONGEST_NAME, Unreadable, quoted
from rules.files.shapes import LONGEST_PROSE
from rules.names import fold
from rules.sifrp.character.aging import band_of
from rules.sifrp.character.derived import Derived
from rules.sifrp.economy.money import COINS
from rules.sifrp.files import character
from rules.sifrp.files.foundry.items import Items
from rules.sifrp.files.foundry.markup import plain
from rules.sifrp.files.foundry.values import folded, system_of
from rules.sifrp.files.naming import without_use
from rules.sifrp.rulebook import Rulebook

LOOKS = ("height", "weight", "eyeColor", "hairColor", "mannerisms", "distinguishingFeatures")
STORY = ("motto", "heraldry", "ancestries", "personalHistory", "allies", "enemies", "oaths")
STATS = ("combatDefense", "intrigueDefense", "armorRating", "health", "composure")
# Text under any other key, such as one fork's `npcNotes`, goes to the notes.
READ = (
    *(*LOOKS, *STORY, "age", "gender", "house", "goal", "motivation", "virtue", "vice", "glory"),
    *("wounds", "injuries", "currentStress", "currentDisposition", "portrait", "size"),
)


def is_foundry(document: Mapping[str, Any]) -> bool:
    """By its shape, since the system's forks number their versions differently."""
    keys = set(map(fold, document))
    return "format" not in keys and "type" in keys and bool(keys & {"system", "data"})


def read_foundry(document: Mapping[str, Any], book: Rulebook) -> tuple[dict[str, Any], list[str]]:
    """The character file, and what was found but is not carried over as it was."""
    actor = _Actor(book)
    return actor.converted(folded(document)), actor.remarks


class _Actor(Items):
    def converted(self, actor: dict[str, Any]) -> dict[str, Any]:
        if fold(str(actor.get("type"))) not in ("character", "npc"):
            raise Unreadable(
                f"From Foundry, only a character is read, not {quoted(actor['type'])}."
            )
        system, file = system_of(actor), self.file
        items = [folded(each) for each in self.listed(actor.get("items"), "items")]
        kinds = {fold(str(each.get("type"))) for each in items}
        if not (system.keys() & {"derivedstats", "destinypoints"} or "ability" in kinds):
            raise Unreadable("This Foundry character is not from the chroniclesystem.")
        file["name"] = actor.get("name")
        self.person(system)
        self.purse(system)
        self.other_text(actor.get("system") or actor.get("data"))
        for item in sorted(items, key=_comes_last):
            self.item(item)
        self.harm(system)
        for effect in self.listed(actor.get("effects"), "effects"):
            name = folded(effect).get("name") or folded(effect).get("label")
            self.remarks.append(f"The active effect {quoted(name)} is left out.")
        file["notes"] = self.fitted("\n\n".join(self.notes), LONGEST_PROSE, "The notes")
        return file

    def person(self, system: dict[str, Any]) -> None:
        file, description = self.file, []
        if years := self.count(system.get("age"), "age"):
            age = band_of(years, self.book)
            file["age"] = age.name
            self.remarks.append(f"The age {years} is read as {age}.")
            description.append(f"Age: {years}")
        if fold(gender := plain(system.get("gender"))) in SEXES:
            file["sex"] = gender
        elif gender:
            description.append(f"Gender: {gender}")
        file["house"] = self.fitted(plain(system.get("house")), LONGEST_NAME, "The house")
        file["concept"] = {
            part: self.fitted(plain(system.get(part)), 500, f"The {part}")
            for part in ("goal", "motivation", "virtue", "vice")
        }
        lines = {key: f"{_words(key)}: {plain(system.get(fold(key)))}" for key in (*LOOKS, *STORY)}
        said = [key for key, line in lines.items() if not line.endswith(": ")]
        description += [lines[key] for key in said if key in LOOKS]
        self.notes += [lines[key] for key in said if key in STORY]
        file["description"] = self.fitted("\n".join(description), LONGEST_PROSE, "The description")

    def other_text(self, system: Any) -> None:
        known = set(map(fold, READ))
        for key, value in self.pairs(system, '"system"'):
            written = value.get("value") if isinstance(value, dict) else value
            if fold(key) not in known and isinstance(written, str) and (text := plain(written)):
                label = "NPC notes" if fold(key) == "npcnotes" else _words(plain(key[:80]))
                self.notes.append(f"{label}: {text}")
                self.remarks.append(f"The text under {quoted(key)} is kept in the private notes.")
        if folded(system).get("relationships"):
            self.remarks.append("Relationships with other characters are left out.")

    def purse(self, system: dict[str, Any]) -> None:
        coins, xp = folded(system.get("coins")), folded(system.get("experience"))
        worth = {"golds": COINS["gd"], "silvers": COINS["ss"], "coppers": COINS["cp"]}
        self.file["coin"] = sum(self.count(coins.get(key), key) * worth[key] for key in worth)
        self.file["glory"] = self.count(system.get("glory"), "glory")
        total, spent = (self.count(xp.get(key), "experience") for key in ("total", "spent"))
        self.file["xp"] = max(total - spent, 0)
        if spent > total:
            self.remarks.append(f"{spent} XP is spent out of {total}, so none is left.")
        destiny = folded(system.get("destinypoints"))
        free, most = (self.count(destiny.get(key), "destinyPoints") for key in ("current", "max"))
        self.file |= {"destiny": free, "destiny_spent": max(most - free, 0)}
        sorcery = folded(system.get("sorcerypoints")).get("current")
        for name, value in (("Sorcery points", sorcery), ("Stress", system.get("currentstress"))):
            if number := self.count(value, name):
                self.keep_as_note(f"{name} {number}", "")

    def harm(self, system: dict[str, Any]) -> None:
        """Stored totals may be stale or 0, so what is lost is counted from our own."""
        file, stats = self.file, folded(system.get("derivedstats"))
        for key in ("wounds", "injuries"):
            marks = self.listed(system.get(key), key)
            file[key] = len(marks)
            if described := [text for each in marks if (text := plain(each))]:
                self.notes.append(f"{key.title()}: {'; '.join(described)}")
        for key in ("fatigue", "frustration"):
            file[key] = self.count(folded(stats.get(key)).get("current"), key)
        for key in (*STATS, "fatigue", "frustration"):
            self.modifier(_words(key), folded(stats.get(fold(key))))
        movement = folded(system.get("movement"))
        self.modifier("Movement", movement)
        if (times := movement.get("sprintmultiplier")) and str(times) != "4":
            self.remarks.append(
                f"Sprint is multiplied by {quoted(times)} in Foundry. That is not imported."
            )
        numbers = Derived(character.read_character(file, self.book)[0]).numbers
        for key, loss in (("health", "damage"), ("composure", "influence")):
            stat, full = folded(stats.get(key)), numbers[key].value
            left = self.number(stat.get("current") or 0, key, most=999, least=-999)
            theirs = self.count(stat.get("total"), key) or full
            if 0 < left < theirs:
                file[loss] = min(theirs - left, full - 1)
                self.remarks.append(f"{key.title()} is {left} of {theirs} in Foundry.")


def _comes_last(item: dict[str, Any]) -> bool:
    """A specialty overrules the nested ones, and `Spear (Thrown)` may repeat a `Spear`."""
    name = plain(item.get("name"))[:LONGEST_NAME]
    return fold(str(item.get("type"))) == "specialty" or without_use(name) != name


def _words(key: str) -> str:
    return re.sub("(?=[A-Z])", " ", key).capitalize()
