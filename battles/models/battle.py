import uuid
from contextlib import AbstractContextManager

from django.db import models
from django.urls import reverse
from django.utils import timezone

from campaigns.actions import filed_under
from campaigns.models import Campaign, Event
from houses.models import House


class Step(models.TextChoices):
    SETUP = "setup", "Being set up"  # Only the Narrator knows of it.
    INITIATIVE = "initiative"
    SIEGE = "siege", "Siege weapons"
    FIRST_CHARACTERS = "first-characters", "First character phase"
    ORDERS = "orders"
    SECOND_CHARACTERS = "second-characters", "Second character phase"
    STANDING_ORDERS = "standing-orders", "Standing orders"
    SURVIVORS = "survivors"
    ENDED = "ended"


NOT_UNDER_WAY = (Step.SETUP, Step.ENDED)


class OptionalRules(models.Model):
    """With no row, all are off."""

    campaign = models.OneToOneField(Campaign, models.PROTECT, primary_key=True, related_name="+")
    facing = models.BooleanField(default=False)
    formations = models.BooleanField(default=False)
    siege = models.BooleanField(default=False)


class Battle(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="battles")
    name = models.CharField(max_length=80)
    created_at = models.DateTimeField(default=timezone.now)
    war = models.ForeignKey(Event, models.PROTECT, null=True, related_name="+")  # A house's action.
    start = models.ForeignKey(Event, models.PROTECT, null=True, related_name="+")
    # The events that rolled its survivors, and that wrote its result.
    stop = models.ForeignKey(Event, models.PROTECT, null=True, related_name="+")
    end = models.ForeignKey(Event, models.PROTECT, null=True, related_name="+")
    winner = models.PositiveSmallIntegerField(null=True)  # A host's place.
    edits = models.PositiveIntegerField(default=0)  # To its setup. Its start relies on them all.
    land_of = models.ForeignKey(House, models.PROTECT, null=True, related_name="+")
    step = models.CharField(choices=Step, default=Step.SETUP)
    round = models.PositiveIntegerField(default=0)
    has_grid = models.BooleanField(default=True)
    width = models.PositiveSmallIntegerField(default=24)  # In squares.
    height = models.PositiveSmallIntegerField(default=16)
    light = models.CharField(default="")
    weather = models.CharField(default="")

    class Meta:
        ordering = ["created_at"]
        constraints = [
            models.CheckConstraint(condition=models.Q(step__in=Step.values), name="known_step"),
            models.UniqueConstraint(
                fields=["campaign"],
                condition=~models.Q(step__in=["setup", "ended"]),
                name="one_battle_under_way",
            ),
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("battle", args=[self.campaign_id, self.pk])

    @property
    def is_under_way(self) -> bool:
        return self.step not in NOT_UNDER_WAY

    @property
    def is_fought(self) -> bool:
        return self.step in (Step.SURVIVORS, Step.ENDED)

    def in_the_log(self) -> AbstractContextManager[None]:
        """Events recorded within this are part of the battle's entry."""
        return filed_under(self.start_id, self.name)


class Host(models.Model):
    """One of a battle's two sides."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    battle = models.ForeignKey(Battle, models.PROTECT, related_name="hosts")
    place = models.PositiveSmallIntegerField()  # 0 is blue, and 1 is red.
    name = models.CharField(max_length=80)
    house = models.ForeignKey(House, models.PROTECT, null=True, related_name="+")

    class Meta:
        ordering = ["place"]
        constraints = [
            models.UniqueConstraint(fields=["battle", "place"], name="one_host_a_place"),
            models.CheckConstraint(condition=models.Q(place__lte=1), name="two_hosts"),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def colour(self) -> str:
        return ("blue", "red")[self.place]
