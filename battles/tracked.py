"""This app's rows in the ledger."""

from battles.models import Battle, BattleUnit, Host, Leader
from campaigns.ledger import track
from campaigns.ledger.values import Column, Entries, Members, Number, columns
from campaigns.models import ChangeType

track(
    "battle",
    Battle,
    {
        **columns("campaign_id", "name", "created_at", "war_id", "start_id", "land_of_id"),
        **columns("has_grid", "width", "height", "light", "weather"),
        **columns("stop_id", "end_id", "winner"),
        "edits": Number("edits"),
        "step": Column("step", type=ChangeType.TURN),
        "round": Column("round", type=ChangeType.TURN),
    },
    is_private=True,
)
track("host", Host, columns("battle_id", "place", "name", "house_id"), is_private=True)
track(
    "leader",
    Leader,
    {
        **columns("host_id", "character_id", "is_commander", "has_command", "precedence"),
        "orders_used": Number("orders_used"),
        "rallies_used": Number("rallies_used"),
        "has_passed": Column("has_passed", type=ChangeType.TURN),
    },
    is_private=True,
)
track(
    "battle-unit",
    BattleUnit,
    {
        **columns("host_id", "number", "name", "house_id", "holding_key", "cadre_of_id"),
        **columns("training", "types", "ranks", "is_upgraded", "banner_key", "survivors_die"),
        **columns(
            "x", "y", "stands_in", "facing", "formation", "is_hidden", "has_left", "standing"
        ),
        **columns("state", "damage", "times_disorganized", "was_seen"),
        "orders_this_round": Number("orders_this_round"),
        "effects": Entries("effects"),
        "equipment": Members("equipment"),
    },
    is_private=True,
)
