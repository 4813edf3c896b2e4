from battles.models import Stroke
from campaigns.ledger import track
from campaigns.ledger.values import columns


def register() -> None:
    values = columns("battle_id", "created_at", "squares", "terrain", "sapped")
    track("stroke", Stroke, values, is_private=True)
