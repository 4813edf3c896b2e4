"""An order while it is being carried out: the field so far, and all that has happened."""

from dice.core.source import Dice
from dice.core.tests import Result, Test
from rules.sifrp.character.derived import Number
from rules.sifrp.warfare import marks
from rules.sifrp.warfare.field import Field, Troops
from rules.sifrp.warfare.happenings import Happening, Left, Played, Revealed, Rolled
from rules.sifrp.warfare.paths import Position


class Play:
    def __init__(self, field: Field, dice: Dice) -> None:
        self.field, self.dice = field, dice
        self.happenings: list[Happening] = []
        # Each unit that has moved, for those that wait for one. With no grid, also whom it met.
        self.arrivals: list[tuple[str, tuple[str, ...]]] = []

    def __getitem__(self, key: str) -> Troops:
        return self.field.units[key]

    @property
    def played(self) -> Played:
        return Played(self.field, tuple(self.happenings))

    def position(self, key: str) -> Position:
        return Position(self.field, self[key])

    def put(self, unit: Troops, *happenings: Happening) -> None:
        self.field = self.field.with_units(unit)
        self.tell(*happenings)

    def tell(self, *happenings: Happening) -> None:
        self.happenings += happenings

    def mark(self, key: str, mark: str, value: int = 1) -> None:
        self.put(marks.marked(self[key], mark, value))

    def reveal(self, key: str) -> None:
        if self[key].is_hidden:
            self.put(self[key].but(is_hidden=False), Revealed(key))

    def leave(self, key: str, how: str) -> None:
        gone = self[key].but(has_left=True, standing=None, effects=marks.lasting(self[key]))
        self.put(gone, Left(key, how))

    def roll(
        self, key: str, verb: str, test: Test, difficulty: Number | None = None, target: str = ""
    ) -> Result:
        """A test that deals no damage."""
        result = test.roll(self.dice, difficulty.value if difficulty else None)
        lines = difficulty.lines if difficulty else ()
        self.tell(Rolled(key, verb, result, target, difficulty_lines=lines))
        return result
