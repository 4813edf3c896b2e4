from campaigns.models.accounts import Account
from campaigns.models.calls import Call, CallAnswer
from campaigns.models.changes import Change, ChangeType
from campaigns.models.events import Audience, Event, Receipt, ScenePart, SearchText
from campaigns.models.pictures import Picture, PictureFile
from campaigns.models.replies import Reply
from campaigns.models.requests import Consent, Request, Waiver
from campaigns.models.seats import Campaign, Invitation, Role, Seat, players_of
from campaigns.models.subjects import State, Subject, Visibility, is_listed, known_to, seen_by

__all__ = [
    "Account",
    "Audience",
    "Call",
    "CallAnswer",
    "Campaign",
    "Change",
    "ChangeType",
    "Consent",
    "Event",
    "Invitation",
    "Picture",
    "PictureFile",
    "Receipt",
    "Reply",
    "Request",
    "Role",
    "ScenePart",
    "SearchText",
    "Seat",
    "State",
    "Subject",
    "Visibility",
    "Waiver",
    "is_listed",
    "known_to",
    "players_of",
    "seen_by",
]
