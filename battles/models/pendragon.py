"""A Pendragon battle, or the defense against a raid. Slugs name rows of the battle tables."""

import uuid
from contextlib import AbstractContextManager

from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.urls import reverse
from django.utils import timezone

from campaigns.actions import filed_under
from campaigns.models import Campaign, Event
from knights.models import Knight

UNDER_WAY = models.Q(start__isnull=False, end=None)


class KnightBattle(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="+")
    name = models.CharField(max_length=80)
    created_at = models.DateTimeField(default=timezone.now)
    # Until it has a start, only the Narrator knows of it.
    start = models.ForeignKey(Event, models.PROTECT, null=True, related_name="+")
    end = models.ForeignKey(Event, models.PROTECT, null=True, related_name="+")
    edits = models.PositiveIntegerField(default=0)  # To its setup, on which all play relies.
    size = models.CharField(default="")  # A raid's is empty until it is rolled.

    odds = models.CharField(default="even")
    ground = models.CharField(default="neither")
    enemy = models.CharField(default="table:saxon")
    shooters = models.CharField(default="")  # The foe who shoots before the first charge.
    is_on_foot = models.BooleanField(default=False)
    followers = models.PositiveIntegerField(default=20)  # At the start.
    our_rounds = models.PositiveSmallIntegerField(default=6)  # Both are secret.
    their_rounds = models.PositiveSmallIntegerField(default=6)

    is_raid = models.BooleanField(default=False)
    other_knights = models.PositiveIntegerField(default=0)
    kin = models.PositiveIntegerField(default=0)
    levy = models.PositiveIntegerField(default=0)
    raiders_battle = models.PositiveSmallIntegerField(default=10)

    round = models.PositiveSmallIntegerField(default=0)
    criticals = ArrayField(models.CharField(), default=list)  # Each is a knight, a round and a key.
    outcome = models.CharField(default="")
    awards = models.JSONField(default=dict)  # Glory, by knight.

    class Meta:
        ordering = ["created_at"]
        constraints = [
            models.UniqueConstraint(
                fields=["campaign"], condition=UNDER_WAY, name="one_knight_battle_under_way"
            )
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("knight-battle", args=[self.campaign_id, self.pk])

    @property
    def is_under_way(self) -> bool:
        return bool(self.start_id and not self.end_id)

    @property
    def kind(self) -> str:
        return "raid" if self.is_raid else "battle"

    def in_the_log(self) -> AbstractContextManager[None]:
        """Events recorded within this are part of the battle's entry."""
        return filed_under(self.start_id, self.name)


class Rank(models.TextChoices):
    ARMY = "army", "Army commander"
    BATTALION = "battalion", "Battalion leader"
    UNIT = "unit", "Unit leader"


class Commander(models.Model):
    """A knight, or someone who is only a Battle value. A raid has only a unit leader."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    battle = models.ForeignKey(KnightBattle, models.PROTECT, related_name="commanders")
    rank = models.CharField(choices=Rank)
    knight = models.ForeignKey(Knight, models.PROTECT, null=True, related_name="+")
    value = models.PositiveSmallIntegerField(default=15)  # Also for when the knight cannot roll.
    grade = models.CharField(default="")  # Of the roll before the first charge.

    class Meta:
        constraints = [models.UniqueConstraint(fields=["battle", "rank"], name="one_of_each_rank")]

    def __str__(self) -> str:
        return self.get_rank_display()


class UnitKnight(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    battle = models.ForeignKey(KnightBattle, models.PROTECT, related_name="unit")
    knight = models.ForeignKey(Knight, models.PROTECT, related_name="+")
    has_left = models.BooleanField(default=False)  # The Glory of earlier rounds is kept.
    is_unhorsed = models.BooleanField(default=False)
    stays_back = models.BooleanField(default=False)
    out = models.CharField(default="")  # An `Out`.
    way = models.CharField(default="")  # The key of the last weapon and tactic, but for a charge.

    class Meta:
        ordering = ["knight__created_at"]
        constraints = [models.UniqueConstraint(fields=["battle", "knight"], name="in_a_unit_once")]


class BattleRound(models.Model):
    """Or an event of a raid. What is not yet rolled or chosen is empty."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    battle = models.ForeignKey(KnightBattle, models.PROTECT, related_name="rounds")
    number = models.PositiveSmallIntegerField()
    event = models.CharField(default="")
    retreat = models.CharField(default="")
    leader = models.CharField(default="")  # The grade of the leader's roll. In a raid, who won.
    order = models.CharField(default="")
    fate = models.CharField(default="")  # Of the followers.
    losses = models.JSONField(default=dict)  # The fields of `Losses`.

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["battle", "number"], name="each_round_once")]


class Encounter(models.Model):
    """One knight's part in one round."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    round = models.ForeignKey(BattleRound, models.PROTECT, related_name="encounters")
    member = models.ForeignKey(UnitKnight, models.PROTECT, related_name="+")
    foe = models.CharField(default="")
    modifier = models.SmallIntegerField(default=0)  # The Narrator's.
    result = models.CharField(default="")  # A row of the Glory for a round.
    exchange = models.ForeignKey(Event, models.PROTECT, null=True, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["round", "member"], name="one_foe_a_round")]
