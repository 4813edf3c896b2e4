"""What the Family step of a winter keeps in the log."""

from uuid import UUID

from campaigns.payloads import Payload, RequestDetails, Stored
from campaigns.topics import LIVES
from families.events import FamilyEvent


class FamilyRolls(Stored):
    """Part of a `WinterStep`, for the steps that come after it."""

    courting: str = ""  # Below or within class, if this was the courtship roll.
    is_accepted: bool = False  # That roll succeeded.
    successes: int = 0  # Years of successful courtship within class, since the last wedding.
    rolled_for: tuple[UUID, ...] = ()  # The mother, and each child.
    added: tuple[UUID, ...] = ()  # People whom the app has named.
    news: tuple[str, ...] = ()  # For the winter's page, the gravest first.
    at_risk: UUID | None = None  # The sheet of a player's character whom the dice would kill.
    solo_of: UUID | None = None  # The spouse who had one.
    industry: int | None = None  # That spouse's afterward, if they have no sheet.


class Proposal(RequestDetails):
    """Its request's key is the sheet whose player must agree."""

    relative: UUID | None = None  # Of that character, if the marriage is to one with no sheet.


class FamilyNews(FamilyEvent, kind="family-news"):
    """A relative goes missing, or is in a scandal."""


class ChildbirthAnswered(Payload, kind="childbirth-answered"):
    """It follows the step that rolled her death."""

    topic = LIVES
