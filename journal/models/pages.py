"""Pages, their public text and secrets, and who may read each."""

import uuid
from typing import Any

from django.db import models
from django.db.models import Exists, OuterRef, Q
from django.urls import reverse
from django.utils import timezone

from campaigns.models import Campaign, Picture, Seat, State, Subject, is_listed, known_to
from families.models import Person

LONGEST_TITLE = 80
FOLLOWS_PERSON = Q(person__isnull=False, subject=None, same_as=None)


class PageQuerySet(models.QuerySet["Page"]):
    def seen_by(self, seat: Seat) -> "PageQuerySet":
        pages = self.filter(campaign=seat.campaign_id, is_deleted=False)
        pages = pages.exclude(subject__state=State.ABANDONED)
        if seat.is_narrator:
            return pages
        for_all = Q(subject=None, is_public=True) | known_to(seat, "subject__")
        revealed = Q(pk__in=PageReader.objects.filter(seat=seat).values("page"))
        return pages.filter(for_all | revealed | Q(author=seat))

    def listed_for(self, seat: Seat) -> "PageQuerySet":
        """For lists and pickers. An unlisted subject's page is in them once it is written in."""
        written = Part.objects.seen_by(seat).filter(page=OuterRef("pk")).exclude(text="")
        return self.seen_by(seat).filter(is_listed("subject__") | Exists(written))


class Page(models.Model):
    """A character's or a house's page has their name, and is public once they are known.

    That of a person with no sheet gets their name, portrait and secrecy from `pages/people/`.
    """

    class Kind(models.TextChoices):
        PERSON = "person"
        HOUSE = "house"
        PLACE = "place"
        MAP = "map"
        PLOT = "plot"
        HANDOUT = "handout"
        NOTE = "note"
        RECAP = "recap"  # Of a game session. It is shown and changed with its session.

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="pages")
    kind = models.CharField(choices=Kind)
    title = models.CharField(max_length=LONGEST_TITLE, default="")  # Read it as `name`.
    subject = models.OneToOneField(Subject, models.PROTECT, null=True, related_name="page")
    person = models.OneToOneField(Person, models.SET_NULL, null=True, related_name="page")
    # It outlasts that person, so that they get this page back if their removal is undone.
    made_for = models.UUIDField(null=True, unique=True)
    # The main page about the same person, since they got a sheet or were merged.
    same_as = models.ForeignKey("self", models.PROTECT, null=True, related_name="+")
    # The player who wrote it. Without one, it is the Narrator's, whoever narrates.
    author = models.ForeignKey(Seat, models.PROTECT, null=True, related_name="+")
    is_public = models.BooleanField(default=False)
    is_deleted = models.BooleanField(default=False)
    picture = models.ForeignKey(Picture, models.PROTECT, null=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    objects = PageQuerySet.as_manager()

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=Q(subject__isnull=False) | ~Q(title=""), name="page_has_a_name"
            )
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("journal-page", args=[self.campaign_id, self.pk])

    @property
    def name(self) -> str:
        return self.subject.name if self.subject else self.title

    @property
    def follows_person(self) -> bool:
        return bool(self.person_id and not (self.subject_id or self.same_as_id))

    @property
    def is_for_everyone(self) -> bool:
        return self.subject.is_known if self.subject else self.is_public


class PartQuerySet(models.QuerySet["Part"]):
    def seen_by(self, seat: Seat) -> "PartQuerySet":
        parts = self.filter(page__in=Page.objects.seen_by(seat), is_deleted=False)
        if seat.is_narrator:
            return parts
        revealed = Q(pk__in=PartReader.objects.filter(seat=seat).values("part"))
        return parts.filter(Q(is_public=True) | revealed | Q(author=seat))


class Part(models.Model):
    """A page's public text, a secret, or a player's private note: a secret with an author.

    Only those who see the page can see a part.
    """

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    page = models.ForeignKey(Page, models.PROTECT, related_name="parts")
    is_secret = models.BooleanField()
    is_public = models.BooleanField()  # The public text, or a secret revealed to all.
    author = models.ForeignKey(Seat, models.PROTECT, null=True, related_name="+")  # As a page's.
    text = models.TextField(default="")  # Markdown.
    version = models.PositiveIntegerField(default=0)
    is_deleted = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    objects = PartQuerySet.as_manager()

    class Meta:
        ordering = ["is_secret", "created_at"]
        constraints = [
            models.UniqueConstraint(
                fields=["page"], condition=Q(is_secret=False), name="one_public_text_a_page"
            ),
            models.CheckConstraint(
                condition=Q(is_secret=True) | Q(is_public=True), name="only_secrets_are_secret"
            ),
        ]


class WithSeats(models.Manager[Any]):
    def get_queryset(self) -> models.QuerySet[Any]:
        """A reader counts only while the seat is a player's."""
        return super().get_queryset().select_related("seat")


class PageReader(models.Model):
    """A player to whom a page has been revealed."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    page = models.ForeignKey(Page, models.PROTECT, related_name="readers")
    seat = models.ForeignKey(Seat, models.PROTECT, related_name="+")

    objects = WithSeats()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["page", "seat"], name="page_revealed_once")]


class PartReader(models.Model):
    """A player to whom a secret has been revealed."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    part = models.ForeignKey(Part, models.PROTECT, related_name="readers")
    seat = models.ForeignKey(Seat, models.PROTECT, related_name="+")

    objects = WithSeats()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["part", "seat"], name="secret_revealed_once")
        ]


class PartRead(models.Model):
    """The version of a part that someone last had on screen, to tell them what is new."""

    part = models.ForeignKey(Part, models.CASCADE, related_name="+", db_index=False)
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="+")
    version = models.PositiveIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["part", "seat"], name="part_read_once")]
