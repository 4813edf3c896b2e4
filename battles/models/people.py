import uuid

from django.db import models

from battles.models.battle import Host
from battles.models.units import BattleUnit
from characters.models import Character
from scenes.models import Scene


class Combatant(models.Model):
    """A character in a battle. One who leads has a `Leader` row as well."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    host = models.ForeignKey(Host, models.PROTECT, related_name="combatants")
    character = models.ForeignKey(Character, models.PROTECT, related_name="+")
    unit = models.ForeignKey(BattleUnit, models.PROTECT, null=True, related_name="attached")
    was_attached = models.BooleanField(default=False)  # At any time, which earns Glory.
    is_detaching = models.BooleanField(default=False)  # Once the second character phase comes.
    has_left = models.BooleanField(default=False)
    acted_in = models.CharField(default="")  # A round and its phase.
    rounds_used = models.PositiveSmallIntegerField(default=0)  # Combat rounds, of that phase.
    is_done = models.BooleanField(default=False)  # With that phase.

    class Meta:
        ordering = ["host__place", "character__created_at"]
        constraints = [
            models.UniqueConstraint(fields=["host", "character"], name="in_a_host_once"),
            models.CheckConstraint(
                condition=models.Q(unit__isnull=False) | models.Q(is_detaching=False),
                name="only_the_attached_detach",
            ),
        ]

    def __str__(self) -> str:
        return self.character.name


class BattleHit(models.Model):
    """Damage that would defeat an attached character, until they choose how to take it."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    combatant = models.ForeignKey(Combatant, models.PROTECT, related_name="hits")
    amount = models.PositiveIntegerField()

    class Meta:
        ordering = ["amount", "id"]  # A unit's later hits are its worse ones.


class UnitFight(models.Model):
    """A scene against ten men of a unit, until it ends."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    scene = models.OneToOneField(Scene, models.PROTECT, related_name="+")
    unit = models.ForeignKey(BattleUnit, models.PROTECT, related_name="fights")
    men = models.JSONField(default=list)  # Their characters' ids.
