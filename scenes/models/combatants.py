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

    class Chore(models.TextChoices):
        """Each takes the round, in place of a tactic."""

        MOUNT = "mount"
        DISMOUNT = "dismount"
        REARM = "rearm", "Pick up the weapon"
        RELOAD = "reload"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    scene = models.ForeignKey(Scene, models.PROTECT, related_name="combatants")
    character = models.ForeignKey(Knight, models.PROTECT, related_name="+")
    side = models.ForeignKey(Side, models.PROTECT, related_name="combatants")
    place = models.PositiveIntegerField()  # On the page.
    # Whom their blows are for. Two who are paired point at each other, and others may join in.
    foe = models.ForeignKey("self", models.PROTECT, null=True, related_name="+")
    stays_back = models.BooleanField(default=False)  # Out of the melee, as an archer is.
    target = models.ForeignKey("self", models.PROTECT, null=True, related_name="+")  # To shoot at.
    played_round = models.PositiveIntegerField(default=0)

    # What they will do. It stands from round to round, for as long as it can be done.
    weapon = models.CharField(default="")
    tactic = models.CharField(default="")  # Or a chore.
    shares = models.JSONField(default=dict)  # Of a split skill, by each foe's key.
    rerolls = models.BooleanField(default=False)  # As a Romantic may, if the roll loses.
    # While they wait for another player: what they saw when they tapped, and any real dice.
    ready_for = models.CharField(default="")
    faces = models.CharField(default="")

    is_mounted = models.BooleanField(default=False)
    is_down = models.BooleanField(default=False)
    has_closed = models.BooleanField(
        default=False
    )  # With their foe, so there is no room to charge.
    dropped = ArrayField(models.CharField(), default=list)  # Weapons, sorted.
    reloading = models.PositiveIntegerField(default=0)  # Rounds.
    situations = ArrayField(models.CharField(), default=list)  # The Narrator's modifiers, sorted.
    modifier = models.IntegerField(default=0)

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
    def key(self) -> str:
        """What the rules know them by."""
        return str(self.character_id)

    @property
    def is_out(self) -> bool:
        return bool(self.fate)

    @property
    def is_defeated(self) -> bool:
        """Otherwise someone who is out has got away."""
        return self.fate not in ("", self.Fate.FLED, self.Fate.LEFT)
