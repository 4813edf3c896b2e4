"""A character, and the sheet that the rules read."""

import uuid
from collections.abc import Collection, Iterable, Mapping
from typing import Any

from django.db import models
from django.utils import timezone

from campaigns.models import Event, State, Subject
from campaigns.models.queries import built_once
from campaigns.models.subjects import UNFINISHED
from campaigns.text import by_name
from characters.models.items import Item
from characters.models.qualities import BoughtOff, Goal
from characters.models.ranks import Language, Rank
from houses.models import House
from rules.models import slug_of
from rules.sifrp.character.horses import as_worn
from rules.sifrp.character.sheet import Adjustment, Possession, Sheet
from rules.sifrp.ranks import TONGUE, free_rank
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

    beast = models.CharField(default="")  # Its slug in the bestiary. A person has none.
    age = models.CharField(default="adult")  # The band at creation.
    aged_to = models.CharField(default="", db_default="")  # One that the Narrator applied in play.
    age_declined = models.CharField(default="", db_default="")  # One that they chose not to apply.
    born_in_draft = models.IntegerField(null=True)  # The year, until a person holds it.
    sex = models.CharField(default="")
    archetype = models.CharField(default="")  # What "Finish for me" last followed, by slug.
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

    @property
    def present_age(self) -> str:
        return self.aged_to or self.age

    @property
    def born(self) -> int | None:
        """The year. It needs no query where `person` is selected too."""
        return self.person.born if hasattr(self, "person") else self.born_in_draft

    @classmethod
    def with_sheets(cls) -> "models.QuerySet[Character]":
        """For one character's page, which tries many changes against the rules and makes none."""
        return _with_sheets()

    @classmethod
    def beasts(cls) -> "models.QuerySet[Character]":
        return Character.objects.exclude(beast="")

    def sheet(self, book: Rulebook) -> Sheet:
        ranks, languages = list(self.ranks.all()), by_name(self._rare("languages"))
        return Sheet(
            book,
            book.ages[self.age],
            self.name,
            self.sex,
            at_creation=self.state in (*UNFINISHED, State.ABANDONED),
            ranks={each.key: each.value for each in ranks},
            languages={each.name: each.value for each in languages if each.value},
            qualities=tuple(each.held(book) for each in self.qualities.all()),
            possessions=self._possessions(book),
            conditions={slug: getattr(self, slug) for slug in book.conditions},
            states=frozenset(self.states),
            state_counts={key: count for key, count in self.states.items() if count != 1},
            is_open=self.is_open,
            adjustments=tuple(each.plain() for each in self._rare("adjustments")),
            used=frozenset(self.used),
            destiny=self.destiny,
            glory=self.glory,
            intrigue_dice=self.intrigue_dice,
            damage=self.damage,
            influence=self.influence,
            advances={each.key: each.gained for each in ranks if each.gained}
            | {each.key: each.gained for each in languages if each.gained},
            bought_off=tuple(each.held(book) for each in self._rare("bought_off")),
            destiny_from_play=self.destiny - self.destiny_paid,
            beast=book.beasts[self.beast] if self.beast else None,
            aged_to=book.ages.get(self.aged_to),
        )

    def _rare(self, rows: str) -> Iterable[Any]:
        """Most characters have none of these, and `with_sheets` says so without a query each."""
        match getattr(self, f"has_{rows}", None):
            case False:
                return ()
            case True:
                models.prefetch_related_objects([self], rows)
        found: Iterable[Any] = getattr(self, rows).all()
        return found

    def _possessions(self, book: Rulebook) -> tuple[Possession, ...]:
        if self.beast and self.serves_id and book.beasts[self.beast].is_horse:
            barding = Item.objects.filter(worn_by__granted_by=self.serves_id)  # Its rider's.
            return tuple(as_worn(each.possession(book)) for each in barding)
        return tuple(each.possession(book) for each in self.items.all())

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
        return held or Rank(character=self, entry_id=entry, value=free_rank(key))

    def set_rank(self, key: str, value: int, *, in_play: bool = False) -> None:
        """Saved at once. Play changes ranks through the ledger, which calls this."""
        row = self.rank_row(key)
        is_stored = row.gained or row.value != free_rank(key)
        row.gained += value - row.value if in_play else 0
        row.value = value
        if row.gained or value != free_rank(key):
            row.save()
        elif is_stored:
            row.delete()

    @property
    def pinned(self) -> list[str]:
        """The benefits that are its goals, by slug."""
        return [slug_of(each.entry_id) for each in self._rare("goals")]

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


RARE_ROWS: dict[str, type[models.Model]] = {
    "has_languages": Language,
    "has_bought_off": BoughtOff,
    "has_adjustments": SheetAdjustment,
}


def has_rare_rows(character: str) -> dict[str, models.Exists]:
    """Annotations, for a query whose column `character` is a character's id."""
    own = models.Q(character=models.OuterRef(character))
    return {name: models.Exists(e._default_manager.filter(own)) for name, e in RARE_ROWS.items()}


def prefetch_sheets(characters: Collection[Character]) -> None:
    """But for the rare rows that none of them has, where that is known."""
    for rows in SHEET_ROWS:
        having = [each for each in characters if getattr(each, f"has_{rows}", True)]
        models.prefetch_related_objects(having, rows)


@built_once
def _with_sheets() -> models.QuerySet[Character]:
    goals = Goal.objects.filter(character=models.OuterRef("pk"))
    characters = Character.objects.select_related("house", "person").annotate(
        **has_rare_rows("pk"), has_goals=models.Exists(goals)
    )
    return characters.prefetch_related("ranks", "qualities", "items", "waivers")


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
