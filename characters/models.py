import uuid

from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.utils import timezone

from campaigns.models import Event, Subject
from houses.models import House
from rules.sifrp.rulebook import Rulebook
from rules.sifrp.sheet import Held, Origin, Place, Possession, Sheet


class Character(Subject):
    house = models.ForeignKey(House, models.PROTECT, null=True, related_name="members")
    birth_house = models.ForeignKey(House, models.PROTECT, null=True, related_name="+")  # A Ward's.
    is_head = models.BooleanField(default=False)  # Follows the benefit, for the constraint's sake.
    is_steward = models.BooleanField(default=False)

    age = models.CharField(default="adult")
    sex = models.CharField(default="")
    concept = models.JSONField(default=dict)  # Lines of text, by background, goal and so on.
    description = models.TextField(default="")
    ranks = models.JSONField(default=dict)
    languages = models.JSONField(default=dict)
    goals = ArrayField(models.CharField(), default=list)  # Benefits pinned to work toward.
    coin = models.PositiveBigIntegerField(default=0)  # In pennies.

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

    def sheet(self, book: Rulebook) -> Sheet:
        return Sheet(
            book,
            book.ages[self.age],
            self.name,
            self.sex,
            at_creation=self.state in ("draft", "submitted", "abandoned"),
            ranks=dict(self.ranks),
            languages=dict(sorted(self.languages.items())),
            qualities=tuple(each.held(book) for each in self.qualities.all()),
            possessions=tuple(each.possession(book) for each in self.items.all()),
        )


class HeldQuality(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    character = models.ForeignKey(Character, models.PROTECT, related_name="qualities")
    slug = models.CharField()
    choice = models.CharField(default="")
    origin = models.CharField(default=Origin.CREATION.value)
    taken_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["taken_at"]

    def held(self, book: Rulebook) -> Held:
        return Held(book.qualities[self.slug], self.choice, Origin(self.origin), str(self.pk))


class Item(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    character = models.ForeignKey(Character, models.PROTECT, related_name="items")
    good = models.CharField(default="")  # Its key in the catalog, if it is there.
    name = models.CharField()
    make = models.CharField(default="common")
    place = models.CharField(default=Place.CARRIED.value)
    quantity = models.PositiveIntegerField(default=1)
    # For one, in pennies. In a draft this is the list price: Debt may still come or go.
    price = models.PositiveBigIntegerField(default=0)
    is_given = models.BooleanField(default=False)  # Free at the start, or with a quality.
    granted_by = models.ForeignKey(HeldQuality, models.CASCADE, null=True, related_name="+")
    gained_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["gained_at"]
        constraints = [
            models.CheckConstraint(condition=models.Q(quantity__gte=1), name="at_least_one")
        ]

    def possession(self, book: Rulebook) -> Possession:
        good = book.goods.get(self.good)
        return Possession(
            self.name, good, self.make, Place(self.place), self.quantity, str(self.pk)
        )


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
