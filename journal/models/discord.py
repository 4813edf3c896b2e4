"""A campaign's Discord webhook, and how far through the log it has posted."""

import uuid

from django.db import models

from campaigns.models import Campaign


class Webhook(models.Model):
    """A new address is a new row, so the answer to a message for the old one changes nothing."""

    class Test(models.TextChoices):
        NONE = ""
        WAITING = "waiting"
        POSTED = "posted"
        FAILED = "failed"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    campaign = models.OneToOneField(Campaign, models.PROTECT, related_name="+")
    address = models.CharField()  # A secret: whoever has it can post in the channel.

    # The log's last number when each kind was turned on. Empty while that kind is off.
    rolls_after = models.PositiveBigIntegerField(null=True)
    house_after = models.PositiveBigIntegerField(null=True)
    recaps_after = models.PositiveBigIntegerField(null=True)
    turns_after = models.PositiveBigIntegerField(null=True)

    cursor = models.PositiveBigIntegerField()  # The last event that was posted or passed over.
    rest = models.JSONField(default=list)  # That event's unsent messages, if it needs several.
    # After Discord refuses a joined message, the events up to this number go one by one.
    separate_until = models.PositiveBigIntegerField(default=0)
    last_turn = models.CharField(default="")  # So that the same turn is not posted twice running.

    # The one process that is sending holds this. It runs out, since that process may be killed.
    lease = models.UUIDField(null=True)
    leased_until = models.DateTimeField(null=True)
    limited_until = models.DateTimeField(null=True)  # By Discord's rate limit.
    retry_at = models.DateTimeField(null=True)
    failures = models.PositiveIntegerField(default=0)  # In a row.

    is_stopped = models.BooleanField(default=False)  # For good: it needs a new address.
    failure = models.TextField(default="")  # The last one, in words.
    failed_at = models.DateTimeField(null=True)
    posted_at = models.DateTimeField(null=True)
    test = models.CharField(choices=Test, default=Test.NONE)
    tested_at = models.DateTimeField(null=True)

    def after(self, kind: str) -> int | None:
        number: int | None = getattr(self, f"{kind}_after")
        return number


class PostedEvent(models.Model):
    """Only an event that was posted has its undo posted."""

    webhook = models.ForeignKey(Webhook, models.CASCADE, related_name="posted", db_index=False)
    number = models.PositiveBigIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["webhook", "number"], name="posted_once")]
