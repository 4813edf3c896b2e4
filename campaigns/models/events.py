import uuid
from functools import cached_property
from typing import TypeVar

import pgtrigger
from django.contrib.postgres.indexes import GinIndex
from django.contrib.postgres.search import SearchVectorField
from django.db import models
from django.db.models.lookups import IsNull
from django.urls import reverse
from django.utils import timezone

from campaigns import topics
from campaigns.models.seats import Campaign, Seat
from campaigns.models.subjects import Subject
from campaigns.payloads import KINDS, ChangeLine, Payload

P = TypeVar("P", bound=Payload)

CHANNEL = "seneschal_log"


class Audience(models.TextChoices):
    PUBLIC = "public", "Everyone"
    PRIVATE = "private", "Player and Narrator"
    SECRET = "secret", "Narrator only"


class ScenePart(models.TextChoices):
    """What an event is to its fight or intrigue, which the log shows as one entry."""

    ORDINARY = ""
    START = "start"
    TURN = "turn"  # Bookkeeping, shown only to a reader who asks.
    RESULT = "result"  # Shown even while the entry is folded.
    END = "end"


IS_A_MILESTONE = models.Q(scene_part__in=[ScenePart.START, ScenePart.RESULT, ScenePart.END])


class EventQuerySet(models.QuerySet["Event"]):
    def seen_by(self, seat: Seat) -> "EventQuerySet":
        """`Event.is_seen_by`, as a query."""
        events = self.filter(campaign_id=seat.campaign_id)
        if seat.is_narrator:
            return events
        return events.filter(models.Q(audience=Audience.PUBLIC) | models.Q(confidant=seat))

    def in_force(self) -> "EventQuerySet":
        """Neither undone, nor an undo."""
        return self.filter(undone_by=None, undoes=None)

    def to_show(self) -> "EventQuerySet":
        """Fills in `Event.is_undone`, for a list."""
        undo = Event.objects.filter(
            undoes=models.OuterRef("pk"), audience=models.OuterRef("audience")
        )
        # A subquery, since PostgreSQL may answer EXISTS by reading every undo.
        found = models.Subquery(undo.order_by().values("pk")[:1])
        return self.annotate(is_undone=IsNull(found, False))  # type: ignore[no-redef]


class Event(models.Model):
    """A line of the log. It keeps names and numbers as they were, and never changes."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="events", db_index=False)
    # Never shown: a gap in the numbers would betray a secret roll.
    number = models.PositiveBigIntegerField()
    at = models.DateTimeField(default=timezone.now)  # A clock can be wrong: `number` is the order.
    month = models.PositiveIntegerField(default=0)  # In play.
    action = models.UUIDField(default=uuid.uuid4, db_index=True)  # Shared by the events of one.
    batch = models.UUIDField(null=True)  # Shared by the actions of one award to several.
    can_be_undone = models.BooleanField(default=False)
    kind = models.CharField()
    topic = models.CharField(default=topics.OTHER.key)
    seat = models.ForeignKey(Seat, models.PROTECT, related_name="+", db_index=False)
    seat_name = models.TextField()
    on_behalf_of = models.TextField(default="")
    subject = models.ForeignKey(
        Subject, models.PROTECT, null=True, related_name="events", db_index=False
    )
    # The subject itself, or the house that it was of at the time.
    house = models.ForeignKey(Subject, models.PROTECT, null=True, related_name="+", db_index=False)
    subject_name = models.TextField(default="")
    emblem = models.JSONField(default=dict)  # The subject's, as it was then.
    # Others in a roll: whom it was against, and who lent their skill.
    target = models.ForeignKey(Subject, models.PROTECT, null=True, related_name="+", db_index=False)
    helper = models.ForeignKey(Subject, models.PROTECT, null=True, related_name="+", db_index=False)
    audience = models.CharField(choices=Audience, default=Audience.PUBLIC)
    # The one player who sees a private event.
    confidant = models.ForeignKey(Seat, models.PROTECT, null=True, related_name="+")
    text = models.TextField()
    note = models.TextField(default="")
    changes = models.JSONField(default=list)  # Read as `change_lines`.
    details = models.JSONField(default=dict)  # Read as `payload`.
    follows = models.ForeignKey("self", models.PROTECT, null=True, related_name="followers")
    undoes = models.OneToOneField("self", models.PROTECT, null=True, related_name="undone_by")
    # The event that started the scene that this one is part of.
    scene = models.ForeignKey("self", models.PROTECT, null=True, related_name="+", db_index=False)
    scene_name = models.TextField(default="")
    scene_part = models.CharField(choices=ScenePart, default=ScenePart.ORDINARY)

    objects = EventQuerySet.as_manager()

    class Meta:
        ordering = ["-number"]
        # One for each of the log's filters, ending in the order that pages are read in.
        indexes = [
            models.Index(fields=["seat", "number"], name="events_by_seat"),
            models.Index(fields=["subject", "number"], name="events_by_subject"),
            models.Index(fields=["house", "number"], name="events_by_house"),
            models.Index(fields=["campaign", "topic", "number"], name="events_by_topic"),
            models.Index(fields=["campaign", "month", "number"], name="events_by_month"),
            models.Index(fields=["campaign", "at", "number"], name="events_by_time"),
            models.Index(fields=["batch"], condition=~models.Q(batch=None), name="events_by_batch"),
            models.Index(fields=["scene", "number"], name="events_by_scene"),
            models.Index(
                fields=["campaign", "number"], condition=IS_A_MILESTONE, name="scene_milestones"
            ),
        ]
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

    def get_absolute_url(self) -> str:
        return reverse("event", args=[self.campaign_id, self.pk])

    @cached_property
    def payload(self) -> Payload:
        return KINDS[self.kind].model_validate(self.details)

    def payload_as(self, kind: type[P]) -> P:
        if not isinstance(self.payload, kind):
            raise TypeError(f"An event of the kind {self.kind} is no {kind.__name__}.")
        return self.payload

    @cached_property
    def change_lines(self) -> list[ChangeLine]:
        return [ChangeLine.model_validate(each) for each in self.changes]

    @property
    def is_roll(self) -> bool:
        return self.topic == topics.ROLLS.key

    @cached_property
    def is_undone(self) -> bool:
        """As all who see it may know: version 1 kept the undo of a hidden subject secret."""
        return Event.objects.filter(undoes=self, audience=self.audience).exists()

    def is_seen_by(self, seat: Seat) -> bool:
        return seat.is_narrator or self.audience == Audience.PUBLIC or self.confidant_id == seat.pk


class SearchText(models.Model):
    """What an event is found by. It can always be written again from the event's facts."""

    event = models.OneToOneField(Event, models.CASCADE, primary_key=True, related_name="+")
    # Copied, so that a stretch of one log is searched without reading its events.
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+", db_index=False)
    number = models.PositiveBigIntegerField()
    text = models.TextField()
    pieces = SearchVectorField()

    class Meta:
        indexes = [GinIndex(fields=["pieces"], name="search_texts_by_pieces")]
        constraints = [
            models.UniqueConstraint(fields=["campaign", "number"], name="search_texts_in_order")
        ]


class Receipt(models.Model):
    """Proof that an action was taken, so that a double tap or a retry takes it once."""

    key = models.CharField(primary_key=True)
    at = models.DateTimeField(default=timezone.now)
