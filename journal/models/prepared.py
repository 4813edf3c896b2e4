"""What the Narrator has ready for later. No player ever reads these rows."""

import uuid

from django.db import models
from django.urls import reverse

from campaigns.models import Campaign, Subject
from journal.models.pages import Page
from scenes.models import Scene, Side


class PreparedScene(models.Model):
    """It knows no game."""

    class Kind(models.TextChoices):
        FIGHT = "fight"
        INTRIGUE = "intrigue"
        NO_TURNS = "no-turns", "Scene with no turns"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="prepared_scenes")
    name = models.CharField(max_length=80)
    kind = models.CharField(choices=Kind)
    place = models.PositiveIntegerField(default=0)  # On the list.
    # Both are Markdown, and each link carries the id of its `Link`.
    notes = models.TextField(default="")
    read_aloud = models.TextField(default="")
    logs_read_aloud = models.BooleanField(default=False)
    # The side of whoever is in the party on the day. Empty if the party is not in the cast.
    party_side = models.CharField(choices=Side.Colour, default="")
    side_names = models.JSONField(default=dict)  # By colour.
    shows_sides = models.BooleanField(default=False)
    reveals_cast = models.BooleanField(default=False)
    version = models.PositiveIntegerField(default=0)  # So that an old tab cannot overwrite it.
    started_at = models.DateTimeField(null=True)
    scene = models.OneToOneField(Scene, models.PROTECT, null=True, related_name="+")
    is_running = models.BooleanField(default=False)  # With no turns. Otherwise `scene` says.
    is_deleted = models.BooleanField(default=False)

    class Meta:
        ordering = ["place", "pk"]
        constraints = [
            models.UniqueConstraint(
                fields=["campaign"],
                condition=models.Q(is_running=True),
                name="one_running_scene_with_no_turns",
            ),
            models.CheckConstraint(
                condition=models.Q(kind__in=["fight", "intrigue", "no-turns"]),
                name="known_kind_of_prepared_scene",
            ),
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("journal-prepared-scene", args=[self.campaign_id, self.pk])

    @property
    def has_turns(self) -> bool:
        return self.kind != self.Kind.NO_TURNS


class CastMember(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    prepared = models.ForeignKey(PreparedScene, models.PROTECT, related_name="cast")
    subject = models.ForeignKey(Subject, models.PROTECT, related_name="+")
    side = models.CharField(choices=Side.Colour)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["prepared", "subject"], name="in_a_cast_once")
        ]


class PageToReveal(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    prepared = models.ForeignKey(PreparedScene, models.PROTECT, related_name="reveals")
    page = models.ForeignKey(Page, models.PROTECT, related_name="+")


class PageDisposition(models.Model):
    """Of a person who has no statistics. With statistics, `scenes` keeps it."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    page = models.ForeignKey(Page, models.PROTECT, related_name="+")
    toward = models.ForeignKey(Subject, models.PROTECT, related_name="+")
    disposition = models.CharField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["page", "toward"], name="one_disposition_a_page")
        ]
