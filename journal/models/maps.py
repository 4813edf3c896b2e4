"""The picture of a page of the kind Map, and the pages that are pinned on it."""

import uuid

from django.db import models
from django.db.models import Q

from campaigns.models import Picture, Seat
from journal.models.pages import Page

ACROSS = 10_000  # A pin's place is in these parts of the picture, so it outlasts a new picture.


class MapManager(models.Manager["Map"]):
    def get_queryset(self) -> models.QuerySet["Map"]:
        """So that a deleted map's picture counts as old, and can be deleted to make room."""
        return super().get_queryset().filter(page__is_deleted=False)


class Map(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    page = models.OneToOneField(Page, models.PROTECT, related_name="map")
    picture = models.ForeignKey(Picture, models.SET_NULL, null=True, related_name="+")
    width = models.PositiveIntegerField()  # In pixels.
    height = models.PositiveIntegerField()

    objects = MapManager()

    def __str__(self) -> str:
        return self.page.name


class PinQuerySet(models.QuerySet["Pin"]):
    def seen_by(self, seat: Seat) -> "PinQuerySet":
        pages = Page.objects.seen_by(seat)
        pins = self.filter(map__page__in=pages, page__in=pages)
        return pins if seat.is_narrator else pins.filter(Q(is_hidden=False) | Q(author=seat))


class Pin(models.Model):
    """It can be hidden though its page is not: where a known person is may be a secret."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    map = models.ForeignKey(Map, models.PROTECT, related_name="pins")
    page = models.ForeignKey(Page, models.PROTECT, related_name="pins")
    x = models.PositiveSmallIntegerField()  # From the left.
    y = models.PositiveSmallIntegerField()  # From the top.
    is_hidden = models.BooleanField(default=True)
    author = models.ForeignKey(Seat, models.PROTECT, null=True, related_name="+")  # As a page's.

    objects = PinQuerySet.as_manager()

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=Q(x__lte=ACROSS, y__lte=ACROSS), name="pin_is_on_its_map"
            )
        ]

    def __str__(self) -> str:
        return self.page.name

    def get_absolute_url(self) -> str:
        return f"{self.map.page.get_absolute_url()}#at-{self.pk}"

    def is_changed_by(self, seat: Seat) -> bool:
        return seat.is_narrator or self.author_id == seat.pk
