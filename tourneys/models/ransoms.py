import uuid

from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.utils import timezone

from tourneys.models.tourney import Contest, Entrant


class Ransom(models.Model):
    """What a victor may take. The loser keeps it, and can ride again, until this is settled."""

    class Outcome(models.TextChoices):
        OWED = "owed"
        PAID = "paid"
        TAKEN = "taken", "Handed over"
        BOUGHT_BACK = "bought-back", "Bought back"
        WAIVED = "waived"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    contest = models.ForeignKey(Contest, models.PROTECT, related_name="ransoms")
    victor = models.ForeignKey(Entrant, models.PROTECT, related_name="+")
    loser = models.ForeignKey(Entrant, models.PROTECT, related_name="+")
    # The loser's possessions. They are not foreign keys, since they may be sold or broken.
    items = ArrayField(models.CharField())
    what = models.TextField()  # The same, in words.
    taken = ArrayField(models.CharField(), default=list)  # The same, on the victor's sheet.
    price = models.PositiveBigIntegerField()  # In pennies.
    outcome = models.CharField(choices=Outcome, default=Outcome.OWED)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["created_at"]

    @property
    def is_owed(self) -> bool:
        return self.outcome == self.Outcome.OWED
