"""A knockout bracket. It knows no game."""

import uuid

from django.db import models
from django.urls import reverse

from campaigns.models import Event
from tourneys.models.tourney import Contest, Contestant

LAST_ROUNDS = ("Final", "Semi-final", "Quarter-final")
NAMES = tuple(
    f"{side}__entrant__{row}" for side in ("first", "second") for row in ("subject", "arms_of")
)


class BoutQuerySet(models.QuerySet["Bout"]):
    def with_names(self) -> "BoutQuerySet":
        """And with arms."""
        return self.select_related(*NAMES)

    def ready(self) -> "BoutQuerySet":
        return self.filter(first__isnull=False, second__isnull=False, winner=None)


class Bout(models.Model):
    """A side is empty until an earlier bout is won. In the first round, that is a bye."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    contest = models.ForeignKey(Contest, models.PROTECT, related_name="bouts")
    round = models.PositiveSmallIntegerField()  # From 1.
    rounds_left = models.PositiveSmallIntegerField()  # After this one.
    place = models.PositiveSmallIntegerField()  # In its round, from 0.
    first = models.ForeignKey(Contestant, models.PROTECT, null=True, related_name="+")
    second = models.ForeignKey(Contestant, models.PROTECT, null=True, related_name="+")
    winner = models.ForeignKey(Contestant, models.PROTECT, null=True, related_name="+")
    result = models.TextField(default="")  # In words that anyone may read.
    decided_by = models.ForeignKey(Event, models.PROTECT, null=True, related_name="+")

    objects = BoutQuerySet.as_manager()

    class Meta:
        ordering = ["round", "place"]
        constraints = [
            models.UniqueConstraint(fields=["contest", "round", "place"], name="one_bout_a_place")
        ]

    def __str__(self) -> str:
        return " against ".join(str(each or "someone yet to win") for each in self.sides)

    def get_absolute_url(self) -> str:
        return reverse("bout", args=[self.contest.tourney.campaign_id, self.pk])

    @property
    def sides(self) -> tuple[Contestant | None, Contestant | None]:
        return self.first, self.second

    @property
    def contestants(self) -> list[Contestant]:
        return [each for each in self.sides if each]

    @property
    def victor(self) -> Contestant | None:
        """The winner, as already loaded."""
        return next((each for each in self.contestants if each.pk == self.winner_id), None)

    @property
    def is_bye(self) -> bool:
        return self.round == 1 and not self.second_id

    @property
    def is_ready(self) -> bool:
        return bool(self.first_id and self.second_id and not self.winner_id)

    @property
    def has_a_player(self) -> bool:
        return any(each.entrant.subject.player_id for each in self.contestants)

    @property
    def round_name(self) -> str:
        is_late = self.rounds_left < len(LAST_ROUNDS)
        return LAST_ROUNDS[self.rounds_left] if is_late else f"Round {self.round}"

    def next_to_ride(self) -> "Bout | None":
        """The winner's next bout, once it can be ridden."""
        if not self.contest.is_under_way:
            return None
        later = self.contest.bouts.ready().with_names()
        return later.filter(round=self.round + 1, place=self.place // 2).first()
