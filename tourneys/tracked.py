"""This app's rows in the ledger."""

from campaigns.ledger import track
from campaigns.ledger.values import Number, columns
from tourneys.models import Attempt, Contest, Contestant, Entrant, MeleeScene, Ransom, Tourney

track(
    "tourney",
    Tourney,
    columns("campaign_id", "name", "size", "host_id", "created_at", "start_id", "stage")
    | columns("has_ransoms", "attracting_id"),
    is_private=True,
)
track(
    "entrant",
    Entrant,
    columns("tourney_id", "subject_id", "arms", "arms_of_id", "generated_as"),
    is_private=True,
)
track(
    "contest",
    Contest,
    columns("tourney_id", "place", "kind", "name", "prize", "glory", "stage", "champion_id")
    | columns("round")
    | {"version": Number("version")},
    is_private=True,
)
track(
    "contestant",
    Contestant,
    columns("contest_id", "entrant_id", "is_out", "beaten_by_id", "stake", "team"),
    is_private=True,
)
track(
    "attempt",
    Attempt,
    columns("contestant_id", "round", "place", "difficulty", "opponent_id", "call_id")
    | columns("total", "result"),
    is_private=True,
)
track("melee-scene", MeleeScene, columns("contest_id", "scene_id", "is_open"), is_private=True)
track(
    "ransom",
    Ransom,
    columns("contest_id", "victor_id", "loser_id", "items", "what", "price", "outcome")
    | columns("taken", "created_at"),
    is_private=True,
)
