import uuid
from collections import Counter
from collections.abc import Iterable
from typing import Any, TypeVar

from django.db import models
from django.urls import reverse
from django.utils import timezone

from campaigns.models.pictures import Picture
from campaigns.models.seats import Campaign, Seat

S = TypeVar("S", bound="Subject")

TINTS = 12  # In the stylesheet.


class State(models.TextChoices):
    DRAFT = "draft"
    SUBMITTED = "submitted", "Awaiting approval"
    APPROVED = "approved", "In play"
    ABANDONED = "abandoned"
    RETIRED = "retired"
    DEAD = "dead"
    ARCHIVED = "archived"


class Visibility(models.TextChoices):
    """How much the players see of a subject."""

    HIDDEN = "hidden"  # Nothing, not even that it exists.
    KNOWN = "known"  # Its name, picture, arms and description, and no number.
    OPEN = "open"  # Its sheet.

    @classmethod
    def at_first(cls, is_hidden: bool) -> "Visibility":
        return cls.HIDDEN if is_hidden else cls.OPEN


UNFINISHED = (State.DRAFT, State.SUBMITTED)
NOT_YET_IN_PLAY = (*UNFINISHED, State.ABANDONED)
LIVING = (*UNFINISHED, State.APPROVED)  # In play, or on the way there.
HAS_PLAYED = (State.APPROVED, State.DEAD, State.RETIRED)
OFF_THE_ROSTER = (State.ABANDONED, State.ARCHIVED)
PARTY = models.Q(player__isnull=False, companion_of=None)  # The players' own characters.


def is_listed(through: str = "") -> models.Q:
    """A filter for lists and pickers. An unlisted subject is in them once it is revealed."""
    unlisted = {f"{through}is_unlisted": True, f"{through}visibility": Visibility.HIDDEN}
    return ~models.Q(**unlisted)


def seen_by(seat: Seat, through: str = "") -> models.Q:
    """A filter for the subjects whose numbers a seat may see, or for rows `through` one."""
    seen = models.Q(**{f"{through}campaign_id": seat.campaign_id})
    shown = models.Q(**{f"{through}visibility": Visibility.OPEN})
    return seen if seat.is_narrator else seen & shown


def known_to(seat: Seat, through: str = "") -> models.Q:
    """The same, for the subjects whose name, picture, arms and description the seat may see."""
    known = models.Q(**{f"{through}campaign_id": seat.campaign_id})
    shown = models.Q(**{f"{through}visibility__in": (Visibility.KNOWN, Visibility.OPEN)})
    return known if seat.is_narrator else known & shown


def for_a_list(subjects: models.QuerySet[S]) -> models.QuerySet[S]:
    """Leaves each entry unread, since one can be a whole file."""
    marked: models.QuerySet[S] = subjects.annotate(has_entry=models.Q(entry__isnull=False))
    return marked.defer("entry")


class Subject(models.Model):
    """What events, requests and waivers are about. Characters and houses inherit from it."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="subjects")
    kind = models.CharField()
    name = models.CharField(max_length=80)
    # Without a player, it is the Narrator's.
    player = models.ForeignKey(Seat, models.PROTECT, null=True, related_name="subjects")
    # It has that subject's player, as a hound does, and is no member of the party itself.
    companion_of = models.ForeignKey("self", models.PROTECT, null=True, related_name="companions")
    is_shared = models.BooleanField(default=False)  # By the whole group, as a house is.
    visibility = models.CharField(choices=Visibility, default=Visibility.OPEN)
    state = models.CharField(choices=State, default=State.DRAFT)
    # Rises with each change, so that an approval can name what it saw.
    version = models.PositiveIntegerField(default=1)
    created_at = models.DateTimeField(default=timezone.now)
    # What it was entered with, as it stands, until the Narrator approves that.
    entry = models.JSONField(null=True)
    portrait = models.ForeignKey(Picture, models.PROTECT, null=True, related_name="+")
    # Shown in place of any drawn arms.
    arms_picture = models.ForeignKey(Picture, models.PROTECT, null=True, related_name="+")
    tint = models.PositiveSmallIntegerField(default=0)  # The colour behind its initials.
    # One of a crowd that was generated for one occasion, such as a tourney.
    is_unlisted = models.BooleanField(default=False, db_default=False)

    class Meta:
        ordering = ["created_at"]
        constraints = [
            models.CheckConstraint(condition=models.Q(state__in=State.values), name="known_state"),
            models.CheckConstraint(condition=~models.Q(name=""), name="subject_has_a_name"),
            models.CheckConstraint(
                condition=models.Q(visibility__in=Visibility.values), name="valid_visibility"
            ),
        ]

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        if self._state.adding:
            self.tint = self._least_used_tint()
        super().save(*args, **kwargs)

    def get_absolute_url(self) -> str:
        entered = self.has_entry if hasattr(self, "has_entry") else self.entry
        return reverse("entry" if entered else self.kind, args=[self.campaign_id, self.pk])

    @property
    def is_draft(self) -> bool:
        return self.state == State.DRAFT

    @property
    def in_play(self) -> bool:
        return self.state == State.APPROVED

    @property
    def is_in_party(self) -> bool:
        return bool(self.player_id and not self.companion_of_id)

    @property
    def has_played(self) -> bool:
        return self.state in HAS_PLAYED

    @property
    def is_open(self) -> bool:
        """Players may see its sheet and numbers."""
        return self.visibility == Visibility.OPEN

    @property
    def is_known(self) -> bool:
        """Players may see at least its name, picture, arms and description. True if it is open."""
        return self.visibility != Visibility.HIDDEN

    @property
    def is_made_together(self) -> bool:
        """Until it enters play, every player may work on it."""
        return self.is_shared and self.is_open and self.state in UNFINISHED

    @property
    def picture_slots(self) -> tuple[str, ...]:
        """The pictures that it can have. Ask the subject in full."""
        has_arms = hasattr(self, "arms")
        return ("portrait",) * (not self.is_shared) + ("arms",) * has_arms

    @property
    def emblem(self) -> dict[str, Any]:
        """What its events keep, to be drawn beside them."""
        if self.arms_picture_id:
            return {"picture": str(self.arms_picture_id)}
        arms = getattr(self, "arms", None)
        return {"arms": arms} if arms else {}

    @property
    def house_in_the_log(self) -> uuid.UUID | None:
        """The shared subject under which its events are filed."""
        return self.pk if self.is_shared else None

    def in_full(self) -> "Subject":
        """As the character, house or knight that it is."""
        if type(self) is not Subject:
            return self
        [model] = (each for each in Subject.__subclasses__() if each._meta.model_name == self.kind)
        return model._default_manager.get(pk=self.pk)

    def is_known_to(self, seat: Seat) -> bool:
        return self.campaign_id == seat.campaign_id and (seat.is_narrator or self.is_known)

    def state_for(self, seat: Seat) -> str:
        """In words. Empty in play, and for work on a sheet that the seat cannot see."""
        is_private = self.state in UNFINISHED and not (self.is_open or seat.is_narrator)
        return "" if self.in_play or is_private else self.get_state_display()

    def is_run_by(self, seat: Seat) -> bool:
        return seat.is_narrator or self.player_id == seat.pk or self.is_made_together

    def _least_used_tint(self) -> int:
        """In the party first. Hidden subjects count only for each other, so none is betrayed."""
        others = Subject.objects.filter(campaign=self.campaign_id, is_shared=False)
        others = others.filter(state__in=LIVING)
        others = others.exclude(visibility=Visibility.HIDDEN) if self.is_known else others
        held = list(others.values_list("tint", "player"))
        party, everyone = Counter(t for t, player in held if player), Counter(t for t, _ in held)
        return min(range(TINTS), key=lambda tint: (party[tint], everyone[tint]))


def houses_in_full(subjects: Iterable[Subject]) -> list[Subject]:
    """The same subjects, with one query for all the shared ones."""
    subjects = list(subjects)
    found: dict[uuid.UUID, Subject] = {}
    for model in Subject.__subclasses__():
        keys = [e.pk for e in subjects if e.is_shared and e.kind == model._meta.model_name]
        found |= for_a_list(model._default_manager.all()).in_bulk(keys)
    return [found.get(each.pk, each) for each in subjects]
