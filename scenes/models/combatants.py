"""Those in a Pendragon fight."""

import uuid

from django.contrib.postgres.fields import ArrayField
from django.db import models

from knights.models import Knight
from scenes.models.frame import Scene, Side


class Combatant(models.Model):
    """Players learn a hidden one's name and what anyone could see, and none of its numbers."""

    class Fate(models.TextChoices):
        """Why someone is out of the fight."""

        DOWN = "down", "Struck down"
        STOPPED = "stopped", "Too hurt to fight on"
        YIELDED = "yielded", "Yielded"
        DEFEATED = "defeated", "Defeated"
        FLED = "fled", "Fled"
        LEFT = "left", "Left the fight"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    scene = models.ForeignKey(Scene, models.PROTECT, related_name="combatants")
    character = models.ForeignKey(Knight, models.PROTECT, related_name="+")
    side = models.ForeignKey(Side, models.PROTECT, related_name="combatants")
    place = models.PositiveIntegerField()  # On the page.
    # Whom their blows are for. Two who are paired point at each other, and others may join in.
    foe = models.ForeignKey("self", models.PROTECT, null=True, related_name="+")
    played_round = models.PositiveIntegerField(default=0)

    fate = models.CharField(choices=Fate, default="")
    victor = models.ForeignKey("self", models.PROTECT, null=True, related_name="+")
    was_shot = models.BooleanField(default=False)  # A missile defeated them.
    # For Glory and experience checks. Each is sorted.
    fought = ArrayField(models.CharField(), default=list)  # The ids of other combatants.
    skills_used = ArrayField(models.CharField(), default=list)  # Keys, such as `skill:sword`.
    criticals = ArrayField(models.CharField(), default=list)  # Keys too.

    class Meta:
        ordering = ["place"]
        constraints = [
            models.UniqueConstraint(fields=["scene", "character"], name="in_a_fight_once"),
            models.CheckConstraint(
                condition=~models.Q(fate="") | models.Q(victor=None), name="the_beaten_are_out"
            ),
        ]

    def __str__(self) -> str:
        return self.character.name

    @property
    def is_out(self) -> bool:
        return bool(self.fate)

    @property
    def is_defeated(self) -> bool:
        """Otherwise someone who is out has got away."""
        return self.fate not in ("", self.Fate.FLED, self.Fate.LEFT)
