"""Game sessions, the date of the next one, and how far each player has read."""

import uuid

from django.db import models
from django.db.models import Q
from django.urls import reverse

from campaigns.models import Campaign, Event, Seat

LONGEST_SESSION_TITLE = 60  # With its number, it is the title of a page.
LONGEST_PLACE = 200


def session_name(number: int, title: str = "") -> str:
    return f"Session {number}: {title}" if title else f"Session {number}"


class GameSession(models.Model):
    """A stretch of the log. It is under way until it has an ending."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="game_sessions")
    number = models.PositiveIntegerField()
    title = models.CharField(max_length=LONGEST_SESSION_TITLE, default="")
    first = models.PositiveBigIntegerField()  # The number of its first event.
    # A session that the Narrator forgot to start has only an ending.
    start = models.ForeignKey(Event, models.PROTECT, null=True, related_name="+")
    ending = models.ForeignKey(Event, models.PROTECT, null=True, related_name="+")

    class Meta:
        ordering = ["-number"]
        constraints = [
            models.UniqueConstraint(fields=["campaign", "number"], name="sessions_in_order"),
            models.UniqueConstraint(
                fields=["campaign"], condition=Q(ending=None), name="one_session_under_way"
            ),
        ]

    def __str__(self) -> str:
        return session_name(self.number, self.title)

    def get_absolute_url(self) -> str:
        return reverse("journal-session", args=[self.campaign_id, self.number])

    @property
    def is_under_way(self) -> bool:
        return self.ending_id is None

    @property
    def first_mark(self) -> Event:
        """The event that dates it."""
        mark = self.start or self.ending
        assert mark
        return mark

    @property
    def recap_id(self) -> uuid.UUID:
        """Of its page. An undo may remove this row, and the next try finds the same page again."""
        return uuid.uuid5(self.campaign_id, f"recap {self.number}")


class NextSession(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    campaign = models.OneToOneField(Campaign, models.PROTECT, related_name="+")
    starts_at = models.DateTimeField(null=True)  # Empty once it is cleared.
    title = models.CharField(max_length=LONGEST_SESSION_TITLE, default="")
    place = models.CharField(max_length=LONGEST_PLACE, default="")
    after = models.PositiveIntegerField(default=0)  # The latest session when the date was set.
    # It stays while the date moves, so that a calendar moves its entry too.
    calendar_id = models.UUIDField(default=uuid.uuid4)


class Visit(models.Model):
    """When a player last opened the Campaign page. The numbers are of events."""

    seat = models.OneToOneField(Seat, models.PROTECT, primary_key=True, related_name="+")
    at = models.DateTimeField()
    seen = models.PositiveBigIntegerField()
    since = models.PositiveBigIntegerField()  # What they had seen when the visit before ended.
