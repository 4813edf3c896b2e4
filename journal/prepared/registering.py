from campaigns import kinds
from campaigns.ledger import track
from campaigns.ledger.values import columns
from journal.models import PageDisposition, PreparedScene
from journal.prepared import starting


def register() -> None:
    track(
        "prepared-scene",
        PreparedScene,
        columns("started_at", "scene_id", "is_running", "is_deleted"),
        ignored=(
            *("campaign_id", "name", "kind", "place", "notes", "read_aloud", "logs_read_aloud"),
            *("party_side", "side_names", "shows_sides", "reveals_cast", "version"),
        ),
        is_private=True,
    )
    track(
        "page-disposition",
        PageDisposition,
        columns("page_id", "toward_id", "disposition"),
        is_private=True,
    )
    kinds.TIME_PASSES.append(lambda span, by: starting.stop_running(by))
