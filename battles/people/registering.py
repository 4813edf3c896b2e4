from battles.models import BattleHit, Combatant, UnitFight
from campaigns.ledger import track
from campaigns.ledger.values import Column, columns
from campaigns.models import ChangeType


def register() -> None:
    track(
        "combatant",
        Combatant,
        {
            **columns("host_id", "character_id", "has_left"),
            **columns("unit_id", "was_attached", "is_detaching"),
            "acted_in": Column("acted_in", type=ChangeType.TURN),
            "rounds_used": Column("rounds_used", type=ChangeType.TURN),
        },
        is_private=True,
    )
    track("battle-hit", BattleHit, columns("combatant_id", "amount"), is_private=True)
    track("unit-fight", UnitFight, columns("scene_id", "unit_id", "men"), is_private=True)
