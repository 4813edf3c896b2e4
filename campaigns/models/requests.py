"""What waits for the Narrator, the players' word on it, and the waivers that come of it."""

import uuid
from typing import TypeVar

from django.db import models
from django.urls import reverse
from django.utils import timezone

from campaigns.models.seats import Seat
from campaigns.models.subjects import Subject
from campaigns.payloads import RequestDetails
from campaigns.problems import Problem

D = TypeVar("D", bound=RequestDetails)

APPROVAL = "approval"  # The kind of request that brings a draft or an entry into play.


class Waiver(models.Model):
    """The Narrator's leave for one subject to break one rule, by as much as they saw."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    subject = models.ForeignKey(Subject, models.PROTECT, related_name="waivers")
    key = models.CharField()
    rule = models.TextField()  # The problem, in the words shown when it was waived.
    reason = models.TextField()
    # The problem's own, at most. Empty only during an upgrade, until the subject is measured.
    excess = models.PositiveIntegerField(null=True)
    total = models.IntegerField(default=0)

    class Meta:
        ordering = ["key"]
        constraints = [models.UniqueConstraint(fields=["subject", "key"], name="one_waiver_a_rule")]

    def covers(self, problem: Problem) -> bool:
        is_within = problem.excess <= (self.excess or 0) and problem.total <= self.total
        return problem.waivable and problem.key == self.key and is_within


class Request(models.Model):
    """Something that waits for the Narrator."""

    class Answer(models.TextChoices):
        WAITING = "waiting"
        GRANTED = "granted"
        REFUSED = "refused", "Sent back"
        WITHDRAWN = "withdrawn"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    subject = models.ForeignKey(Subject, models.PROTECT, related_name="requests")
    kind = models.CharField()
    key = models.CharField(default="")  # Tells apart a subject's requests of one kind.
    title = models.TextField()
    details = models.JSONField(default=dict)  # Read by `details_as`.
    # The roll that led to it, if one did.
    event = models.ForeignKey("campaigns.Event", models.PROTECT, null=True, related_name="requests")
    note = models.TextField(default="")
    asks_party = models.BooleanField(default=False)
    asked_by = models.ForeignKey(Seat, models.PROTECT, related_name="+")
    asked_at = models.DateTimeField(default=timezone.now)
    answer = models.CharField(choices=Answer, default=Answer.WAITING)
    reply = models.TextField(default="")
    # The one player who reads the reply, whoever plays the subject later.
    reply_to = models.ForeignKey(Seat, models.PROTECT, null=True, related_name="+")

    class Meta:
        ordering = ["asked_at"]
        constraints = [
            models.UniqueConstraint(
                fields=["subject", "kind", "key"],
                condition=models.Q(answer="waiting"),
                name="asked_once",
            )
        ]

    def get_absolute_url(self) -> str:
        return reverse("request", args=[self.subject.campaign_id, self.pk])

    def details_as(self, kind: type[D]) -> D:
        return kind.model_validate(self.details)

    @property
    def is_waiting(self) -> bool:
        return self.answer == self.Answer.WAITING

    @property
    def status(self) -> str:
        """A sheet is sent back, to be corrected. Anything else is refused."""
        if self.answer == self.Answer.REFUSED and self.kind != APPROVAL:
            return "Refused"
        return "Approved" if self.answer == self.Answer.GRANTED else self.get_answer_display()

    @property
    def outcome(self) -> str:
        return f"{self.status}: {self.subject if self.kind == APPROVAL else self.title}"

    @property
    def is_the_groups(self) -> bool:
        """Approving what every player works on, such as their house."""
        return self.kind == APPROVAL and self.subject.is_shared

    def reply_is_for(self, seat: Seat) -> bool:
        return seat.is_narrator or self.reply_to_id == seat.pk or self.is_the_groups

    def note_is_for(self, seat: Seat) -> bool:
        is_open = self.asks_party or self.subject.is_shared
        return is_open or seat.is_narrator or self.asked_by_id == seat.pk

    def can_be_withdrawn_by(self, seat: Seat) -> bool:
        """A character's requests change hands with it. A house's stay with whoever asked."""
        asked_for_all = self.subject.is_shared and self.asked_by_id == seat.pk
        return asked_for_all or self.subject.is_run_by(seat)


class Consent(models.Model):
    """A player's word on a request that the party is asked about."""

    request = models.ForeignKey(Request, models.PROTECT, related_name="consents")
    seat = models.ForeignKey(Seat, models.PROTECT, related_name="+")
    agrees = models.BooleanField()
    by_narrator = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["request", "seat"], name="one_word_each")]
