"""Difficulty and degrees of success."""

from dataclasses import dataclass

DIFFICULTIES = {
    0: "Automatic",
    3: "Easy",
    6: "Routine",
    9: "Challenging",
    12: "Formidable",
    15: "Hard",
    18: "Very Hard",
    21: "Heroic",
}
USUAL_DIFFICULTY = 9
HARDEST = 99
DEGREES = ("Marginal", "Great", "Incredible", "Astonishing")
STEP = 5  # Between two degrees, and down to a critical failure.


@dataclass(frozen=True)
class Outcome:
    degrees: int  # 0 is a failure.
    critical: bool = False

    def __str__(self) -> str:
        if self.degrees:
            return f"{DEGREES[self.degrees - 1]} success"
        return "Critical failure" if self.critical else "Marginal failure"

    def shifted(self, degrees: int) -> "Outcome":
        """Free degrees improve a success, up to the best there is. They never rescue a failure."""
        return Outcome(min(self.degrees + degrees, len(DEGREES))) if self.degrees else self


def judge(total: int, difficulty: int) -> Outcome:
    margin = total - difficulty
    if margin < 0:
        return Outcome(0, critical=margin <= -STEP)
    return Outcome(min(margin // STEP + 1, len(DEGREES)))


def named(difficulty: int) -> str:
    """`Challenging (9)`, or the bare number for one between the steps."""
    name = DIFFICULTIES.get(min(difficulty, max(DIFFICULTIES)))
    return f"{name} ({difficulty})" if name else str(difficulty)
