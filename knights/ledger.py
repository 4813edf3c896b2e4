"""How a knight's numbers change in play."""

from typing import Any

from campaigns.models import Event, Seat, Subject
from campaigns.old import BaseLedger, Change
from campaigns.problems import Refusal
from knights.models import Knight
from rules.pendragon import ideals, stats
from rules.pendragon.sheet import PAIR, Sheet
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
        if kind == "trait":
            self._shift_trait(slug, amount)
            return
        values, name = getattr(self.knight, f"{kind}s"), stats.name_of(key, self.book)
        before = values.get(slug, 0)
        if before + amount < 0:
            raise Refusal(f"{name} cannot go below 0.")
        values[slug] = before + amount
        self.changes.append(Change(name, before, before + amount, key=key))

    def check(self, key: str, *, is_checked: bool = True) -> None:
        """Marks an experience check, or rubs it out. A second one changes nothing."""
        was = key in self.knight.checks
        if is_checked and not was:
            self.knight.checks = [*self.knight.checks, key]
        elif not is_checked:
            self.knight.checks = [each for each in self.knight.checks if each != key]
        name, shown = stats.name_of(key, self.book), "checked" if is_checked else "unchecked"
        self.changes.append(Change(name, int(was), int(is_checked), shown, CHECK + key))

    def undo(self, change: Change) -> None:
        if change.key.startswith(CHECK):
            if change.after and change.key.removeprefix(CHECK) not in self.knight.checks:
                raise Refusal(f"The check for {change.what} has been used or taken back.")
            self.check(change.key.removeprefix(CHECK), is_checked=bool(change.before))
        elif ":" in change.key:
            self.shift(change.key, change.before - change.after)
            if change.key.startswith("passion:") and not change.before:
                self._forget_passion(change.what)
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

    def _shift_trait(self, slug: str, amount: int) -> None:
        side, before = self.book.sides[slug], self.sheet.signed_trait(slug)
        self.knight.traits[side.pair] += side.sign * amount
        if min(before, before + amount) < 0:
            # The sheet shows 0 there, so the log tells of the side that is past 20.
            side, before, amount = self.book.sides[side.opposite], PAIR - before, -amount
        self.changes.append(Change(side.name, before, before + amount, key=f"trait:{side.slug}"))

    def _forget_passion(self, name: str) -> None:
        """A new passion that is undone leaves the sheet, unless it has grown since."""
        if not self.knight.passions[name]:
            del self.knight.passions[name]

    def _ideals_held(self) -> set[str]:
        return {each.ideal.name for each in ideals.attained(self.sheet)}


def money(pence: int) -> str:
    """`£2 30d`."""
    pounds, left = divmod(abs(pence), PENCE_IN_A_POUND)
    sign = "-" if pence < 0 else ""
    if not left:
        return f"{sign}£{pounds:,}"
    return f"{sign}£{pounds:,} {left}d" if pounds else f"{sign}{left}d"
