import uuid

from django.contrib.postgres.fields import ArrayField
from django.db import models

from battles.models.battle import Host
from characters.models import Character
from houses.models import House
from rules.sifrp.houses.estate import Unit
from rules.sifrp.rulebook import Rulebook
from rules.sifrp.warfare.field import State


class BattleUnit(models.Model):
    """A unit as it took the field. Its house's holding changes only when the battle ends."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    host = models.ForeignKey(Host, models.PROTECT, related_name="units")
    number = models.PositiveSmallIntegerField()  # Within its host.
    name = models.CharField(max_length=80)
    house = models.ForeignKey(House, models.PROTECT, null=True, related_name="+")
    # No foreign key, since the battle's record outlasts a holding that is destroyed.
    holding_key = models.UUIDField(null=True)
    banner_key = models.UUIDField(null=True)  # Of the banner house's holding, if that sent it.
    cadre_of = models.ForeignKey(Character, models.PROTECT, null=True, related_name="+")

    training = models.CharField()
    types = ArrayField(models.CharField())
    ranks = models.JSONField(default=dict)
    is_upgraded = models.BooleanField(default=False)

    x = models.PositiveSmallIntegerField(null=True)
    y = models.PositiveSmallIntegerField(null=True)
    stands_in = ArrayField(models.CharField(), default=list)  # Its terrain, with no grid.
    facing = models.PositiveSmallIntegerField(default=0)
    formation = models.CharField(default="battle")
    state = models.CharField(default=State.UNDAMAGED.value)
    damage = models.PositiveIntegerField(default=0)
    times_disorganized = models.PositiveSmallIntegerField(default=0)
    has_left = models.BooleanField(default=False)
    is_hidden = models.BooleanField(default=False)
    was_seen = models.BooleanField(default=False)  # By the players, before it was hidden.
    standing = models.JSONField(null=True)  # An `Order`.
    orders_this_round = models.PositiveSmallIntegerField(default=0)
    effects = models.JSONField(default=dict)
    equipment = ArrayField(models.CharField(), default=list)
    survivors_die = models.PositiveSmallIntegerField(null=True)

    class Meta:
        ordering = ["host__place", "number"]
        constraints = [
            models.CheckConstraint(
                condition=models.Q(state__in=[each.value for each in State]),
                name="known_state_of_unit",
            ),
        ]

    def __str__(self) -> str:
        return self.name

    def plain(self, book: Rulebook) -> Unit:
        types = tuple(book.unit_types[slug] for slug in self.types)
        return Unit(book.trainings[self.training], types, self.ranks, self.is_upgraded)

    def set_plain(self, unit: Unit) -> None:
        self.training, self.types = unit.training.slug, [each.slug for each in unit.types]
        self.ranks, self.is_upgraded = dict(unit.ranks), unit.is_upgraded
