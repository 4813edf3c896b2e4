"""What is left of a unit after a battle."""

from campaigns.words import counted
from dice.core.plain import Sum
from rules.sifrp.catalog.actions import BattleOutcome
from rules.sifrp.catalog.holdings import Training
from rules.sifrp.rulebook import Rulebook


def survivors_roll(times_disorganized: int) -> Sum:
    return Sum(((1, 6),), -max(times_disorganized - 1, 0))


def in_words(before: Training, after: Training | None) -> str:
    if not after:
        return "Destroyed"
    return f"Still {before}" if after == before else f"{before} → {after}"


def training_after(
    training: Training, battle_outcome: BattleOutcome, total: int, book: Rulebook
) -> Training | None:
    """None if the unit is destroyed, as it is by falling below the lowest training."""
    steps = battle_outcome.steps[max(total, 0)]
    if steps == "destroyed":
        return None
    ladder = sorted(book.trainings.values(), key=lambda each: each.xp)
    rung = ladder.index(training) + steps
    return ladder[min(rung, len(ladder) - 1)] if rung >= 0 else None


def why_destroyed(
    training: Training, battle_outcome: BattleOutcome, total: int, book: Rulebook
) -> str:
    """Nothing if the unit survives. Even one that was never hit can fall below the lowest."""
    steps = battle_outcome.steps[max(total, 0)]
    if steps == "destroyed":
        return "Too few gather again."
    if training_after(training, battle_outcome, total, book):
        return ""
    lowest = min(book.trainings.values(), key=lambda each: each.xp)
    return f"Loses {counted(-steps, 'step')} of training, which takes it below {lowest}."
