"""What someone fights with, wears and rides, read from their belongings."""

import re
from collections.abc import Iterable
from typing import Protocol, TypeVar

from campaigns.words import listed
from rules.entries import Entry, EntryMap
from rules.names import fold
from rules.pendragon.catalog import Horse, Piece
from rules.pendragon.combat.catalog import Armor, Weapon
from rules.pendragon.combat.fighters import Gear, Mount, Worn
from rules.pendragon.rulebook import Rulebook

E = TypeVar("E", bound=Entry)

NOTHING = "nothing"  # What a belonging counts as, if its name only sounds like a weapon.
COUNT = r"(?i)(?<![+\d])[x×]?\d+"  # `Spears x5` or `2 spears`, but not `Sword +1`.
LONGEST_TYPE = 3  # In words.


class Held(Protocol):
    """A piece of a kit, or a belonging on a sheet."""

    @property
    def kind(self) -> str: ...
    @property
    def name(self) -> str: ...
    @property
    def number(self) -> int | None: ...
    @property
    def counts_as(self) -> str: ...


def gear_of(belongings: Iterable[Held], book: Rulebook) -> Gear:
    """The best armor and the best shield count. The strongest horse comes first."""
    held = list(belongings)
    weapons = (weapon for each in held for weapon in weapons_in(each, book))
    suits = [_worn(each, book) for each in held if each.kind == "armor"]
    mounts = filter(None, (mount_of(each, book) for each in held))
    return Gear(
        weapons=tuple(dict.fromkeys(weapons)),
        armor=max(suits, key=lambda each: each.points, default=Worn()),
        shield=max((each.number or 0 for each in held if each.kind == "shield"), default=0),
        horses=tuple(sorted(mounts, key=lambda each: -each.dice)),
    )


def weapons_in(held: Held, book: Rulebook) -> list[Weapon]:
    """`Sword and dagger` is two."""
    return _entries_for(held, book.weapons) if held.kind == "gear" else []


def weapon_of(held: Held, book: Rulebook) -> Weapon | None:
    """Only if the belonging is one weapon, and so is lost when that breaks."""
    found = weapons_in(held, book)
    return found[0] if len(found) == 1 and not re.search(COUNT, held.name) else None


def armor_of(held: Held, book: Rulebook) -> Armor | None:
    """Armor with an unknown name is of the heaviest type that gives no more protection."""
    if held.kind != "armor":
        return None
    return _entry_for(held, book.armors) or _armor_by_points(held.number or 0, book)


def horse_of(held: Held, book: Rulebook) -> Horse | None:
    return _entry_for(held, book.horses) if held.kind == "horse" else None


def mount_of(held: Held, book: Rulebook) -> Mount | None:
    """Only a horse that can be ridden in a fight. The dice on the sheet win over its type's."""
    horse = horse_of(held, book)
    if held.kind != "horse" or (horse and not horse.is_war_trained):
        return None
    dice = held.number or (horse.damage_dice if horse else 0)
    return Mount(held.name, dice) if dice else None


def name_of_armor(points: int, book: Rulebook) -> str:
    armor = _armor_by_points(points, book)
    return armor.name if armor and armor.points == points else "Armor"


def types(book: Rulebook) -> dict[str, str]:
    """The name of all that a belonging can count as, by slug."""
    entries = (*book.weapons.values(), *book.armors.values(), *book.horses.values())
    return {each.slug: each.name for each in entries} | {NOTHING: "Nothing"}


def piece_for(slug: str, book: Rulebook) -> Piece | None:
    """A usual one of a weapon, an armor or a horse."""
    if weapon := book.weapons.get(slug):
        return Piece(name=weapon.name, counts_as=slug)
    if armor := book.armors.get(slug):
        return Piece(kind="armor", name=armor.name, number=armor.points, counts_as=slug)
    if horse := book.horses.get(slug):
        note, dice = f"Move {horse.move}", horse.damage_dice
        return Piece(kind="horse", name=horse.name, note=note, number=dice, counts_as=slug)
    return None


def in_a_fight(held: Held, book: Rulebook) -> str:
    """What its name and number leave unsaid, or nothing."""
    entry = armor_of(held, book) or horse_of(held, book)
    name = entry.name if entry else listed(weapons_in(held, book))
    said = [f"counts as {name}"] if name and fold(name) != fold(held.name) else []
    if isinstance(entry, Armor) and entry.dex:
        said.append(f"DEX {entry.dex:+}")
    if held.kind == "horse" and not mount_of(held, book):
        said.append("not trained for war" if entry else "needs a type or damage dice for a fight")
    return ", ".join(said)


def _worn(held: Held, book: Rulebook) -> Worn:
    points, armor = held.number or 0, armor_of(held, book)
    return Worn(points, armor.dex, armor.material) if armor else Worn(points)


def _armor_by_points(points: int, book: Rulebook) -> Armor | None:
    worn = (each for each in book.armors.values() if each.material != "hide")
    lighter = [each for each in worn if each.points <= points]
    return max(lighter, key=lambda each: each.points, default=None)


def _entry_for(held: Held, entries: EntryMap[E]) -> E | None:
    return next(iter(_entries_for(held, entries)), None)


def _entries_for(held: Held, entries: EntryMap[E]) -> list[E]:
    if held.counts_as == NOTHING:
        return []
    if chosen := entries.get(held.counts_as) or entries.find(held.name):
        return [chosen]
    parts = re.split(r"[,(:&]| of | and ", re.sub(r"(?i)[x×+]?\d+", " ", held.name))
    return list(dict.fromkeys(filter(None, (_named(part, entries) for part in parts))))


def _named(name: str, entries: EntryMap[E]) -> E | None:
    """By its last words: `Old spears`, but not `Sword belt`."""
    words = name.split()[-LONGEST_TYPE:]
    tails = (" ".join(words[start:]) for start in range(len(words)))
    found = (entries.find(tail) or entries.find(tail.removesuffix("s")) for tail in tails)
    return next(filter(None, found), None)
