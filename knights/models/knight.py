import uuid
from collections.abc import Mapping
from typing import Any

from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.utils import timezone

from campaigns.models import Subject
from rules.heraldry import Arms
from rules.pendragon.rulebook import Rulebook
from rules.pendragon.sheet import AsFoe, DirectedTrait, Inspiration, Sheet

# What a list of knights prefetches, if it reads their sheets.
NUMBER_ROWS = ("attribute_rows", "trait_rows", "skill_rows", "passion_rows", "directed_rows")


class Knight(Subject):
    """A Pendragon character of either role."""

    role = models.CharField(default="knight")
    gender = models.CharField(max_length=40, default="")
    culture = models.CharField(default="cymric")
    religion = models.CharField(default="british-christian")
    homeland = models.CharField(default="logres")
    features = models.JSONField(default=list)  # Distinctive ones, in words.
    description = models.TextField(default="")
    notes = models.TextField(default="")  # For the player and the Narrator alone.
    arms = models.JSONField(default=dict)  # The fields of an `Arms`, once they are drawn.
    picks = ArrayField(models.CharField(), default=list)  # Between ideals that exclude each other.
    heir_of = models.ForeignKey("self", models.PROTECT, null=True, related_name="heirs")
    as_foe = models.JSONField(default=dict)  # The fields of an `AsFoe`, for a ready-made NPC.

    # These change only through `knights.ledger`, as do the rows in `statistics.py`.
    age = models.PositiveIntegerField(default=21)
    glory = models.PositiveIntegerField(default=0)
    money = models.PositiveBigIntegerField(default=0)  # In pence.
    other_income = models.PositiveIntegerField(default=0)  # Pounds a year, not from land.
    is_supported = models.BooleanField(default=True)  # By a lord or family, while without a manor.
    checks = ArrayField(models.CharField(), default=list)  # Keys, sorted.
    # What passions have done: the fields of an `Inspiration`, and an `Affliction`.
    inspiration = models.JSONField(default=dict)
    affliction = models.CharField(default="")
    has_rerolled = models.BooleanField(default=False)  # As a Romantic may, once a game meeting.
    # Below 0 for someone who was entered with more to spend than their Glory gives.
    bonus_spent = models.IntegerField(default=0)
    # Taken in the open winter. Each step sets it, and so depends on the step before.
    winter_steps = models.PositiveIntegerField(default=0)
    has_passed_out = models.BooleanField(default=False)  # From a Major Wound.
    needs_chirurgery = models.BooleanField(default=False)
    chirurgery_roll = models.CharField(default="")  # Its `Grade`, for the coming week.
    weeks_tended = models.PositiveIntegerField(default=0)  # With success, since it was needed.

    class Meta:
        ordering = ["created_at"]

    def rows(self, kind: str) -> list[Any]:
        """Those of one kind, such as `skill`. They are read once."""
        models.prefetch_related_objects([self], f"{kind}_rows")
        return list(getattr(self, f"{kind}_rows").all())

    def forget_rows(self) -> None:
        """After one has been added or removed."""
        models.prefetch_related_objects([self], *NUMBER_ROWS)
        self.refresh_from_db(fields=list(NUMBER_ROWS))

    @property
    def blazon(self) -> str:
        return Arms(**self.arms).blazon if self.arms else ""

    @property
    def attributes(self) -> Mapping[str, int]:
        return {each.slug: each.value for each in self.rows("attribute")}

    @property
    def traits(self) -> Mapping[str, int]:
        return {each.slug: each.value for each in self.rows("trait")}

    @property
    def skills(self) -> Mapping[str, int]:
        return {each.slug: each.value for each in self.rows("skill")}

    @property
    def passions(self) -> Mapping[str, int]:
        return {each.name: each.value for each in self.rows("passion")}

    @property
    def directed_traits(self) -> tuple[DirectedTrait, ...]:
        held = self.rows("directed")
        return tuple(DirectedTrait(each.trait, each.target, each.value) for each in held)

    def sheet(self, book: Rulebook) -> Sheet:
        return Sheet(
            book,
            self.name,
            book.roles[self.role],
            book.cultures[self.culture],
            book.religions[self.religion],
            book.regions[self.homeland],
            self.attributes,
            self.traits,
            self.skills,
            self.passions,
            tuple(self.picks),
            self.age,
            self.glory,
            Inspiration(**self.inspiration) if self.inspiration else None,
            self.affliction,
            self.directed_traits,
            AsFoe(**self.as_foe) if self.as_foe else None,
            self.has_passed_out,
        )

    def described_in(self, book: Rulebook) -> str:
        """`Cymric Knight`, or `Bear`."""
        return self.as_foe.get("name") or f"{book.cultures[self.culture]} {book.roles[self.role]}"


class Belonging(models.Model):
    """A squire, a horse or a piece of gear. The family is on the family tree."""

    class Kind(models.TextChoices):
        SQUIRE = "squire"
        HORSE = "horse"
        ARMOR = "armor"
        SHIELD = "shield"
        GEAR = "gear"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    knight = models.ForeignKey(Knight, models.PROTECT, related_name="belongings")
    kind = models.CharField(choices=Kind)
    name = models.CharField(max_length=80)
    note = models.CharField(max_length=200, default="")
    quantity = models.PositiveIntegerField(default=1)
    # Protection, for armor and shields; dice of damage, for a horse.
    number = models.PositiveIntegerField(null=True)
    # The slug of a weapon, an armor or a horse. With none, its name decides.
    counts_as = models.CharField(default="")
    age = models.PositiveIntegerField(null=True)  # Of a horse or a squire, if it is known.
    gained_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["gained_at"]

    def __str__(self) -> str:
        return self.name

    @property
    def as_mount(self) -> tuple[str, int] | None:
        """Its name and dice of damage, if it is a horse that deals any."""
        return (self.name, self.number) if self.kind == self.Kind.HORSE and self.number else None


class Wound(models.Model):
    """Current Hit Points are never stored: they are the total, less what is left of each wound."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    knight = models.ForeignKey(Knight, models.PROTECT, related_name="wounds")
    dealt = models.PositiveIntegerField()
    left = models.PositiveIntegerField()
    cause = models.CharField(max_length=80, default="")
    day = models.IntegerField(null=True)  # The campaign's, if it is known when it was taken.
    can_be_aided = models.BooleanField(default=True)  # Until First Aid is tried, or a rest.
    is_mortal = models.BooleanField(default=False)  # Until its bearer is saved.
    taken_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["taken_at"]

    def __str__(self) -> str:
        return f"Wound ({self.dealt} damage)"

    def why_no_first_aid(self, today: int) -> str:
        if not self.can_be_aided:
            return "That wound can have no more First Aid."
        return "" if self.day == today else "First Aid must come on the day of the wound."
