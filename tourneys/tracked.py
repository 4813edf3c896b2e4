"""This app's rows in the ledger."""

from campaigns.ledger import track
from campaigns.ledger.values import columns
from tourneys.models import Contest, Contestant, Entrant, Tourney

track(
    "tourney",
    Tourney,
    columns("campaign_id", "name", "size", "host_id", "created_at", "start_id", "stage")
    | columns("has_ransoms"),
    is_private=True,
)
track(
    "entrant",
    Entrant,
    columns("tourney_id", "subject_id", "arms", "arms_of_id", "is_generated"),
    is_private=True,
)
track(
    "contest",
    Contest,
    columns("tourney_id", "place", "kind", "name", "prize", "stage", "champion_id"),
    is_private=True,
)
track("contestant", Contestant, columns("contest_id", "entrant_id", "is_out"), is_private=True)
