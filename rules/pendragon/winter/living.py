"""A year's standard of living, and what it does to the rest of the winter."""

from collections.abc import Iterable
from itertools import takewhile

from campaigns.words import counted, listed
from rules.entries import Entry, Frozen


class Living(Frozen):
    """Each modifier is added to a d20. The defaults change nothing."""

    name: str = ""  # Of the standard.
    years: int = 0  # In a row, at this standard or a lower one. Only counted where it matters.
    horse_survival: int = 0
    childbirth: int = 0
    has_births: bool = True
    child_survival: int = 0
    squires: int | None = None  # The most that it keeps.
    glory: int = 0


class Standard(Entry):
    least: int  # Pounds a year.
    horse_survival: int = 0
    childbirth: int = 0
    has_births: bool = True
    child_survival: int = 0
    is_cumulative: bool = False  # The two survival modifiers count for each year in a row.
    squires: int = 0
    glory_a_pound: int = 0
    armor_loss: int = 0
    needs_con_roll: bool = False

    def living(self, spent: int, earlier: Iterable["Standard"] = ()) -> Living:
        """`earlier` are the standards of past winters, the latest first."""
        as_low = takewhile(lambda each: each.least <= self.least, earlier)
        years = 1 + len(list(as_low)) if self.is_cumulative else 1
        return Living(
            name=self.name,
            years=years,
            horse_survival=self.horse_survival * years,
            childbirth=self.childbirth,
            has_births=self.has_births,
            child_survival=self.child_survival * years,
            squires=self.squires,
            glory=self.glory_a_pound * spent,
        )

    def effects(self, living: Living) -> str:
        rolls = {
            "horse survival": living.horse_survival,
            "childbirth": living.childbirth if living.has_births else 0,
            "child survival": living.child_survival,
        }
        modifiers = listed(f"{name} {amount:+}" for name, amount in rolls.items() if amount)
        running = f" ({living.years} years in a row)" if living.years > 1 else ""
        sentences = (
            modifiers and f"{modifiers.capitalize()}{running}.",
            "" if living.has_births else "No child is born.",
            f"Keeps {counted(self.squires, 'squire') if self.squires else 'no squire'}.",
            f"{self.glory_a_pound} Glory for each £1 spent." if self.glory_a_pound else "",
            f"Armor loses {counted(self.armor_loss, 'point')}." if self.armor_loss else "",
            "Roll CON, or lose 1 CON." if self.needs_con_roll else "",
        )
        return " ".join(filter(None, sentences))

    @property
    def sentences(self) -> list[str]:
        again = "The survival modifiers count again for each year in a row."
        effects = self.effects(self.living(self.least))
        return [f"From £{self.least:,} a year.", effects, again if self.is_cumulative else ""]


class Harvest(Entry):
    margin: int  # The steward's score, less Misfortune's.
    percent: int  # Of the manors' usual income.

    @property
    def sentences(self) -> list[str]:
        return [f"At a margin of {self.margin:+}, manors yield {self.percent}% of their income."]
