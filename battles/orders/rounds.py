"""The steps of a round."""

from battles.models import Battle, Step
from campaigns import ledger
from campaigns.models import Seat


def begin(battle: Battle, *, by: Seat) -> None:
    """Its start is in the log. The leaders roll initiative next."""
    battle.step = Step.INITIATIVE
    ledger.save(battle, by=by)


def act_in_step(battle: Battle, *, by: Seat) -> None:
    """Going back to an earlier step undoes this action too."""
    ledger.relies_on(battle, "step", "round", by=by)
