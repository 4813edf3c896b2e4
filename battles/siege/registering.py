from battles.models import Fire, SiegePiece
from battles.siege import events, settings  # noqa: F401
from campaigns import kinds
from campaigns.ledger import track
from campaigns.ledger.values import columns


def register() -> None:
    track(
        "siege-piece",
        SiegePiece,
        columns("unit_id", "kind", "number", "bought_by_id", "damage", "is_lost")
        | columns("used_in", "held_in"),
        is_private=True,
    )
    track("fire", Fire, columns("unit_id", "damage", "last_round"), is_private=True)
    kinds.SETTINGS_SECTIONS["battle-rules"] = kinds.PageSection(
        "sifrp", "battles/siege/settings.html", settings.context, 10
    )
