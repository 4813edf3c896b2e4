"""How much an effect is worth: `2`, `"agility"`, `"-status"`, `"persuasion/2"`, `"count*2"`."""

import re
from collections.abc import Callable
from typing import Any

from pydantic import model_validator

from rules.entries import Frozen

# Besides these, an amount may name an ability or specialty, for its rank, or a condition.
MEASURES = {
    "all": "all",
    "specialty": "the tested specialty’s rank",
    "count": "the number given",  # With the situation.
    "traded": "the bonus dice given up",
    "degrees": "the degrees",
    "extra-degrees": "the degrees after the first",
    "level": "its level",  # The number on a weapon's quality, or how many of a condition.
    "off-hand": "the Off-hand value",  # Of the other weapon in hand.
    "off-hand-guard": "the Defensive bonus that the other weapon gives up",
}
WRITTEN = re.compile(r"(-?)([a-z][a-z.-]*)(?:\*(\d+)|(/2))?")


def half(number: int) -> int:
    """Rounds down, but leaves 1 of anything."""
    return max(number // 2, min(number, 1))


class Amount(Frozen):
    times: int
    of: str = ""
    halved: bool = False

    @model_validator(mode="before")
    @classmethod
    def _read(cls, written: Any) -> Any:
        if isinstance(written, int):
            return {"times": int(written)}
        if isinstance(written, str) and (found := WRITTEN.fullmatch(written)):
            sign, measure, times, halved = found.groups()
            return {"times": int(sign + (times or "1")), "of": measure, "halved": bool(halved)}
        return written

    def worth(self, measure: Callable[[str], int]) -> int:
        size = measure(self.of) if self.of else 1
        return self.times * (half(size) if self.halved else size)
