"""How a knight's numbers change in play."""

from campaigns.ledger import BaseLedger
from campaigns.models import Seat, Subject
from campaigns.problems import Refusal
from campaigns.services.log import Change
from knights.models import Knight
from rules.pendragon.sheet import Sheet
from rules.store import pendragon

PENCE_IN_A_POUND = 240


class KnightLedger(BaseLedger[Knight]):
    NUMBERS = {"glory": "Glory", "money": "Money", "age": "Age"}

    def __init__(self, knight: Knight, by: Seat) -> None:
        super().__init__(knight, by)
        self.knight = knight
        self.book = pendragon(by.campaign)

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

    def undo(self, change: Change) -> None:
        if ":" in change.key:
            self.shift(change.key, change.before - change.after)
        else:
            super().undo(change)


def money(pence: int) -> str:
    """`£2 30d`."""
    pounds, left = divmod(abs(pence), PENCE_IN_A_POUND)
    parts = [f"£{pounds:,}"] * bool(pounds or not left) + [f"{left}d"] * bool(left)
    return "-" * (pence < 0) + " ".join(parts)
