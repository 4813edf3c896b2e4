import uuid

from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.utils import timezone

from campaigns.models import Event, State, Subject
from campaigns.models.subjects import UNFINISHED
from campaigns.text import by_name
from houses.models import House
from rules.sifrp.character.sheet import Adjustment, Held, Origin, Place, Possession, Sheet
from rules.sifrp.combat.damaged_gear import damaged
from rules.sifrp.rulebook import Rulebook


class Character(Subject):
    house = models.ForeignKey(House, models.PROTECT, null=True, related_name="members")
    birth_house = models.ForeignKey(House, models.PROTECT, null=True, related_name="+")  # A Ward's.
    is_head = models.BooleanField(default=False)  # Follows the benefit, for the constraint's sake.
    is_steward = models.BooleanField(default=False)
    # Another character's benefit, by which this one is their Cohort.
    serves = models.OneToOneField("HeldQuality", models.SET_NULL, null=True, related_name="cohort")

    age = models.CharField(default="adult")
    sex = models.CharField(default="")
    concept = models.JSONField(default=dict)  # Lines of text, by background, goal and so on.
    description = models.TextField(default="")
    ranks = models.JSONField(default=dict)
    languages = models.JSONField(default=dict)
    goals = ArrayField(models.CharField(), default=list)  # Benefits pinned to work toward.
    notes = models.TextField(default="")  # For the player and the Narrator alone.

    # These change only through `characters.ledger`, with an event.
    xp = models.PositiveIntegerField(default=0)
    glory = models.PositiveIntegerField(default=0)
    coin = models.PositiveBigIntegerField(default=0)  # In pennies.
    intrigue_dice = models.PositiveIntegerField(default=0)  # Bought with the house's Influence.
    destiny = models.PositiveIntegerField(default=0)  # Free. Each benefit is a point invested.
    destiny_reserved = models.PositiveIntegerField(default=0)
    destiny_spent = models.PositiveIntegerField(default=0)
    destiny_burned = models.PositiveIntegerField(default=0)
    advances = models.JSONField(default=dict)  # How many of each rank were gained in play.
    damage = models.PositiveIntegerField(default=0)
    influence = models.PositiveIntegerField(default=0)
    injuries = models.PositiveIntegerField(default=0)
    wounds = models.PositiveIntegerField(default=0)
    fatigue = models.PositiveIntegerField(default=0)
    frustration = models.PositiveIntegerField(default=0)

    states = ArrayField(models.CharField(), default=list)
    state_counts = models.JSONField(default=dict)
    used = models.JSONField(default=dict)  # Counted uses, each with the span that brings it back.
    harmed_on = models.JSONField(default=dict)  # The day from which each recovery is waited for.

    # So that reopening in the builder neither pays twice nor asks twice.
    was_brought_in = models.BooleanField(default=False)  # As it stood, so it never had budgets.
    was_reopened = models.BooleanField(default=False)
    destiny_paid = models.IntegerField(default=0)  # What creation stood at when it was reopened.
    bought_off = models.JSONField(default=dict)  # Slug and choice, by the row that it was.

    class Meta:
        ordering = ["created_at"]
        constraints = [
            models.UniqueConstraint(
                fields=["house"], condition=models.Q(is_head=True), name="one_head_of_house"
            ),
            models.UniqueConstraint(
                fields=["house"], condition=models.Q(is_steward=True), name="one_steward"
            ),
        ]

    @property
    def house_in_the_log(self) -> uuid.UUID | None:
        return self.house_id

    def sheet(self, book: Rulebook) -> Sheet:
        qualities = tuple(each.held(book) for each in self.qualities.all())
        return Sheet(
            book,
            book.ages[self.age],
            self.name,
            self.sex,
            at_creation=self.state in (*UNFINISHED, State.ABANDONED),
            ranks=dict(self.ranks),
            languages={name: self.languages[name] for name in by_name(self.languages)},
            qualities=qualities,
            possessions=tuple(each.possession(book) for each in self.items.all()),
            conditions={slug: getattr(self, slug) for slug in book.conditions},
            states=frozenset(self.states),
            state_counts=dict(self.state_counts),
            is_hidden=self.is_hidden,
            adjustments=tuple(each.plain() for each in self.adjustments.all()),
            used=frozenset(self.used),
            destiny=self.destiny,
            glory=self.glory,
            intrigue_dice=self.intrigue_dice,
            damage=self.damage,
            influence=self.influence,
            advances=dict(self.advances),
            bought_off=tuple(
                Held(book.qualities[slug], choice)
                for key, (slug, choice) in self.bought_off.items()
                if all(held.key != key for held in qualities)
            ),
            destiny_from_play=self.destiny - self.destiny_paid,
        )


class HeldQuality(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    character = models.ForeignKey(Character, models.PROTECT, related_name="qualities")
    slug = models.CharField()
    choice = models.CharField(default="")
    origin = models.CharField(default=Origin.CREATION.value)
    given_name = models.CharField(default="")  # Of the companion that it grants.
    is_quelled = models.BooleanField(default=False)
    taken_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["taken_at"]

    def held(self, book: Rulebook) -> Held:
        quality = book.qualities[self.slug]
        return Held(quality, self.choice, Origin(self.origin), str(self.pk), self.is_quelled)


class Item(models.Model):
    UNPAID = "unpaid"  # The origin of what a reopened draft buys, until approval pays for it.

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    character = models.ForeignKey(Character, models.PROTECT, related_name="items")
    good = models.CharField(default="")  # Its key in the catalog, if it is there.
    name = models.CharField()
    make = models.CharField(default="common")
    place = models.CharField(default=Place.CARRIED.value)
    quantity = models.PositiveIntegerField(default=1)
    dents = models.PositiveIntegerField(default=0)  # Taken from its Armor Rating or Defensive.
    notches = models.PositiveIntegerField(default=0)  # Taken from its damage.
    # For one, in pennies. Until it is paid this is the list price: Debt may still come or go.
    price = models.PositiveBigIntegerField(default=0)
    origin = models.CharField(default=Origin.CREATION.value)
    is_given = models.BooleanField(default=False)  # Free at the start, or with a quality.
    granted_by = models.ForeignKey(HeldQuality, models.CASCADE, null=True, related_name="+")
    gained_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["gained_at"]
        constraints = [
            models.CheckConstraint(condition=models.Q(quantity__gte=1), name="at_least_one")
        ]

    @property
    def is_damaged(self) -> bool:
        return bool(self.dents or self.notches)

    def possession(self, book: Rulebook) -> Possession:
        good = damaged(book.goods.get(self.good), self.dents, self.notches)
        return Possession(
            self.name, good, self.make, Place(self.place), self.quantity, str(self.pk)
        )


class SheetAdjustment(models.Model):
    """The Narrator's lasting change to a derived number."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    character = models.ForeignKey(Character, models.PROTECT, related_name="adjustments")
    number = models.CharField()
    amount = models.IntegerField()
    reason = models.TextField()
    made_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["made_at"]

    def plain(self) -> Adjustment:
        return Adjustment(self.number, self.amount, self.reason)


class CreationRoll(models.Model):
    """Made once. When the Narrator allows another, this one is set aside but stays on record."""

    character = models.ForeignKey(Character, models.PROTECT, related_name="creation_rolls")
    table = models.CharField()
    total = models.IntegerField()
    result = models.CharField()
    fingerprint = models.CharField(default="")  # Of what decided the roll, where that can change.
    set_aside = models.BooleanField(default=False)
    event = models.OneToOneField(Event, models.PROTECT, related_name="+")

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(
                fields=["character", "table"],
                condition=models.Q(set_aside=False),
                name="rolled_once",
            )
        ]
