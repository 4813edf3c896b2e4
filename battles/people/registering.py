from battles.models import BattleHit, Combatant, UnitFight
from battles.people import fights, hooks
from campaigns import kinds
from campaigns.ledger import track
from campaigns.ledger.values import Column, columns
from campaigns.models import ChangeType


def register() -> None:
    kinds.TIME_PASSES.append(fights.time_passes)
    kinds.STILL_FIGHTING.append(hooks.still_fighting)
    track(
        "combatant",
        Combatant,
        {
            **columns("host_id", "character_id", "has_left"),
            **columns("unit_id", "was_attached", "is_detaching"),
            **{
                name: Column(name, type=ChangeType.TURN)
                for name in ("acted_in", "rounds_used", "is_done")
            },
        },
        is_private=True,
    )
    track("battle-hit", BattleHit, columns("combatant_id", "amount"), is_private=True)
    track("unit-fight", UnitFight, columns("scene_id", "unit_id", "men"), is_private=True)
