"""This app's rows in the ledger."""

from operator import attrgetter

from campaigns.ledger import track
from campaigns.ledger.values import columns
from campaigns.models import Call, CallAnswer, Campaign, Consent, Request, Subject, Waiver

track(
    "calendar",
    Campaign,
    columns("month", "day"),
    ignored=("name", "game", "revision", "is_archived", "allows_real_dice"),
)
track(
    "subject",
    Subject,
    columns("name", "state", "player_id", "visibility", "portrait_id", "arms_picture_id")
    | columns("companion_of_id", "is_unlisted"),
    subject=attrgetter("pk"),
    ignored=("campaign_id", "kind", "is_shared", "version", "created_at", "entry", "tint"),
    known=("name", "state", "portrait", "arms_picture"),
)
track(
    "waiver",
    Waiver,
    columns("subject_id", "key", "rule", "reason", "excess", "total"),
    subject=attrgetter("subject_id"),
)
track(
    "request",
    Request,
    columns("subject_id", "kind", "key", "title", "details", "event_id", "note", "asks_party")
    | columns("asked_by_id", "asked_at", "answer", "reply", "reply_to_id"),
    subject=attrgetter("subject_id"),
)
track("consent", Consent, columns("request_id", "seat_id", "agrees", "by_narrator"))
track(
    "call",
    Call,
    columns("campaign_id", "test", "name", "reason", "number", "hides_number", "is_open", "since")
    | columns("is_opposed", "is_final", "filed_under_id"),
)
track("call-answer", CallAnswer, columns("call_id", "subject_id", "roll_id"))
