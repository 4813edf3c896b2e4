"""This app's rows in the ledger."""

from campaigns.ledger import track
from campaigns.ledger.values import Number, columns
from tourneys.models import (
    Attempt,
    Bout,
    BoutPass,
    Contest,
    Contestant,
    Entrant,
    Joust,
    Meeting,
    MeleeScene,
    Ransom,
    Tourney,
)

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
track(
    "bout",
    Bout,
    columns("contest_id", "round", "rounds_left", "place", "first_id", "second_id")
    | columns("winner_id", "result", "decided_by_id"),
    is_private=True,
)
track("pass", BoutPass, columns("bout_id", "number", "start_id", "so_far"), is_private=True)
track(
    "joust",
    Joust,
    columns("contest_id", "has_pass_limit", "shield_hurts", "narrator_chooses"),
    is_private=True,
)
track(
    "meeting",
    Meeting,
    columns("contest_id", "bout_id", "number", "place", "first_id", "second_id")
    | columns("ready", "outcomes", "lines"),
    is_private=True,
)
