"""What every change to a battle's hosts starts and ends with."""

from battles.events import InBattle
from battles.models import Battle, Step
from battles.setup.events import BattleSetUp
from campaigns import ledger
from campaigns.actions import lock
from campaigns.models import Audience, Seat
from campaigns.problems import Refusal
from campaigns.services.log import record


def open_battle(battle: Battle, by: Seat) -> None:
    """Takes the lock. For what may also be done once the battle is under way."""
    lock(by)
    battle.refresh_from_db()
    if battle.is_fought:
        raise Refusal("The battle is over.")


def open_setup(battle: Battle, by: Seat) -> None:
    open_battle(battle, by)
    if battle.step != Step.SETUP:
        raise Refusal("The battle has already begun.")


def tell(battle: Battle, text: str, by: Seat, *, is_secret: bool = False) -> None:
    if battle.step == Step.SETUP:
        battle.edits += 1
        ledger.save(battle, "edits", by=by)
        record(by, BattleSetUp(), text, audience=Audience.SECRET)
        return
    ledger.relies_on(battle, "start", by=by)
    with battle.in_the_log():
        record(by, InBattle(), text, audience=Audience.SECRET if is_secret else Audience.PUBLIC)
