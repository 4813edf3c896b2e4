"""How a knight's numbers change in play."""

from typing import Any

from campaigns import ledger
from campaigns.ledger.rows import kind_with
from campaigns.ledger.subject import SubjectLedger
from campaigns.models import Event, Seat, Subject
from campaigns.payloads import ChangeLine, Payload
from campaigns.problems import Refusal
from knights import statistics
from knights.models import Knight
from knights.services.family import ages
from rules.pendragon import ideals, stats
from rules.pendragon.sheet import HIGHEST_VALUE, PAIR, Sheet
from rules.pendragon.winter.economy import PENCE_IN_A_POUND
from rules.store import pendragon


class KnightLedger(SubjectLedger[Knight]):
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
        """As it is now."""
        return self.knight.sheet(self.book)

    def put(self, name: str, key: str, value: int) -> None:
        """One that was stored above the limit can still fall."""
        if value > max(HIGHEST_VALUE, kind_with(self.knight, key).get(self.knight, key)):
            raise Refusal(f"{name} cannot be above {HIGHEST_VALUE}.")
        super().put(name, key, value)

    def shift(self, key: str, amount: int) -> None:
        """`trait:lazy`, `skill:sword`, `passion:Honor` or `attribute:siz`, past the rules' caps."""
        kind, _, slug = key.partition(":")
        if kind == "trait":
            self._shift_trait(slug, amount)
            return
        name, after = (
            stats.name_of(key, self.book),
            statistics.read(kind, self.knight, slug) + amount,
        )
        if after < 0:
            raise Refusal(f"{name} cannot go below 0.")
        if statistics.find_row(self.knight, kind, slug):
            self.relies_on_having(key)
        else:
            ledger.save(statistics.new_row(self.knight, kind, slug), by=self.by)
            self.knight.forget_rows()
        self.put(name, key, after)

    def check(self, key: str, *, is_checked: bool = True) -> None:
        """Marks an experience check, or rubs it out. A second one changes nothing."""
        was = key in self.knight.checks
        if key.startswith("passion:"):
            self.relies_on_having(key)
        ledger.put(self.knight, f"check:{key}", is_checked or None, by=self.by)
        name, shown = stats.name_of(key, self.book), "checked" if is_checked else "unchecked"
        self._show(name, shown, f"check:{key}", was, is_checked)

    def relies_on_having(self, key: str) -> None:
        """A skill or a passion may have been added in play, and leaves if that is undone."""
        kind, _, slug = key.partition(":")
        if kind in ("skill", "passion") and (row := statistics.find_row(self.knight, kind, slug)):
            ledger.relies_on(row, "value", by=self.by)

    def fill_posts(self) -> None:
        ages.catch_up(self.knight, self.by)

    def record(self, payload: Payload, text: str, **more: Any) -> Event:
        """Whatever moved the traits, the event says which ideals came or went with them."""
        before, self._ideals = self._ideals, self._ideals_held()
        for name in sorted(before ^ self._ideals):
            is_held = name in self._ideals
            self._show(name, "reached" if is_held else "lost", "ideal", not is_held, is_held)
        if any(each.is_change for each in self.lines):
            belongs_to_this_year(self.by)
        return super().record(payload, text, **more)

    def _shift_trait(self, slug: str, amount: int) -> None:
        side, after = self.book.sides[slug], self.sheet.signed_trait(slug) + amount
        if min(after - amount, after) < 0:
            # The sheet shows 0 there, so the log tells of the side that is past 20.
            side, after = self.book.sides[side.opposite], PAIR - after
        self.put(side.name, f"trait:{side.slug}", after)

    def _show(self, name: str, shown: str, key: str, before: bool, after: bool) -> None:
        line = ChangeLine(what=name, before=int(before), after=int(after), shown=shown, key=key)
        self.lines.append(line)

    def _ideals_held(self) -> set[str]:
        return {each.ideal.name for each in ideals.attained(self.sheet)}


def belongs_to_this_year(by: Seat) -> None:
    """Or last winter, if it were open again, would roll this year's checks and count its Glory."""
    ledger.relies_on(by.campaign, "month", by=by)


def money(pence: int) -> str:
    """`£2 30d`."""
    pounds, left = divmod(abs(pence), PENCE_IN_A_POUND)
    sign = "-" if pence < 0 else ""
    if not left:
        return f"{sign}£{pounds:,}"
    return f"{sign}£{pounds:,} {left}d" if pounds else f"{sign}{left}d"
