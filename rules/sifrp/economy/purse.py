"""Starting coin."""

from collections.abc import Iterator
from dataclasses import astuple, dataclass, replace

from campaigns.problems import Problem
from dice.core.tests import Test
from rules.sifrp.character.sheet import Sheet
from rules.sifrp.economy.money import DRAGON, coins
from rules.sifrp.rolling.pools import build_test
from rules.sifrp.rolling.roll_setup import RollSetup


def starting_test(sheet: Sheet) -> Test:
    """Its result is the character's worth in dragons."""
    rested = replace(sheet, conditions={}, states=frozenset())
    return replace(build_test(rested, RollSetup("status")).test, name="Starting coin: Status")


def fingerprint(sheet: Sheet) -> str:
    """Changes whenever Status, or anything that modifies it, would change the roll."""
    return ",".join(map(str, astuple(starting_test(sheet).pool)))


@dataclass(frozen=True)
class Purse:
    dragons: int | None  # None until rolled.
    spent: int  # In pennies, as are the rest.
    is_void: bool = False

    @property
    def given(self) -> int:
        return 0 if self.is_void else max(self.dragons or 0, 0) * DRAGON

    @property
    def left(self) -> int:
        return self.given - self.spent

    @property
    def still_to_spend(self) -> int:
        return max(self.given // 2 - self.spent, 0)

    @property
    def share_spent(self) -> float:
        return self.spent / self.given if self.given else 0

    def problems(self) -> Iterator[Problem]:
        step = "possessions"
        if self.is_void:
            message = (
                "The roll for starting coin no longer counts, because Status or a modifier to "
                "Status has changed. Change it back, or ask the Narrator for a new roll."
            )
            yield Problem("coin-roll", message, "void", step, unfinished=True, waivable=False)
        elif self.dragons is None:
            message = "Starting coin has not been rolled."
            yield Problem("coin-roll", message, "", step, unfinished=True, waivable=False)
        elif self.left < 0:
            message = (
                f"The purchases cost {coins(self.spent)}, but you have only {coins(self.given)}."
            )
            yield Problem("coin", message, "", step, -self.left, waivable=False)
        elif self.still_to_spend:
            message = (
                f"Half the starting coin must be spent. Spend {coins(self.still_to_spend)} more."
            )
            yield Problem("coin", message, "unspent", step, self.still_to_spend, unfinished=True)


@dataclass(frozen=True)
class KeptPurse(Purse):
    """A reopened character's. Starting coin is long since paid, so it is the coin in hand."""

    coin: int = 0

    @property
    def given(self) -> int:
        return self.coin

    @property
    def still_to_spend(self) -> int:
        return 0
