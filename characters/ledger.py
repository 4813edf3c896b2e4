"""How a character's numbers, ranks and belongings change in play."""

from typing import Any

from campaigns.models import Event, Request, Seat, Subject
from campaigns.old import BaseLedger, Change
from campaigns.problems import Problem, Refusal
from campaigns.services import requests
from characters.models import Character, Item
from characters.services.household import posts
from characters.validation import CharacterValidation
from rules.sifrp.character.sheet import TONGUE
from rules.sifrp.combat import harm
from rules.sifrp.economy import shop
from rules.sifrp.economy.money import coins
from rules.sifrp.rulebook import Rulebook
from rules.store import rulebook

NUMBERS = {
    "xp": "XP",
    "glory": "Glory",
    "coin": "Coin",
    "intrigue_dice": "Dice for intrigue",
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
RANK, USE = "rank:", "use:"
SALE = "sale"  # A request to sell something at a named price.


class Ledger(BaseLedger[Character]):
    NUMBERS = NUMBERS

    def __init__(self, character: Character, by: Seat, book: Rulebook | None = None) -> None:
        super().__init__(character, by)
        self.character, self._first_house = character, character.house_id
        self.book = book or rulebook(by.campaign)
        self._harmed_on = dict(character.harmed_on)

    @classmethod
    def of(cls, subject: Subject, by: Seat) -> "Ledger":
        return cls(Character.objects.get(pk=subject.pk), by)

    def add(self, number: str, amount: int) -> None:
        super().add(number, amount)
        if amount > 0 and number in ("injuries", "wounds"):
            self.character.harmed_on[number] = self.by.campaign.day

    def written(self, number: str, amount: int) -> str:
        return coins(amount) if number == "coin" else ""

    def add_ranks(self, key: str, amount: int) -> None:
        """An ability, a specialty, or `language:<tongue>`. The caller checks the caps."""
        character = self.character
        if not self.by.is_narrator and (dead := harm.why_dead(character.sheet(self.book))):
            raise Refusal(dead)  # More Endurance would otherwise bring them back to life.
        if key.startswith(TONGUE):
            name = key.removeprefix(TONGUE)
            before = character.languages.get(name, 0)
            ranks = character.languages | {name: before + amount}
            character.languages = {tongue: rank for tongue, rank in ranks.items() if rank}
        else:
            name, before = self.book.test_name(key), character.sheet(self.book).rank(key)
            character.ranks[key] = before + amount
        character.advances[key] = character.advances.get(key, 0) + amount
        self.changes.append(Change(name, before, before + amount, key=RANK + key))

    def note_use(self, key: str, name: str) -> None:
        """Of a once-a-day quality, on a roll that is not the character's own event."""
        self.changes.append(Change(name, 0, 1, "used", f"{USE}{self.by.campaign.day}:{key}"))

    def record(self, kind: str, text: str, **more: Any) -> Event:
        has_lost = any(each.row and each.after < each.before for each in self.changes)
        was, self._harmed_on = self._harmed_on, dict(self.character.harmed_on)
        if was != self._harmed_on:
            # An undoing puts the waits for recovery back too.
            more["details"] = {**more.get("details", {}), "harmed_on": [was, self._harmed_on]}
        event = super().record(kind, text, **more)
        if has_lost:
            self._withdraw_sales_of_what_is_gone()
        return event

    def problems(self) -> list[Problem]:
        return CharacterValidation(self.character, self.book).problems

    def give_up_posts(self) -> None:
        self.alter("Posts", "given up", self.character, is_head=False, is_steward=False)

    def fill_posts(self) -> None:
        for house in {self._first_house, self.character.house_id}:
            posts.settle_head(house, self.book)

    def undo(self, change: Change) -> None:
        if change.row and "is_head" in change.row.get("after", ()):
            # The post follows the benefit, so coming into it since is no change of its own.
            self.character.is_head = change.row["after"]["is_head"]
        if change.key.startswith(RANK):
            self.add_ranks(change.key.removeprefix(RANK), change.before - change.after)
        elif change.key in NUMBERS:
            super().add(change.key, change.before - change.after)  # With no new wait for recovery.
        elif change.key.startswith(USE):
            self._give_back_use(change)
        else:
            super().undo(change)
            if change.row and change.row["model"] == Item._meta.label_lower:
                self._make_room(change.row["pk"])
                self._follow_renaming(change.row["pk"])

    def _give_back_use(self, change: Change) -> None:
        """A later day's use is another, and stands."""
        day, _, key = change.key.removeprefix(USE).partition(":")
        if int(day) == self.by.campaign.day:
            self.character.used.pop(key, None)

    def _make_room(self, item: str) -> None:
        if place := shop.crowded_out(self.character.sheet(self.book), item):
            self.character.items.filter(pk=item).update(place=place)

    def _follow_renaming(self, key: str) -> None:
        """A house rule may have renamed it while it was gone."""
        for item in self.character.items.filter(pk=key):
            if (good := self.book.goods.get(item.good)) and item.name in good.aliases:
                self.character.items.filter(pk=key).update(name=good.name)

    def _withdraw_sales_of_what_is_gone(self) -> None:
        for sale in self.character.requests.filter(kind=SALE, answer=Request.Answer.WAITING):
            lot = {"pk": sale.details["row"], "quantity__gte": sale.details["count"]}
            if not self.character.items.filter(**lot).exists():
                requests.withdraw(sale, by=self.by)
