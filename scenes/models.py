import uuid

from django.contrib.postgres.fields import ArrayField
from django.db import models

from campaigns.models import Campaign, Event, Seat
from characters.models import Character
from rules.sifrp.combat.damage_responses import Hit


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
    round = models.PositiveIntegerField(default=0)  # 0 while initiative is rolled.
    turns = models.PositiveIntegerField(default=0)  # So far; names the turn that a page saw.

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["campaign"], condition=models.Q(is_open=True), name="one_open_scene"
            )
        ]

    def __str__(self) -> str:
        return self.name or ("A fight" if self.is_fight else "An intrigue")

    @property
    def is_fight(self) -> bool:
        return self.kind == self.Kind.FIGHT

    @property
    def round_name(self) -> str:
        return f"{'Round' if self.is_fight else 'Exchange'} {self.round}"


class Participant(models.Model):
    """Players learn a hidden participant's name, and none of its numbers."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    scene = models.ForeignKey(Scene, models.PROTECT, related_name="participants")
    character = models.ForeignKey(Character, models.PROTECT, related_name="+")
    initiative = models.IntegerField(null=True)
    precedence = ArrayField(models.IntegerField(), default=list)
    has_turn = models.BooleanField(default=False)
    played_round = models.PositiveIntegerField(default=0)
    actions_used = models.PositiveIntegerField(default=0)
    attacks_left = models.PositiveIntegerField(default=0)  # A divided attack's test dice.
    has_attacked = models.BooleanField(default=False)
    held_by = models.JSONField(default=dict)  # For each `hold:holder`, the attack that took it.
    boons = models.JSONField(default=dict)  # Situations that wait for a roll, with their numbers.
    expiring = ArrayField(models.CharField(), default=list)  # States in their last turn or round.
    moves_made = ArrayField(models.CharField(), default=list)
    disposition = models.CharField(default="indifferent")
    objective = models.CharField(max_length=200, default="")
    technique = models.CharField(default="")  # The latest.
    has_read = ArrayField(models.UUIDField(), default=list)  # Other participants.
    has_changed_sides = models.BooleanField(default=False)
    target = models.ForeignKey("self", models.PROTECT, null=True, related_name="+")  # The latest.
    is_out = models.BooleanField(default=False)
    is_defeated = models.BooleanField(default=False)  # Otherwise someone who is out has left.
    victor = models.ForeignKey("self", models.PROTECT, null=True, related_name="+")
    outcome = models.CharField(default="")

    class Meta:
        ordering = ["-precedence", "character__created_at"]
        constraints = [
            models.UniqueConstraint(fields=["scene", "character"], name="in_a_scene_once"),
            models.UniqueConstraint(
                fields=["scene"], condition=models.Q(has_turn=True), name="one_turn_at_a_time"
            ),
        ]

    def __str__(self) -> str:
        return self.character.name

    @property
    def is_with_the_players(self) -> bool:
        """The players' characters begin on one side, and the Narrator's on the other."""
        return bool(self.character.player_id) != self.has_changed_sides

    def is_allied_with(self, other: "Participant") -> bool:
        return self.is_with_the_players == other.is_with_the_players

    def is_open_to(self, seat: Seat) -> bool:
        return seat.is_narrator or not self.character.is_hidden


class Blow(models.Model):
    """What a roll dealt, until its target answers it. A fumble's target is whoever made it."""

    class Kind(models.TextChoices):
        DAMAGE = "damage"
        INFLUENCE = "Influence"
        FUMBLE = "fumble"
        MISHAP = "mishap"  # To the roller's weapon. It waits, since the roll may yet be changed.

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    roll = models.ForeignKey(Event, models.PROTECT, related_name="+")
    source = models.ForeignKey(Participant, models.PROTECT, related_name="+")
    target = models.ForeignKey(Participant, models.PROTECT, related_name="blows")
    kind = models.CharField(choices=Kind)
    amount = models.PositiveIntegerField()  # After armor or disposition. A fumble's row.
    marks = models.JSONField(default=dict)  # Besides: injuries, wounds, death and states.
    details = models.JSONField(default=dict)
    is_answered = models.BooleanField(default=False)

    class Meta:
        ordering = ["roll__number"]

    @property
    def hit(self) -> Hit:
        scene = "intrigue" if self.kind == self.Kind.INFLUENCE else "fight"
        return Hit(scene, self.amount, self.marks, self.details.get("is_vicious", False))


class Step(models.Model):
    """What one thing that happened did to the scene, so that it can be wound back."""

    class Kind(models.TextChoices):
        COST = "cost"  # What a roll used up. That stays spent if the roll is changed.
        ROLL = "roll"  # What came of it.
        MOVE = "move"  # One that needs no roll.
        ANSWER = "answer"
        SHEET = "sheet"  # Harm, healing or Destiny on a sheet.
        TURN = "turn"  # Its actor is whoever's turn began.

    scene = models.ForeignKey(Scene, models.PROTECT, related_name="steps")
    kind = models.CharField(choices=Kind)
    actor = models.ForeignKey(Participant, models.PROTECT, null=True, related_name="+")
    event = models.ForeignKey(Event, models.PROTECT, null=True, related_name="+")
    blow = models.ForeignKey(Blow, models.CASCADE, null=True, related_name="steps")
    changes = models.JSONField(default=dict)  # Before and after, by fact.
    relies_on = ArrayField(models.CharField(), default=list)  # Facts.

    class Meta:
        ordering = ["pk"]
