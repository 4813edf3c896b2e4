"""A Foundry VTT chroniclesystem character, rewritten as a character file."""

import re
from collections.abc import Mapping
from html.parser import HTMLParser
from typing import Any

from rules.documents import LONGEST_LIST, LONGEST_NAME, Reader, Unreadable, quoted
from rules.entries import Shelf
from rules.names import fold
from rules.shapes import LONGEST_PROSE
from rules.sifrp.catalog.goods import Weapon
from rules.sifrp.derived import Derived
from rules.sifrp.files import character
from rules.sifrp.files.naming import find_test, split_name
from rules.sifrp.files.particulars import POINTS, goods
from rules.sifrp.money import COINS
from rules.sifrp.rulebook import Rulebook

LOOKS = ("height", "weight", "eyeColor", "hairColor", "mannerisms", "distinguishingFeatures")
STORY = ("motto", "heraldry", "ancestries", "personalHistory", "allies", "enemies", "oaths")
STATS = ("combatDefense", "intrigueDefense", "armorRating", "health", "composure")
DAMAGE = re.compile(r"@([^\W\d_][\w ]*?)\s*((?:[+-]\s*[0-9]{1,3}\s*)*)")


def is_foundry(document: Mapping[str, Any]) -> bool:
    """By its shape, since the system's forks number their versions differently."""
    keys = set(map(fold, document))
    return "format" not in keys and "type" in keys and bool(keys & {"system", "data"})


def read_foundry(document: Mapping[str, Any], book: Rulebook) -> tuple[dict[str, Any], list[str]]:
    """The character file, and what was found but is not carried over as it was."""
    actor = _Actor(book)
    return actor.converted(_object(document)), actor.remarks


class _Actor(Reader):
    def __init__(self, book: Rulebook) -> None:
        super().__init__()
        self.book, self.goods = book, goods(book)
        self.file: dict[str, Any] = {"format": character.FORMAT}
        self.file |= {key: {} for key in ("abilities", "specialties", "languages")}
        self.file |= {key: [] for key in ("benefits", "drawbacks", "possessions")}
        self.notes: list[str] = []

    def converted(self, actor: dict[str, Any]) -> dict[str, Any]:
        if fold(str(actor.get("type"))) not in ("character", "npc"):
            raise Unreadable(
                f"From Foundry, only a character is read, not {quoted(actor['type'])}."
            )
        system, file = _system(actor), self.file
        items = [_object(each) for each in self.listed(actor.get("items"), "items")]
        kinds = {fold(str(each.get("type"))) for each in items}
        if not (system.keys() & {"derivedstats", "destinypoints"} or "ability" in kinds):
            raise Unreadable("This Foundry character is not from the chroniclesystem.")
        file["name"] = actor.get("name")
        self.person(system)
        self.purse(system)
        # Specialties that are items of their own come last, to overrule the nested ones.
        for item in sorted(items, key=lambda each: fold(str(each.get("type"))) == "specialty"):
            self.item(item)
        self.harm(system)
        for effect in self.listed(actor.get("effects"), "effects"):
            name = _object(effect).get("name") or _object(effect).get("label")
            self.remarks.append(f"The active effect {quoted(name)} is left out.")
        file["notes"] = self.fitted("\n\n".join(self.notes), LONGEST_PROSE, "The notes")
        return file

    def person(self, system: dict[str, Any]) -> None:
        file, told = self.file, []
        if years := self.count(system.get("age"), "age"):
            ages = [
                (int(re.findall("[0-9]+", f"{a.years} 0")[0]), a) for a in self.book.ages.values()
            ]
            age = [each for at, (first, each) in enumerate(ages) if first <= years or not at][-1]
            file["age"] = age.name
            self.remarks.append(f"Aged {years}, which is taken as {age}.")
            told.append(f"Age: {years}")
        if fold(gender := plain(system.get("gender"))) in character.SEXES:
            file["sex"] = gender
        elif gender:
            told.append(f"Gender: {gender}")
        file["house"] = self.fitted(plain(system.get("house")), LONGEST_NAME, "The house")
        file["concept"] = {
            part: self.fitted(plain(system.get(part)), 500, f"The {part}")
            for part in ("goal", "motivation", "virtue", "vice")
        }
        lines = {key: f"{_words(key)}: {plain(system.get(fold(key)))}" for key in (*LOOKS, *STORY)}
        said = [key for key, line in lines.items() if not line.endswith(": ")]
        told += [lines[key] for key in said if key in LOOKS]
        self.notes += [lines[key] for key in said if key in STORY]
        file["description"] = self.fitted("\n".join(told), LONGEST_PROSE, "The description")

    def purse(self, system: dict[str, Any]) -> None:
        coins, xp = _object(system.get("coins")), _object(system.get("experience"))
        worth = {"golds": COINS["gd"], "silvers": COINS["ss"], "coppers": COINS["cp"]}
        self.file["coin"] = sum(self.count(coins.get(key), key) * worth[key] for key in worth)
        self.file["glory"] = self.count(system.get("glory"), "glory")
        total, spent = (self.count(xp.get(key), "experience") for key in ("total", "spent"))
        self.file["xp"] = max(total - spent, 0)
        if spent > total:
            self.remarks.append(f"{spent} XP is spent out of {total}, so none is left.")
        destiny = _object(system.get("destinypoints"))
        free, most = (self.count(destiny.get(key), "destinyPoints") for key in ("current", "max"))
        self.file |= {"destiny": free, "destiny_spent": max(most - free, 0)}
        sorcery = _object(system.get("sorcerypoints")).get("current")
        for name, value in (("Sorcery points", sorcery), ("Stress", system.get("currentstress"))):
            if number := self.count(value, name):
                self.keep_as_note(f"{name} {number}", "")

    def item(self, item: dict[str, Any]) -> None:
        kind, system = fold(str(item.get("type"))), _system(item)
        name = " ".join(plain(item.get("name")).split()) or "An item with no name"
        name = self.fitted(name, LONGEST_NAME, "A name")
        self.modifier(name, system)
        if kind == "ability":
            self.ability(name, system)
        elif kind == "specialty":
            ability = plain(system.get("abilityslug")) or plain(system.get("slug")).split("_")[0]
            by_slug = plain(system.get("slug")).removeprefix(f"{ability}_")
            is_known = self.book.abilities.find(ability) and by_slug
            is_known = is_known and find_test(self.book, f"{ability} ({by_slug})")
            self.specialty(ability, by_slug if is_known else name, system)
        elif kind in ("benefit", "drawback"):
            self.quality(kind, name, system)
        elif kind in ("weapon", "armor", "equipment"):
            self.possession(kind, name, system)
        else:
            self.keep_as_note(name, plain(system.get("description")))

    def ability(self, name: str, system: dict[str, Any]) -> None:
        abilities, rating = self.book.abilities, system.get("rating")
        first, tongue = split_name(name)
        if tongue and fold(first) in ("language", "languages"):
            self.file["languages"][tongue] = 2 if rating in (None, "") else rating
            return
        known = abilities.find(name) or abilities.find(plain(system.get("slug")))
        name = known.name if known else name
        if self.file["abilities"].setdefault(name, rating) != rating:
            raise Unreadable(f"{name} is given twice, with different ratings. Keep one.")
        for each in map(_object, self.listed(system.get("specialties"), "specialties")):
            self.modifier(plain(each.get("name")), each)
            self.specialty(name, plain(each.get("name")), each)

    def specialty(self, ability: str, name: str, system: dict[str, Any]) -> None:
        rating, known = self.count(system.get("rating"), name), self.book.abilities.find(ability)
        if rating and known and known.slug == "language":
            self.file["languages"][name] = rating
            return
        if known and (found := Shelf(self.book.specialties_of[known.slug]).find(name)):
            name = found.name
        group = self.file["specialties"].setdefault(known.name if known else ability, {})
        if rating:
            group[name] = rating
        else:
            group.pop(name, None)

    def quality(self, kind: str, name: str, system: dict[str, Any]) -> None:
        flawed = plain(system.get("flawattribute"))
        is_bare = not split_name(name)[1] and fold(name) == "flaw"
        self.file[f"{kind}s"].append({"name": name, "choice": flawed} if is_bare else name)
        known = self.book.qualities.find(name) or self.book.qualities.find(split_name(name)[0])
        if not known and (text := plain(system.get("description"))):
            self.notes.append(f"{name}: {text}")

    def possession(self, kind: str, name: str, system: dict[str, Any]) -> None:
        good, make = self.goods.find(name), None
        words = re.sub(r"[(),\[\]]", " ", name).split()
        for cut in range(1, min(len(words), 6)):
            for a, b in ((words[:cut], words[cut:]), (words[cut:], words[:cut])):
                if not good and (make := self.book.makes.find(" ".join(a))):
                    good = self.goods.find(" ".join(b))
        if not good and (innate := self.book.weapons.find(name)) and innate.innate:
            return
        given = system.get("quantity")
        if not (quantity := 1 if given in (None, "") else self.count(given, f"{name}'s quantity")):
            self.remarks.append(f"{name} has a quantity of 0, and is left out.")
            return
        thing: dict[str, Any] = {"name": good.name if good else name, "quantity": quantity}
        if good and make:
            thing["make"] = make.name
        if good and kind != "equipment":
            equipped = system.get("equipped") or 0
            is_ready = equipped is True or self.count(equipped, f"{name}'s equipped")
            thing["place"] = "ready" if is_ready else "stored" if kind == "armor" else "carried"
        if not good and kind == "equipment":
            thing["is_loot"] = True
            self.remarks.append(f"{name} is not in the catalog, and is kept by name.")
        if isinstance(good, Weapon) and (damage := plain(system.get("damage"))):
            self.compare(good, damage)
        self.file["possessions"].append(thing)

    def compare(self, weapon: Weapon, damage: str) -> None:
        found = DAMAGE.fullmatch(damage[:100])
        if found and (ability := self.book.abilities.find(found[1])):
            plus = sum(map(int, re.findall(r"[+-][0-9]+", "".join(found[2].split()))))
            if any((each.damage, each.plus) == (ability.slug, plus) for each in weapon.attacks):
                return
        self.remarks.append(f"{weapon} deals {quoted(damage)} there. The catalog's damage is used.")

    def harm(self, system: dict[str, Any]) -> None:
        """Stored totals may be stale or 0, so what is lost is counted from our own."""
        file, stats = self.file, _object(system.get("derivedstats"))
        for key in ("wounds", "injuries"):
            marks = self.listed(system.get(key), key)
            file[key] = len(marks)
            if described := [text for each in marks if (text := plain(each))]:
                self.notes.append(f"{key.title()}: {'; '.join(described)}")
        for key in ("fatigue", "frustration"):
            file[key] = self.count(_object(stats.get(key)).get("current"), key)
        for key in (*STATS, "fatigue", "frustration"):
            self.modifier(_words(key), _object(stats.get(fold(key))))
        self.modifier("Movement", _object(system.get("movement")))
        if (sprint := _object(system.get("movement")).get("sprintmultiplier")) and str(
            sprint
        ) != "4":
            self.remarks.append(
                f"Sprint is multiplied by {quoted(sprint)} there, which is left out."
            )
        numbers = Derived(character.read_character(file, self.book)[0]).numbers
        for key, loss in (("health", "damage"), ("composure", "influence")):
            stat, full = _object(stats.get(key)), numbers[key].value
            left = self.number(stat.get("current") or 0, key, most=999, least=-999)
            theirs = self.count(stat.get("total"), key) or full
            if 0 < left < theirs:
                file[loss] = min(theirs - left, full - 1)
                self.remarks.append(f"{key.title()} is {left} of {theirs} there.")

    def modifier(self, name: str, system: dict[str, Any]) -> None:
        given = system.get("modifier") or 0
        if amount := self.number(given, f"The modifier of {name}", most=999, least=-999):
            self.remarks.append(
                f"{name} has a modifier of {amount:+} set by hand. It is not added, "
                "since it may be a benefit's bonus that is counted here already."
            )

    def keep_as_note(self, name: str, text: str) -> None:
        self.notes.append(f"{name}: {text}" if text else name)
        self.remarks.append(f"{name} is kept in the private notes.")

    def count(self, value: Any, where: str) -> int:
        return self.number(value or 0, quoted(where), most=POINTS.most)

    def listed(self, value: Any, where: str) -> list[Any]:
        """Foundry's forms save a list as an object keyed "0", "1" and so on."""
        if isinstance(value, dict):
            value = [value[key] for key in sorted(value, key=lambda key: (len(key), key))]
        if not isinstance(value := value or [], list):
            self.misshapen(quoted(where), "a list", value)
        if len(value) > LONGEST_LIST:
            raise Unreadable(f"{quoted(where)} holds more than {LONGEST_LIST} things.")
        return value

    def fitted(self, text: str, longest: int, what: str) -> str:
        if len(text) > longest:
            self.remarks.append(f"{what} ran past {longest:,} characters, and the rest is cut.")
        return text[:longest]


def plain(value: Any) -> str:
    """The words of some HTML, a line for each block."""
    if isinstance(value, dict | list):
        each = value.values() if isinstance(value, dict) else value
        return ", ".join(filter(None, map(plain, each)))
    parser = _Words()
    # The parser raises on a marked section that it does not know.
    parser.feed("" if value is None else str(value)[: 10 * LONGEST_PROSE].replace("<![", "<!--["))
    parser.close()
    text = re.sub(r"[\x00-\x08\x0e-\x1f\x7f\ud800-\udfff]", "", "".join(parser.parts))
    return "\n".join(filter(None, (" ".join(line.split()) for line in text.splitlines())))


class _Words(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        self.is_code = False

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.handle_endtag(tag)
        self.is_code = tag in ("script", "style")

    def handle_endtag(self, tag: str) -> None:
        self.is_code = False
        if re.fullmatch("p|br|div|li|tr|h[1-6]", tag):
            self.parts.append("\n")

    def handle_data(self, data: str) -> None:
        if not self.is_code:
            self.parts.append(data)


def _object(value: Any) -> dict[str, Any]:
    return {fold(key): each for key, each in value.items()} if isinstance(value, Mapping) else {}


def _system(thing: dict[str, Any]) -> dict[str, Any]:
    return _object(thing.get("system") or thing.get("data"))


def _words(key: str) -> str:
    return re.sub("(?=[A-Z])", " ", key).capitalize()
