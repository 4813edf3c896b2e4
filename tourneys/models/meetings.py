"""Pendragon's jousts and melees, blow by blow."""

import uuid
from collections.abc import Sequence

from django.contrib.postgres.fields import ArrayField
from django.db import models
from pydantic import TypeAdapter

from rules.pendragon.jousts.passes import Outcome
from tourneys.models.bracket import NAMES, Bout
from tourneys.models.tourney import Contest, Contestant

STORED_OUTCOMES = TypeAdapter(list[Outcome])


class MeetingQuerySet(models.QuerySet["Meeting"]):
    def with_names(self) -> "MeetingQuerySet":
        return self.select_related(*NAMES)

    def done(self) -> "MeetingQuerySet":
        return self.filter(outcomes__isnull=False)

    def waiting(self) -> "MeetingQuerySet":
        return self.filter(outcomes__isnull=True)


class Meeting(models.Model):
    """Two knights, and what one tap came to: part or all of a bout, or their round of a melee."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    contest = models.ForeignKey(Contest, models.PROTECT, related_name="meetings")
    bout = models.ForeignKey(Bout, models.PROTECT, null=True, related_name="meetings")
    number = models.PositiveSmallIntegerField()  # Of its first pass, or of the round. From 1.
    place = models.PositiveSmallIntegerField(default=0)  # Among the round's.
    first = models.ForeignKey(Contestant, models.PROTECT, related_name="+")
    second = models.ForeignKey(Contestant, models.PROTECT, related_name="+")
    ready = models.JSONField(default=dict)  # What a player has chosen, by side.
    outcomes = models.JSONField(null=True)  # Empty for two who never came to blows.
    lines = ArrayField(models.CharField(), default=list)  # The log's, which have the dice.

    objects = MeetingQuerySet.as_manager()

    class Meta:
        ordering = ["number", "place"]
        constraints = [models.UniqueConstraint(fields=["bout", "number"], name="meet_in_order")]

    @property
    def sides(self) -> tuple[Contestant, Contestant]:
        return self.first, self.second

    @property
    def is_done(self) -> bool:
        return self.outcomes is not None

    @property
    def has_a_player(self) -> bool:
        return any(each.subject.player_id for each in self.sides)

    @property
    def awaited(self) -> list[int]:
        """The sides of the players' knights that it waits for."""
        played = [side for side, each in enumerate(self.sides) if each.subject.player_id]
        # One who was ready is asked again, if the other has been handed to the Narrator since.
        return [side for side in played if str(side) not in self.ready] or played

    def read(self) -> list[Outcome]:
        return STORED_OUTCOMES.validate_python(self.outcomes or [])

    def write(self, outcomes: Sequence[Outcome]) -> None:
        self.outcomes = STORED_OUTCOMES.dump_python(list(outcomes), mode="json")
