import uuid

import pgtrigger
from django.db import models
from django.utils import timezone

from campaigns.models.seats import Campaign, Seat
from campaigns.models.subjects import Subject

CHANNEL = "seneschal_log"


class Audience(models.TextChoices):
    PUBLIC = "public", "Everyone"
    PRIVATE = "private", "Player and Narrator"
    SECRET = "secret", "Narrator only"


class EventQuerySet(models.QuerySet["Event"]):
    def seen_by(self, seat: Seat) -> "EventQuerySet":
        """`Event.is_seen_by`, as a query."""
        events = self.filter(campaign_id=seat.campaign_id)
        if seat.is_narrator:
            return events
        return events.filter(models.Q(audience=Audience.PUBLIC) | models.Q(confidant=seat))


class Event(models.Model):
    """A line of the log. It keeps names and numbers as they were, and never changes."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="events", db_index=False)
    # Never shown: a gap in the numbers would betray a secret roll.
    number = models.PositiveBigIntegerField()
    at = models.DateTimeField(default=timezone.now)
    kind = models.CharField()
    seat = models.ForeignKey(Seat, models.PROTECT, related_name="+")
    seat_name = models.TextField()
    on_behalf_of = models.TextField(default="")
    subject = models.ForeignKey(Subject, models.PROTECT, null=True, related_name="events")
    subject_name = models.TextField(default="")
    audience = models.CharField(choices=Audience, default=Audience.PUBLIC)
    # The one player who sees a private event.
    confidant = models.ForeignKey(Seat, models.PROTECT, null=True, related_name="+")
    text = models.TextField()
    note = models.TextField(default="")
    changes = models.JSONField(default=list)
    details = models.JSONField(default=dict)
    follows = models.ForeignKey("self", models.PROTECT, null=True, related_name="sequels")
    reverses = models.OneToOneField("self", models.PROTECT, null=True, related_name="reversal")

    objects = EventQuerySet.as_manager()

    class Meta:
        ordering = ["-number"]
        constraints = [
            models.UniqueConstraint(fields=["campaign", "number"], name="events_in_order"),
            models.CheckConstraint(
                condition=models.Q(confidant=None) | models.Q(audience=Audience.PRIVATE),
                name="only_private_events_have_a_confidant",
            ),
        ]
        triggers = [
            pgtrigger.Protect(name="only_grows", operation=pgtrigger.Update | pgtrigger.Delete),
            # PostgreSQL delivers the notice on commit, and drops it on rollback.
            pgtrigger.Trigger(
                name="announce",
                when=pgtrigger.After,
                operation=pgtrigger.Insert,
                func=f"PERFORM pg_notify('{CHANNEL}', NEW.campaign_id::text); RETURN NULL;",
            ),
        ]

    def is_seen_by(self, seat: Seat) -> bool:
        return seat.is_narrator or self.audience == Audience.PUBLIC or self.confidant_id == seat.pk


class Receipt(models.Model):
    """Proof that an action was taken, so that a double tap or a retry takes it once."""

    key = models.CharField(primary_key=True)
    at = models.DateTimeField(default=timezone.now)
