"""Where dice come from. Everything that rolls is handed a source, so a test can load the dice."""

import secrets
from collections.abc import Callable

Dice = Callable[[int], int]  # Given a number of sides, rolls one die.


def fair(sides: int) -> int:
    return secrets.randbelow(sides) + 1
