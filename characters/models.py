import uuid
from collections.abc import Iterable, Mapping
from typing import Any, Self

from django.db import models
from django.db.models.lookups import Contains
from django.utils import timezone

from campaigns.models import Campaign, Event, State, Subject
from campaigns.models.subjects import UNFINISHED
from campaigns.text import by_name
from houses.models import House
from rules.models import CatalogEntry, slug_of
from rules.sifrp.catalog.goods import Good
from rules.sifrp.character.sheet import (
    FREE_RANK,
    HIGHEST_RANK,
    TONGUE,
    Adjustment,
    Held,
    Origin,
    Place,
    Possession,
    Sheet,
)
from rules.sifrp.combat.damaged_gear import damaged
from rules.sifrp.rulebook import Rulebook
from rules.store import catalog_key

# What `Character.sheet` reads. A page prefetches them; an action that changes them must not.
SHEET_ROWS = ("ranks", "languages", "qualities", "bought_off", "items", "adjustments")


class Character(Subject):
    house = models.ForeignKey(House, models.PROTECT, null=True, related_name="members")
    birth_house = models.ForeignKey(House, models.PROTECT, null=True, related_name="+")  # A Ward's.
    is_head = models.BooleanField(default=False)  # Follows the benefit, for the constraint's sake.
    is_steward = models.BooleanField(default=False)
    # Another character's benefit, by which this one is their Cohort.
    serves = models.OneToOneField("HeldQuality", models.PROTECT, null=True, related_name="cohort")

    age = models.CharField(default="adult")
    sex = models.CharField(default="")
    concept = models.JSONField(default=dict)  # Lines of text, by background, goal and so on.
    description = models.TextField(default="")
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
    damage = models.PositiveIntegerField(default=0)
    influence = models.PositiveIntegerField(default=0)
    injuries = models.PositiveIntegerField(default=0)
    wounds = models.PositiveIntegerField(default=0)
    fatigue = models.PositiveIntegerField(default=0)
    frustration = models.PositiveIntegerField(default=0)

    states = models.JSONField(default=dict)  # Each with its number: 1, unless it carries one.
    used = models.JSONField(default=dict)  # Counted uses, each with the span that brings it back.
    harmed_on = models.JSONField(default=dict)  # The day from which each recovery is waited for.

    # So that reopening in the builder neither pays twice nor asks twice.
    was_brought_in = models.BooleanField(default=False)  # As it stood, so it never had budgets.
    was_reopened = models.BooleanField(default=False)
    destiny_paid = models.IntegerField(default=0)  # What creation stood at when it was reopened.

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

    @classmethod
    def with_sheets(cls) -> "models.QuerySet[Character]":
        """For a page, which tries many changes against the rules and makes none."""
        rows = (*SHEET_ROWS, "goals", "waivers")
        return Character.objects.select_related("house").prefetch_related(*rows)

    def sheet(self, book: Rulebook) -> Sheet:
        ranks, languages = list(self.ranks.all()), by_name(self.languages.all())
        return Sheet(
            book,
            book.ages[self.age],
            self.name,
            self.sex,
            at_creation=self.state in (*UNFINISHED, State.ABANDONED),
            ranks={each.key: each.value for each in ranks},
            languages={each.name: each.value for each in languages if each.value},
            qualities=tuple(each.held(book) for each in self.qualities.all()),
            possessions=tuple(each.possession(book) for each in self.items.all()),
            conditions={slug: getattr(self, slug) for slug in book.conditions},
            states=frozenset(self.states),
            state_counts={key: count for key, count in self.states.items() if count != 1},
            is_hidden=self.is_hidden,
            adjustments=tuple(each.plain() for each in self.adjustments.all()),
            used=frozenset(self.used),
            destiny=self.destiny,
            glory=self.glory,
            intrigue_dice=self.intrigue_dice,
            damage=self.damage,
            influence=self.influence,
            advances={each.key: each.gained for each in ranks if each.gained}
            | {each.key: each.gained for each in languages if each.gained},
            bought_off=tuple(each.held(book) for each in self.bought_off.all()),
            destiny_from_play=self.destiny - self.destiny_paid,
        )

    def rank(self, key: str) -> int:
        """Of an ability, a specialty, or `language:<tongue>`."""
        return self.rank_row(key).value

    def rank_row(self, key: str) -> "Rank | Language":
        """A free rank's is not saved."""
        if key.startswith(TONGUE):
            name = key.removeprefix(TONGUE)
            spoken = self.languages.filter(name=name).first()
            return spoken or Language(character=self, name=name, value=0)
        entry = catalog_key(self.campaign, "specialties" if "." in key else "abilities", key)
        held = self.ranks.filter(entry=entry).first()
        return held or Rank(character=self, entry_id=entry, value=_free_rank(key))

    def set_rank(self, key: str, value: int, *, in_play: bool = False) -> None:
        """Saved at once. Play changes ranks through the ledger, which calls this."""
        row = self.rank_row(key)
        is_stored = row.gained or row.value != _free_rank(key)
        row.gained += value - row.value if in_play else 0
        row.value = value
        if row.gained or value != _free_rank(key):
            row.save()
        elif is_stored:
            row.delete()

    @property
    def pinned(self) -> list[str]:
        """The benefits that are its goals, by slug."""
        return [slug_of(each.entry_id) for each in self.goals.all()]

    def goal_place(self, slug: str) -> int:
        """Among its goals. One that is not pinned has 0."""
        goal = self.goals.filter(entry=catalog_key(self.campaign, "qualities", slug)).first()
        return goal.place if goal else 0

    def set_goal_place(self, slug: str, place: int) -> None:
        entry = catalog_key(self.campaign, "qualities", slug)
        self.goals.filter(entry=entry).delete()
        if place:
            self.goals.create(entry_id=entry, place=place)

    def set_states(self, keys: Iterable[str], counts: Mapping[str, int] | None = None) -> None:
        """Just these, and not yet saved. One that goes on keeps its number, by default."""
        numbers = {**self.states, **(counts or {})}
        self.states = {key: numbers.get(key, 1) for key in sorted(keys)}


def _free_rank(key: str) -> int:
    return 0 if key.startswith(TONGUE) or "." in key else FREE_RANK


# A constraint cannot join, so it reads the kind from the key itself.
IS_SPECIALTY = Contains(models.F("entry"), "/specialties/")


class Rank(models.Model):
    """In an ability or a specialty. A free rank that play has not changed has no row."""

    pk = models.CompositePrimaryKey("character", "entry")
    character = models.ForeignKey(Character, models.PROTECT, related_name="ranks")
    entry = models.ForeignKey(CatalogEntry, models.PROTECT, related_name="+")
    value = models.PositiveSmallIntegerField()
    gained = models.SmallIntegerField(default=0)  # In play, so outside creation's budgets.

    class Meta:
        ordering = ["entry_id"]
        constraints = [
            models.CheckConstraint(
                condition=models.Q(value__lte=HIGHEST_RANK), name="rank_is_at_most_ten"
            ),
            models.CheckConstraint(
                condition=models.Q(value__gte=1) | models.Q(IS_SPECIALTY),
                name="ability_is_at_least_one",
            ),
        ]

    @property
    def key(self) -> str:
        return slug_of(self.entry_id)


class Language(models.Model):
    """Besides the Common Tongue. One that was lost in play stays, at 0."""

    pk = models.CompositePrimaryKey("character", "name")
    character = models.ForeignKey(Character, models.PROTECT, related_name="languages")
    name = models.CharField()
    value = models.PositiveSmallIntegerField()
    gained = models.SmallIntegerField(default=0)

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=models.Q(value__lte=HIGHEST_RANK), name="language_is_at_most_ten"
            )
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def key(self) -> str:
        return TONGUE + self.name


class HeldQuality(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    character = models.ForeignKey(Character, models.PROTECT, related_name="qualities")
    entry = models.ForeignKey(CatalogEntry, models.PROTECT, related_name="+")
    choice = models.CharField(default="")
    # The weapon, if the choice is one.
    chosen = models.ForeignKey(CatalogEntry, models.PROTECT, null=True, related_name="+")
    origin = models.CharField(default=Origin.CREATION.value)
    given_name = models.CharField(default="")  # Of the companion that it grants.
    penalties_removed = models.BooleanField(default=False)  # A drawback's, by burning Destiny.
    taken_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["taken_at"]
        constraints = [
            models.CheckConstraint(
                condition=models.Q(origin__in=[each.value for each in Origin]),
                name="known_quality_origin",
            )
        ]

    @property
    def slug(self) -> str:
        return slug_of(self.entry_id)

    def held(self, book: Rulebook) -> Held:
        quality = book.qualities[self.slug]
        return Held(quality, self.choice, Origin(self.origin), str(self.pk), self.penalties_removed)


class BoughtOff(models.Model):
    """A drawback from creation, which still counts there if the builder is reopened."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    character = models.ForeignKey(Character, models.PROTECT, related_name="bought_off")
    entry = models.ForeignKey(CatalogEntry, models.PROTECT, related_name="+")
    choice = models.CharField(default="")
    # The weapon, if the choice is one.
    chosen = models.ForeignKey(CatalogEntry, models.PROTECT, null=True, related_name="+")

    class Meta:
        ordering = ["entry_id", "choice"]

    def held(self, book: Rulebook) -> Held:
        return Held(book.qualities[slug_of(self.entry_id)], self.choice)


class Goal(models.Model):
    """A benefit pinned to work toward."""

    pk = models.CompositePrimaryKey("character", "entry")
    character = models.ForeignKey(Character, models.PROTECT, related_name="goals")
    entry = models.ForeignKey(CatalogEntry, models.PROTECT, related_name="+")
    place = models.PositiveIntegerField()

    class Meta:
        ordering = ["place", "entry_id"]


class Item(models.Model):
    UNPAID = "unpaid"  # The origin of what a reopened draft buys, until approval pays for it.

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    character = models.ForeignKey(Character, models.PROTECT, related_name="items")
    # Loot that no catalog lists has none.
    entry = models.ForeignKey(CatalogEntry, models.PROTECT, null=True, related_name="+")
    given_name = models.CharField(default="")  # Without one, it goes by its entry's present name.
    make = models.CharField(default="common")
    place = models.CharField(default=Place.CARRIED.value)
    quantity = models.PositiveIntegerField(default=1)
    dents = models.PositiveIntegerField(default=0)  # Taken from its Armor Rating or Defensive.
    notches = models.PositiveIntegerField(default=0)  # Taken from its damage.
    # For one, in pennies. Until it is paid this is the list price: Debt may still come or go.
    price = models.PositiveBigIntegerField(default=0)
    origin = models.CharField(default=Origin.CREATION.value)
    is_given = models.BooleanField(default=False)  # Free at the start, or with a quality.
    granted_by = models.ForeignKey(HeldQuality, models.PROTECT, null=True, related_name="+")
    gained_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["gained_at"]
        constraints = [
            models.CheckConstraint(condition=models.Q(quantity__gte=1), name="at_least_one"),
            models.CheckConstraint(
                condition=models.Q(entry__isnull=False) | ~models.Q(given_name=""),
                name="loot_has_a_name",
            ),
            models.CheckConstraint(
                condition=models.Q(place__in=[each.value for each in Place]), name="known_place"
            ),
        ]

    @classmethod
    def of(cls, campaign: Campaign, good: Good | None, name: str = "", **columns: Any) -> Self:
        """Not yet saved. Loot needs a `name`."""
        if not good:
            return cls(given_name=name, **columns)
        entry = catalog_key(campaign, good.kind, good.slug)
        return cls(entry_id=entry, given_name="" if name == good.name else name, **columns)

    @property
    def good(self) -> str:
        """Its key among the rulebook's goods, as in `weapons/dirk`. Loot has none."""
        return (self.entry_id or "").partition("/")[2]

    def name_in(self, book: Rulebook) -> str:
        if self.given_name or not self.entry_id:
            return self.given_name
        # An upgrade may have dropped it from the rulebook.
        return (
            good.name
            if (good := book.goods.get(self.good))
            else str(self.entry and self.entry.name)
        )

    @property
    def is_damaged(self) -> bool:
        return bool(self.dents or self.notches)

    def possession(self, book: Rulebook) -> Possession:
        good = damaged(book.goods.get(self.good), self.dents, self.notches)
        return Possession(
            self.name_in(book), good, self.make, Place(self.place), self.quantity, str(self.pk)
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
