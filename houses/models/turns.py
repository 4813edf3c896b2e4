from django.db import models

from campaigns.models import Event
from houses.models.house import House


class Turn(models.Model):
    """How far a house has come with one month's Fortune. Each step points at its event."""

    house = models.ForeignKey(House, models.PROTECT, related_name="turns")
    month = models.PositiveIntegerField()
    # Once the Narrator has called for the roll: the dice to be bought for it with Influence.
    called_with = models.PositiveSmallIntegerField(null=True)
    roll = models.ForeignKey(Event, models.PROTECT, null=True, related_name="+")
    # The Fortune as settled; or, with no roll, the point taken instead.
    fortune = models.ForeignKey(Event, models.PROTECT, null=True, related_name="+")

    class Meta:
        ordering = ["month"]
        constraints = [models.UniqueConstraint(fields=["house", "month"], name="one_turn_a_month")]

    @property
    def is_unsettled(self) -> bool:
        return bool(self.roll_id and not self.fortune_id)


class TurnAction(models.Model):
    """A month's action. It has its own row, so that it and the Fortune are undone separately."""

    house = models.ForeignKey(House, models.PROTECT, related_name="actions", db_index=False)
    month = models.PositiveIntegerField()
    event = models.ForeignKey(Event, models.PROTECT, related_name="+")

    class Meta:
        ordering = ["month"]
        constraints = [
            models.UniqueConstraint(fields=["house", "month"], name="one_action_a_month")
        ]
