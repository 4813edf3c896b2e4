"""The banner, and these rows in the ledger."""

from battles.models import BattleRound, Commander, Encounter, KnightBattle, UnitKnight
from battles.pendragon import events  # noqa: F401
from battles.pendragon.due import banner
from campaigns import kinds
from campaigns.ledger import track
from campaigns.ledger.values import Column, Members, Number, columns
from campaigns.models import ChangeType


def register() -> None:
    kinds.BANNERS["knight-battle"] = kinds.PageSection(
        "pendragon", "battles/banner.html", banner, 60
    )
    track(
        "knight-battle",
        KnightBattle,
        {
            **columns("campaign_id", "name", "created_at", "start_id", "end_id", "size", "odds"),
            **columns("ground", "enemy", "shooters", "is_on_foot", "followers"),
            **columns("our_rounds", "their_rounds", "outcome", "awards"),
            **columns("is_raid", "other_knights", "kin", "levy", "raiders_battle"),
            "edits": Number("edits"),
            "round": Column("round", type=ChangeType.TURN),
            "critical": Members("criticals"),
        },
        is_private=True,
    )
    track(
        "battle-commander",
        Commander,
        columns("battle_id", "rank", "knight_id", "value", "grade"),
        is_private=True,
    )
    track(
        "battle-knight",
        UnitKnight,
        columns("battle_id", "knight_id", "has_left", "is_unhorsed", "stays_back", "out", "way"),
        is_private=True,
    )
    track(
        "battle-round",
        BattleRound,
        columns("battle_id", "number", "event", "retreat", "leader", "order", "fate", "losses"),
        is_private=True,
    )
    track(
        "battle-encounter",
        Encounter,
        columns("round_id", "member_id", "foe", "modifier", "result", "exchange_id"),
        is_private=True,
    )
