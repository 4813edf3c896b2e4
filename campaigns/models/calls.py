import uuid

from django.db import models

from campaigns.models.events import Event
from campaigns.models.seats import Campaign
from campaigns.models.subjects import Subject


class Call(models.Model):
    """The Narrator's call for a roll."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="calls")
    test = models.CharField()  # The game's own key.
    name = models.TextField()
    reason = models.TextField(default="")
    number = models.IntegerField()  # A difficulty or a modifier, as the game has it.
    hides_number = models.BooleanField(default=False)  # The number is the Narrator's secret.
    is_opposed = models.BooleanField(default=False, db_default=False)  # So it has no number.
    is_open = models.BooleanField(default=True)
    # What came of its rolls is settled, so they can no longer be changed.
    is_final = models.BooleanField(default=False, db_default=False)
    # The start of the log's entry that its rolls belong to, such as a tourney's.
    filed_under = models.ForeignKey(Event, models.PROTECT, null=True, related_name="+")
    since = models.PositiveBigIntegerField()  # The number of the event that announced it.

    class Meta:
        ordering = ["-since"]

    def __str__(self) -> str:
        return self.name


class CallAnswer(models.Model):
    """Someone who is called on, and their roll once they have made it."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    call = models.ForeignKey(Call, models.PROTECT, related_name="answers")
    subject = models.ForeignKey(Subject, models.PROTECT, related_name="call_answers")
    roll = models.OneToOneField(Event, models.PROTECT, null=True, related_name="call_answer")

    class Meta:
        ordering = ["subject__created_at"]
        constraints = [models.UniqueConstraint(fields=["call", "subject"], name="one_answer_each")]
