"""Those in a SIFRP fight or intrigue."""

import uuid

from django.contrib.postgres.fields import ArrayField
from django.db import models

from campaigns.models import Event, Seat
from characters.models import Character
from rules.sifrp.combat.damage_responses import Hit
from rules.sifrp.combat.dispositions import OF_STRANGERS, Feeling
from rules.sifrp.combat.riding import UNHORSED
from rules.sifrp.rulebook import Rulebook
from scenes.models.frame import Scene, Side


class Participant(models.Model):
    """Players learn a hidden participant's name, and none of its numbers."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    scene = models.ForeignKey(Scene, models.PROTECT, related_name="participants")
    character = models.ForeignKey(Character, models.PROTECT, related_name="+")
    side = models.ForeignKey(Side, models.PROTECT, related_name="members")
    initiative = models.IntegerField(null=True)
    precedence = ArrayField(models.IntegerField(), default=list)
    has_turn = models.BooleanField(default=False)
    played_round = models.PositiveIntegerField(default=0)
    actions_used = models.PositiveIntegerField(default=0)
    attacks_left = models.PositiveIntegerField(default=0)  # A divided attack's test dice.
    has_attacked = models.BooleanField(default=False)
    granted = models.JSONField(default=dict)  # Situations that wait for a roll, with their numbers.
    expiring = ArrayField(models.CharField(), default=list)  # States in their last turn or round.
    moves_made = ArrayField(models.CharField(), default=list)
    disposition = models.CharField(default=OF_STRANGERS)  # Read it by `disposition_toward`.
    dispositions = models.JSONField(default=dict)  # An NPC's, by each player's character.
    objective = models.CharField(max_length=200, default="")
    technique = models.CharField(default="")  # The latest.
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
            models.CheckConstraint(
                condition=models.Q(is_defeated=True, is_out=True)
                | models.Q(is_defeated=False, victor=None),
                name="the_defeated_are_out",
            ),
        ]

    def __str__(self) -> str:
        return self.character.name

    def is_allied_with(self, other: "Participant") -> bool:
        return self.side_id == other.side_id

    def remembers(self, other: "Participant") -> bool:
        """Whether this is an NPC with a disposition toward that character in particular."""
        return not self.character.player_id and str(other.character_id) in self.dispositions

    def disposition_toward(self, other: "Participant | None") -> str:
        if other and self.remembers(other):
            return str(self.dispositions[str(other.character_id)])
        return self.disposition

    def disposition_key(self, other: "Participant") -> str:
        """The same value, in the ledger."""
        return f"dispositions:{other.character_id}" if self.remembers(other) else "disposition"

    def is_open_to(self, seat: Seat) -> bool:
        return seat.is_narrator or self.character.is_open


class LastingDisposition(models.Model):
    """An NPC's toward a player's character, between scenes. With no row, it is Indifferent."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    holder = models.ForeignKey(Character, models.PROTECT, related_name="+", db_index=False)
    toward = models.ForeignKey(Character, models.PROTECT, related_name="+")
    disposition = models.CharField(default=OF_STRANGERS)  # Read it by `on`.
    falls_to = models.CharField(default="")  # By a step a day,
    day = models.PositiveIntegerField(default=0)  # from this one.

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["holder", "toward"], name="one_disposition_a_pair")
        ]

    def on(self, day: int, book: Rulebook) -> Feeling:
        return Feeling(self.disposition, self.falls_to).after_days(book, max(day - self.day, 0))


class Hold(models.Model):
    """One fighter's hold on another. It counts while its target is in the state of that name."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    holder = models.ForeignKey(Participant, models.PROTECT, related_name="holds")
    target = models.ForeignKey(Participant, models.PROTECT, related_name="+")
    kind = models.CharField()
    attack = models.CharField()  # The key of the one that took it. Its weapon may be gone since.

    class Meta:
        ordering = ["target__character__created_at", "kind"]
        constraints = [
            models.UniqueConstraint(fields=["holder", "target", "kind"], name="one_hold_of_a_kind")
        ]


class Reading(models.Model):
    """A Read Target that worked, which helps for the rest of the intrigue."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    reader = models.ForeignKey(Participant, models.PROTECT, related_name="readings")
    target = models.ForeignKey(Participant, models.PROTECT, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["reader", "target"], name="read_once")]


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
    inflicted = models.JSONField(default=dict)  # Besides: injuries, wounds, death and states.
    technique = models.CharField(default="")
    attack = models.CharField(default="")  # Its key on the source's sheet.
    horse = models.CharField(default="")  # Its key on the target's sheet, if the blow is for it.
    is_vicious = models.BooleanField(default=False)
    mishap = models.CharField(default="")  # What becomes of the weapon.
    # Of a fumble: whom it was aimed at, the weapon's make, and what it would do to its wielder.
    foe = models.ForeignKey(Participant, models.PROTECT, null=True, related_name="+")
    make = models.CharField(default="")
    self_damage = models.PositiveIntegerField(default=0)
    is_answered = models.BooleanField(default=False)

    class Meta:
        ordering = ["roll__number"]
        constraints = [
            models.CheckConstraint(
                condition=models.Q(kind="damage")
                | models.Q(kind="Influence") & ~models.Q(technique="")
                | models.Q(kind="fumble", foe__isnull=False)
                | models.Q(kind="mishap") & ~models.Q(mishap=""),
                name="a_blow_has_what_its_kind_needs",
            )
        ]

    @property
    def name(self) -> str:
        if UNHORSED in self.inflicted:
            return "fall"
        return f"{self.mishap} weapon" if self.kind == self.Kind.MISHAP else self.kind

    @property
    def verb(self) -> str:
        """What its target has to do with it."""
        return "take" if self.kind in (self.Kind.DAMAGE, self.Kind.INFLUENCE) else "accept"

    @property
    def hit(self) -> Hit:
        scene = "intrigue" if self.kind == self.Kind.INFLUENCE else "fight"
        return Hit(
            scene, self.amount, self.inflicted, self.is_vicious, self.target.scene.is_sporting
        )
