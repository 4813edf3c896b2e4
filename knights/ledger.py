"""How a knight's numbers change in play."""

from typing import Any

from campaigns.ledger import BaseLedger
from campaigns.models import Event, Seat, Subject
from campaigns.problems import Refusal
from campaigns.services.log import Change
from knights.models import Knight
from rules.pendragon import ideals, stats
from rules.pendragon.sheet import Sheet
from rules.store import pendragon

PENCE_IN_A_POUND = 240
CHECK, IDEAL = "check:", "ideal"


class KnightLedger(BaseLedger[Knight]):
    NUMBERS = {"glory": "Glory", "money": "Money", "age": "Age"}

    def __init__(self, knight: Knight, by: Seat) -> None:
        super().__init__(knight, by)
        self.knight = knight
        self.book = pendragon(by.campaign)
        self._ideals = self._ideals_held()

    @classmethod
    def of(cls, subject: Subject, by: Seat) -> "KnightLedger":
        return cls(Knight.objects.get(pk=subject.pk), by)

    @property
    def sheet(self) -> Sheet:
        """As it stands now."""
        return self.knight.sheet(self.book)

    def written(self, number: str, amount: int) -> str:
        return money(amount) if number == "money" else ""

    def shift(self, key: str, amount: int) -> None:
        """`trait:lazy`, `skill:sword`, `passion:Honor` or `attribute:siz`, with no cap."""
        kind, _, slug = key.partition(":")
        knight, book = self.knight, self.book
        if kind == "trait":
            side = book.sides[slug]
            before = self.sheet.trait(slug)
            knight.traits[side.pair] += side.sign * amount
            # Logged unclamped, so that undoing it is exact when the other side is past 20.
            self.changes.append(Change(side.name, before, before + amount, key=key))
            return
        values = getattr(knight, f"{kind}s")
        name = slug if kind == "passion" else getattr(book, f"{kind}s")[slug].name
        before = values.get(slug, 0)
        if before + amount < 0:
            raise Refusal(f"{name} cannot go below 0.")
        values[slug] = before + amount
        self.changes.append(Change(name, before, before + amount, key=key))

    def check(self, key: str, *, is_checked: bool = True) -> None:
        """Marks an experience check, or rubs it out. A second one changes nothing."""
        was = key in self.knight.checks
        if was != is_checked:  # Real dice are typed in this order, so a second keeps its place.
            self.knight.checks = [each for each in self.knight.checks if each != key]
            self.knight.checks += [key] * is_checked
        name, shown = stats.name_of(key, self.book), "checked" if is_checked else "unchecked"
        self.changes.append(Change(name, int(was), int(is_checked), shown, CHECK + key))

    def undo(self, change: Change) -> None:
        if change.key.startswith(CHECK):
            if change.after and change.key.removeprefix(CHECK) not in self.knight.checks:
                raise Refusal(f"The check for {change.what} has been used or taken back.")
            self.check(change.key.removeprefix(CHECK), is_checked=bool(change.before))
        elif ":" in change.key:
            self.shift(change.key, change.before - change.after)
        elif change.key != IDEAL:  # Ideals follow the traits back by themselves.
            super().undo(change)

    def record(self, kind: str, text: str, *, for_player: bool = True, **more: Any) -> Event:
        """Whatever moved the traits, the event says which ideals came or went with them."""
        before, self._ideals = self._ideals, self._ideals_held()
        for name in sorted(before ^ self._ideals):
            is_held = name in self._ideals
            shown = "attained" if is_held else "lost"
            self.changes.append(Change(name, int(not is_held), int(is_held), shown, IDEAL))
        return super().record(kind, text, for_player=for_player, **more)

    def _ideals_held(self) -> set[str]:
        return {each.ideal.name for each in ideals.attained(self.sheet)}


def money(pence: int) -> str:
    """`£2 30d`."""
    pounds, left = divmod(abs(pence), PENCE_IN_A_POUND)
    parts = [f"£{pounds:,}"] * bool(pounds or not left) + [f"{left}d"] * bool(left)
    return "-" * (pence < 0) + " ".join(parts)
