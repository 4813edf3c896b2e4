import uuid

from django.db import models

from battles.models.units import BattleUnit
from houses.models import House


class SiegePiece(models.Model):
    """An engine, or a piece of equipment. It stands where its unit does."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    unit = models.ForeignKey(BattleUnit, models.PROTECT, related_name="siege_pieces")
    kind = models.CharField()
    number = models.PositiveSmallIntegerField(default=1)  # Among its host's of that kind.
    bought_by = models.ForeignKey(House, models.PROTECT, null=True, related_name="+")
    damage = models.PositiveIntegerField(default=0)
    is_lost = models.BooleanField(default=False)  # Destroyed, used up or left behind.
    used_in = models.PositiveIntegerField(default=0)  # The latest round.
    held_in = models.PositiveIntegerField(default=0)  # The latest round that its side passed.

    class Meta:
        ordering = ["unit__host__place", "unit__number", "kind", "number"]


class Fire(models.Model):
    """Wildfire that goes on burning a unit."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    unit = models.ForeignKey(BattleUnit, models.PROTECT, related_name="fires")
    damage = models.PositiveIntegerField()  # Each round.
    last_round = models.PositiveIntegerField()
