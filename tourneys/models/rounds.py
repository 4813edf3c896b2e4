"""The rounds of archery and of a melee."""

import uuid

from django.db import models

from campaigns.models import Call
from scenes.models import Scene
from tourneys.models.tourney import Contest, Contestant


class Attempt(models.Model):
    """A contestant's roll in one round: against a difficulty, or against an opponent's roll."""

    class Result(models.TextChoices):
        OPEN = "open"
        SUCCESS = "success"
        FAILURE = "failure"
        TIE = "tie"  # Another attempt follows, in the same round.

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    contestant = models.ForeignKey(Contestant, models.PROTECT, related_name="attempts")
    round = models.PositiveSmallIntegerField()
    place = models.PositiveSmallIntegerField()  # Among the round's attempts.
    difficulty = models.PositiveSmallIntegerField(null=True)
    opponent = models.ForeignKey(Contestant, models.PROTECT, null=True, related_name="+")
    call = models.ForeignKey(Call, models.PROTECT, null=True, related_name="+")  # On a player.
    total = models.IntegerField(null=True)
    result = models.CharField(choices=Result, default=Result.OPEN)

    class Meta:
        ordering = ["round", "place"]

    @property
    def is_open(self) -> bool:
        return self.result == self.Result.OPEN


class MeleeScene(models.Model):
    """A scene in which a melee is fought. Its result is read once, when it ends."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    contest = models.ForeignKey(Contest, models.PROTECT, related_name="scenes")
    scene = models.OneToOneField(Scene, models.PROTECT, related_name="+")
    is_open = models.BooleanField(default=True)
