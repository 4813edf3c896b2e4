"""A tourney, its events and who takes part. None of it knows a game."""

import uuid
from contextlib import AbstractContextManager

from django.db import models
from django.urls import reverse
from django.utils import timezone

from campaigns.actions import filed_under
from campaigns.games import GAMES
from campaigns.models import Call, Campaign, Event, Subject

LONGEST_NAME = 80


class Stage(models.TextChoices):
    WAITING = "waiting", "Not started"
    UNDER_WAY = "under-way"
    ENDED = "ended"


class Tourney(models.Model):
    """Until it is under way, only the Narrator knows of it."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="tourneys")
    name = models.CharField(max_length=LONGEST_NAME)
    size = models.CharField()
    host = models.ForeignKey(Subject, models.PROTECT, null=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)
    start = models.ForeignKey(Event, models.PROTECT, null=True, related_name="+")
    stage = models.CharField(choices=Stage, default=Stage.WAITING)
    has_ransoms = models.BooleanField(default=True)
    # For the roll that brings famous knights.
    attracting = models.ForeignKey(Call, models.PROTECT, null=True, related_name="+")

    class Meta:
        ordering = ["created_at"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("tourney", args=[self.campaign_id, self.pk])

    @property
    def is_waiting(self) -> bool:
        return self.stage == Stage.WAITING

    @property
    def date(self) -> str:
        """In the story, of its announcement."""
        return GAMES[self.campaign.game].date(self.start.month) if self.start else ""

    @property
    def has_ended(self) -> bool:
        return self.stage == Stage.ENDED

    def in_the_log(self) -> AbstractContextManager[None]:
        """Events recorded within this are part of the tourney's entry."""
        return filed_under(self.start_id, self.name)


class Entrant(models.Model):
    """Players learn a hidden entrant's name and arms, and none of its numbers."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    tourney = models.ForeignKey(Tourney, models.PROTECT, related_name="entrants")
    subject = models.ForeignKey(Subject, models.PROTECT, related_name="+")
    arms = models.JSONField(default=dict)  # As drawn on the day of entering.
    arms_of = models.ForeignKey(Subject, models.PROTECT, null=True, related_name="+")
    generated_as = models.CharField(default="")  # The catalog's entry, for one who fills the field.

    class Meta:
        ordering = ["subject__created_at"]
        constraints = [models.UniqueConstraint(fields=["tourney", "subject"], name="enters_once")]

    def __str__(self) -> str:
        return self.subject.name

    @property
    def campaign_id(self) -> uuid.UUID:
        return self.subject.campaign_id

    @property
    def is_in_the_crowd(self) -> bool:
        """Generated, and neither kept nor revealed."""
        return self.subject.is_unlisted and not self.subject.is_known

    @property
    def arms_picture_id(self) -> uuid.UUID | None:
        """An uploaded picture, which `{% arms entrant %}` shows in place of the drawn arms."""
        return self.arms_of.arms_picture_id if self.arms_of and self.arms_of.is_known else None


class Contest(models.Model):
    """One of a tourney's events. `Event` is a line of the log."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    tourney = models.ForeignKey(Tourney, models.PROTECT, related_name="contests")
    place = models.PositiveSmallIntegerField()
    kind = models.CharField()  # Its key in `kinds.KINDS`. The Narrator judges any other.
    name = models.CharField(max_length=LONGEST_NAME)
    prize = models.PositiveBigIntegerField(default=0)  # In pennies.
    glory = models.PositiveSmallIntegerField(default=0)
    # Rises with each entry and each round, so that a page can name what it saw.
    version = models.PositiveIntegerField(default=0)
    round = models.PositiveSmallIntegerField(default=0)  # The open one, in a melee of two teams.
    stage = models.CharField(choices=Stage, default=Stage.WAITING)
    champion = models.ForeignKey(Entrant, models.PROTECT, null=True, related_name="+")

    class Meta:
        ordering = ["place"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("tourney-contest", args=[self.tourney.campaign_id, self.pk])

    @property
    def is_waiting(self) -> bool:
        return self.stage == Stage.WAITING

    @property
    def is_under_way(self) -> bool:
        return self.stage == Stage.UNDER_WAY

    @property
    def standing(self) -> str:
        if self.stage != Stage.ENDED:
            return "Under way" if self.is_under_way else "Open for entries"
        return "Ended" if self.champion_id else "Called off"

    def everyone(self) -> list["Contestant"]:
        """With their names and arms, in one query."""
        return list(self.contestants.select_related("entrant__subject", "entrant__arms_of"))

    def still_in(self) -> list["Contestant"]:
        return [each for each in self.everyone() if not each.is_out]


class Contestant(models.Model):
    """An entrant in one event."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    contest = models.ForeignKey(Contest, models.PROTECT, related_name="contestants")
    entrant = models.ForeignKey(Entrant, models.PROTECT, related_name="contestants")
    is_out = models.BooleanField(default=False)
    beaten_by = models.ForeignKey("self", models.PROTECT, null=True, related_name="+")
    stake = models.JSONField(default=list)  # What a player's character last fought with.
    team = models.PositiveSmallIntegerField(null=True)  # 0 or 1, in a melee of two teams.

    class Meta:
        ordering = ["entrant__subject__created_at"]
        constraints = [models.UniqueConstraint(fields=["contest", "entrant"], name="competes_once")]

    def __str__(self) -> str:
        return str(self.entrant)

    @property
    def subject(self) -> Subject:
        return self.entrant.subject
