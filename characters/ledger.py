"""The only way that a character's numbers, ranks and belongings change in play."""

import json
from typing import Any

from django.core import serializers
from django.db.models import Model

from campaigns.models import Event, Seat
from campaigns.problems import Refusal
from campaigns.services.log import Change, lock, record
from characters.models import Character
from rules.sifrp.money import coins
from rules.sifrp.rulebook import Rulebook
from rules.sifrp.sheet import TONGUE
from rules.store import rulebook

NUMBERS = {
    "xp": "XP",
    "glory": "Glory",
    "coin": "Coin",
    "destiny": "Free Destiny",
    "destiny_reserved": "Reserved Destiny",
    "destiny_spent": "Spent Destiny",
    "destiny_burned": "Burned Destiny",
    "damage": "Damage",
    "influence": "Composure lost",
    "injuries": "Injuries",
    "wounds": "Wounds",
    "fatigue": "Fatigue",
    "frustration": "Frustration",
}
LARGEST = 2_000_000_000  # What the database's columns hold.


class Ledger:
    """Gathers one action's changes to one character, to be saved with the event that lists them."""

    def __init__(self, character: Character, by: Seat, book: Rulebook | None = None) -> None:
        """The caller holds the lock, and has read the character since taking it."""
        self.character, self.by = character, by
        self.book = book or rulebook()
        self.changes: list[Change] = []

    @classmethod
    def in_play(cls, character: Character, by: Seat) -> "Ledger":
        """Takes the lock. Refuses a character who is not in play."""
        lock(by, character)
        if not character.in_play:
            raise Refusal(f"{character} is not in play.")
        return cls(character, by)

    def add(self, number: str, amount: int) -> None:
        """Refuses to go below zero."""
        character, name = self.character, NUMBERS[number]
        before = getattr(character, number)
        if before + amount < 0:
            needs, has = (
                (coins(-amount), coins(before))
                if number == "coin"
                else (f"{-amount} {name}", before)
            )
            raise Refusal(f"That needs {needs}, and {character} has {has}.")
        if number != "coin" and before + amount > LARGEST:
            raise Refusal(f"{name} cannot be that high.")
        setattr(character, number, before + amount)
        if amount > 0 and number in ("injuries", "wounds"):
            character.harmed_on[number] = self.by.campaign.day
        shown = f"{'+' * (amount > 0)}{coins(amount)}" if number == "coin" else ""
        self.changes.append(Change(name, before, before + amount, shown, number))

    def move(self, source: str, target: str, amount: int = 1) -> None:
        self.add(source, -amount)
        self.add(target, amount)

    def add_ranks(self, key: str, amount: int) -> None:
        """An ability, a specialty, or `language:<tongue>`. The caller checks the caps."""
        character = self.character
        if key.startswith(TONGUE):
            name = key.removeprefix(TONGUE)
            before = character.languages.get(name, 0)
            ranks = character.languages | {name: before + amount}
            character.languages = {tongue: rank for tongue, rank in ranks.items() if rank}
        else:
            name, before = self.book.test_name(key), character.sheet(self.book).rank(key)
            character.ranks[key] = before + amount
        character.advances[key] = character.advances.get(key, 0) + amount
        self.changes.append(Change(name, before, before + amount, key=f"rank:{key}"))

    def gained(self, name: str, row: Model, quantity: int = 1) -> None:
        """Notes a quality, item or adjustment, once it is saved."""
        self.changes.append(
            Change(name, 0, quantity, _counted("gained", quantity), "row", _copy(row))
        )

    def lost(self, name: str, row: Model, quantity: int = 1) -> None:
        """Notes a quality, item or adjustment, before it is deleted."""
        self.changes.append(
            Change(name, quantity, 0, _counted("gone", quantity), "row", _copy(row))
        )

    def record(self, kind: str, text: str, *, for_player: bool = True, **more: Any) -> Event:
        """`for_player` is False for what is the Narrator's own doing, such as an award."""
        self.character.version += 1
        self.character.save()
        changes, self.changes = self.changes, []
        return record(
            self.by,
            kind,
            text,
            subject=self.character,
            for_player=for_player,
            changes=changes,
            **more,
        )


def _counted(word: str, quantity: int) -> str:
    return word if quantity == 1 else f"×{quantity} {word}"


def _copy(row: Model) -> dict[str, Any]:
    copy: dict[str, Any] = json.loads(serializers.serialize("json", [row]))[0]
    return copy
