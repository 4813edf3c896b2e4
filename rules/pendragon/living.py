"""A year's standard of living, and what it does to the rest of the winter."""

from rules.entries import Frozen


class Living(Frozen):
    """Each modifier is added to a d20. The defaults change nothing."""

    name: str = ""  # Of the standard.
    years: int = 0  # In a row, at this standard or a lower one.
    horse_survival: int = 0
    childbirth: int = 0
    has_births: bool = True
    child_survival: int = 0
    squires: int | None = None  # The most that it keeps.
    glory: int = 0
