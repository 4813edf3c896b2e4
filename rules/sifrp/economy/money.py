"""Coin, counted in pennies."""

import re
from typing import Annotated, Any

from pydantic import BeforeValidator

STAG = 56
DRAGON = 210 * STAG
COINS = {"gd": DRAGON, "ss": STAG, "cp": 1}


def coins(pennies: int) -> str:
    """`2 gd 80 ss`: in the fewest dragons, stags and pennies."""
    left, parts = abs(pennies), []
    for coin, worth in COINS.items():
        count, left = divmod(left, worth)
        if count:
            parts.append(f"{count:,} {coin}")
    return ("-" if pennies < 0 else "") + (" ".join(parts) or "0 gd")


def priced(pennies: int) -> str:
    """`500 ss`: as price lists have it, without dragons."""
    stags, left = divmod(pennies, STAG)
    parts = [f"{count:,} {coin}" for count, coin in ((stags, "ss"), (left, "cp")) if count]
    return " ".join(parts) or "nothing"


def _pennies(price: Any) -> Any:
    found = re.fullmatch(r"(\d+) (gd|ss|cp)", price) if isinstance(price, str) else None
    return int(found[1]) * COINS[found[2]] if found else price


Price = Annotated[int, BeforeValidator(_pennies)]  # Written "50 ss" in the catalog.
