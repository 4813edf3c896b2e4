"""What the scenes of both games have."""

import uuid

from django.db import models

from campaigns.models import Campaign


class Scene(models.Model):
    """A fight or an intrigue. A campaign has one open at a time."""

    class Kind(models.TextChoices):
        FIGHT = "fight"
        INTRIGUE = "intrigue"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="scenes")
    kind = models.CharField(choices=Kind)
    name = models.CharField(max_length=80, default="")
    is_open = models.BooleanField(default=True)
    is_sporting = models.BooleanField(default=False, db_default=False)  # No blow kills in it.
    round = models.PositiveIntegerField(default=0)  # 0 while initiative is rolled.
    turns = models.PositiveIntegerField(default=0)  # So far; names the turn that a page saw.
    # The intrigue that turned into this fight.
    began_as = models.ForeignKey("self", models.PROTECT, null=True, related_name="+")

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["campaign"], condition=models.Q(is_open=True), name="one_open_scene"
            ),
            models.CheckConstraint(
                condition=models.Q(kind__in=["fight", "intrigue"]), name="known_kind_of_scene"
            ),
        ]

    def __str__(self) -> str:
        return self.name or ("A fight" if self.is_fight else "An intrigue")

    @property
    def is_fight(self) -> bool:
        return self.kind == self.Kind.FIGHT

    @property
    def word_for_round(self) -> str:
        return "round" if self.is_fight else "exchange"

    @property
    def round_name(self) -> str:
        return f"{self.word_for_round.title()} {self.round}"


class Side(models.Model):
    """Those who fight or argue together. It knows no game."""

    class Colour(models.TextChoices):
        BLUE = "blue"
        RED = "red"
        GREEN = "green"
        GOLD = "gold"
        PURPLE = "purple"
        TEAL = "teal"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    scene = models.ForeignKey(Scene, models.PROTECT, related_name="sides")
    place = models.PositiveIntegerField()  # On the page.
    name = models.CharField(max_length=40, default="")
    colour = models.CharField(choices=Colour)
    is_shown = models.BooleanField(default=False)  # To players, even if all its members are hidden.

    class Meta:
        ordering = ["place"]
        constraints = [
            models.UniqueConstraint(fields=["scene", "colour"], name="one_side_a_colour"),
            models.CheckConstraint(
                condition=models.Q(colour__in=["blue", "red", "green", "gold", "purple", "teal"]),
                name="known_colour_of_side",
            ),
        ]

    def __str__(self) -> str:
        return self.name or f"{self.colour.title()} side"
