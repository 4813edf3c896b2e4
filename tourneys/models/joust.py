"""SIFRP's joust: its settings, and the passes of its bouts."""

import uuid

from django.db import models
from pydantic import TypeAdapter

from campaigns.models import Event
from rules.sifrp.tourneys.joust.passes import Pass
from tourneys.models.bracket import Bout
from tourneys.models.tourney import Contest

STORED_PASS = TypeAdapter(Pass)


class Joust(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    contest = models.OneToOneField(Contest, models.PROTECT, related_name="joust")
    has_pass_limit = models.BooleanField(default=True)
    shield_hurts = models.BooleanField(default=False)  # A hit of one degree deals damage.
    narrator_chooses = models.BooleanField(default=False)  # The stances of their own knights.


class BoutPass(models.Model):
    """One value holds all of it, so that each of its steps is undone after the later ones."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    bout = models.ForeignKey(Bout, models.PROTECT, related_name="passes")
    number = models.PositiveSmallIntegerField()  # From 1.
    start = models.ForeignKey(Event, models.PROTECT, related_name="+")
    so_far = models.JSONField()

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["bout", "number"], name="passes_in_order")]

    def read(self) -> Pass:
        return STORED_PASS.validate_python(self.so_far)

    def write(self, so_far: Pass) -> None:
        self.so_far = STORED_PASS.dump_python(so_far, mode="json")
