"""An actor's items, which in Foundry include its abilities and qualities."""

import re
from typing import Any

from rules.entries import EntryMap
from rules.files.documents import LONGEST_NAME, Unreadable, quoted
from rules.names import fold
from rules.sifrp.catalog.goods import Armor, Good, Make, Weapon
from rules.sifrp.files.foundry.markup import plain
from rules.sifrp.files.foundry.values import Conversion, folded, system_of
from rules.sifrp.files.naming import find_test, split_name, without_dice, without_use
from rules.sifrp.files.play_state import goods
from rules.sifrp.rulebook import Rulebook

DAMAGE = re.compile(r"@([^\W\d_][\w ]*?)\s*((?:[+-]\s*[0-9]{1,3}\s*)*)")


class Items(Conversion):
    def __init__(self, book: Rulebook) -> None:
        super().__init__(book)
        self.goods = goods(book)

    def item(self, item: dict[str, Any]) -> None:
        kind, system = fold(str(item.get("type"))), system_of(item)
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
        for each in map(folded, self.listed(system.get("specialties"), "specialties")):
            self.modifier(plain(each.get("name")), each)
            self.specialty(name, plain(each.get("name")), each)

    def specialty(self, ability: str, name: str, system: dict[str, Any]) -> None:
        rating, known = self.count(system.get("rating"), name), self.book.abilities.find(ability)
        if rating and known and known.slug == "language":
            self.file["languages"][name] = rating
            return
        if known and (found := EntryMap(self.book.specialties_of[known.slug]).find(name)):
            name = found.name
        group = self.file["specialties"].setdefault(known.name if known else ability, {})
        if rating:
            group[name] = rating
        else:
            group.pop(name, None)

    def quality(self, kind: str, name: str, system: dict[str, Any]) -> None:
        flawed = plain(system.get("flawattribute"))
        is_bare = fold(without_dice(name)) == "flaw"
        self.file[f"{kind}s"].append({"name": "Flaw", "choice": flawed} if is_bare else name)
        known = self.book.qualities.find(name) or self.book.qualities.find(split_name(name)[0])
        if not known and (text := plain(system.get("description"))):
            self.notes.append(f"{name}: {text}")

    def possession(self, kind: str, name: str, system: dict[str, Any]) -> None:
        good, make = self.good_and_make(name)
        is_a_use = not good and without_use(name) != name
        if is_a_use:
            good, make = self.good_and_make(without_use(name))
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
            put_away = "stored" if kind == "armor" else "carried"
            thing["place"] = "ready" if is_ready else put_away
        if not good and kind == "equipment":
            thing["is_loot"] = True
            self.remarks.append(f"{name} is not in the catalog, and is kept by name.")
        if isinstance(good, Weapon) and (damage := plain(system.get("damage"))):
            self.compare(good, damage)
        if isinstance(good, Armor):
            self.compare_armor(good, system)
        if not good:
            self.describe(name, system)
        held = ((each["name"], each.get("make")) for each in self.file["possessions"])
        if is_a_use and good and (good.name, thing.get("make")) in held:
            self.remarks.append(f"{name} is read as the {good} that is already listed.")
        else:
            self.file["possessions"].append(thing)

    def describe(self, name: str, system: dict[str, Any]) -> None:
        """The sheet keeps only the name of what the catalog lacks, so the notes keep the rest."""
        parts = ("specialty", "damage", "rating", "penalty", "bulk", "qualities", "description")
        if details := [f"{key} {text}" for key in parts if (text := plain(system.get(key)))]:
            self.notes.append(f"{name}: {'; '.join(details)}")

    def compare_armor(self, armor: Armor, system: dict[str, Any]) -> None:
        for key, label in (("rating", "Armor Rating"), ("penalty", "penalty"), ("bulk", "Bulk")):
            if system.get(key) in (None, ""):
                continue
            theirs = self.number(system[key], f"The {label} of {armor}", most=999, least=-999)
            if abs(theirs) != abs(ours := getattr(armor, key)):
                self.remarks.append(
                    f"{armor} has {label} {theirs} in Foundry. The catalog's {ours} is used."
                )

    def good_and_make(self, name: str) -> tuple[Good | None, Make | None]:
        """The make may come first or last: `Superior Dagger`, `Dagger (Superior)`."""
        if good := self.goods.find(name):
            return good, None
        words = re.sub(r"[(),\[\]]", " ", name).split()
        for cut in range(1, min(len(words), 6)):
            first, last = " ".join(words[:cut]), " ".join(words[cut:])
            for one, other in ((first, last), (last, first)):
                if (make := self.book.makes.find(one)) and (good := self.goods.find(other)):
                    return good, make
        return None, None

    def compare(self, weapon: Weapon, damage: str) -> None:
        found = DAMAGE.fullmatch(damage[:100])
        if found and (ability := self.book.abilities.find(found[1])):
            plus = sum(map(int, re.findall(r"[+-][0-9]+", "".join(found[2].split()))))
            if any((each.damage, each.plus) == (ability.slug, plus) for each in weapon.attacks):
                return
        self.remarks.append(
            f"{weapon} deals {quoted(damage)} in Foundry. The catalog's damage is used."
        )
