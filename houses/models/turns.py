from django.db import models

from campaigns.models import Event
from houses.models.house import House


class Turn(models.Model):
    """How far a house has come in one month. Each step points at the event that took it."""

    house = models.ForeignKey(House, models.PROTECT, related_name="turns")
    month = models.PositiveIntegerField()
    # Once the Narrator has called for the roll: the dice to be bought for it with Influence.
    called_with = models.PositiveSmallIntegerField(null=True)
    roll = models.ForeignKey(Event, models.PROTECT, null=True, related_name="+")
    # The Fortune as settled; or, with no roll, the point taken instead.
    fortune = models.ForeignKey(Event, models.PROTECT, null=True, related_name="+")
    action = models.ForeignKey(Event, models.PROTECT, null=True, related_name="+")

    class Meta:
        ordering = ["month"]
        constraints = [models.UniqueConstraint(fields=["house", "month"], name="one_turn_a_month")]

    @property
    def is_unsettled(self) -> bool:
        return bool(self.roll_id and not self.fortune_id)

    @property
    def steps(self) -> list[Event]:
        return [each for each in (self.roll, self.fortune, self.action) if each]
