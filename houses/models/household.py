import uuid

from django.db import models
from django.utils import timezone

from campaigns.models import Subject
from families.models import Person
from houses.models.holdings import HouseHolding
from houses.models.house import House


class Post(models.TextChoices):
    LORD = "lord", "Head of House"
    HEIR = "heir"
    MAESTER = "maester"
    SEPTON = "septon", "Septon or septa"
    OTHER = "other", "Member"


class PositionManager(models.Manager["Position"]):
    def get_queryset(self) -> models.QuerySet["Position"]:
        return super().get_queryset().select_related("person__sheet")


class Position(models.Model):
    """A person's post in a household."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    house = models.ForeignKey(House, models.PROTECT, related_name="positions")
    person = models.OneToOneField(Person, models.PROTECT, related_name="position")
    # What players read in the list while the person is hidden with their sheet or their house.
    listed_as = models.CharField(max_length=80, default="")
    post = models.CharField(choices=Post)
    title = models.CharField(max_length=80, default="")
    status = models.PositiveSmallIntegerField(null=True)  # The Narrator's, in place of the rule's.
    holding = models.OneToOneField(HouseHolding, models.PROTECT, null=True, related_name="heir")
    named_at = models.DateTimeField(default=timezone.now)

    objects = PositionManager()

    class Meta:
        ordering = ["named_at"]
        constraints = [
            models.UniqueConstraint(
                fields=["house"], condition=models.Q(post="lord"), name="one_lord"
            ),
        ]

    def __str__(self) -> str:
        return self.name or "someone"

    @property
    def character(self) -> Subject | None:
        return self.person.sheet

    @property
    def character_id(self) -> uuid.UUID | None:
        return self.person.sheet_id

    @property
    def name(self) -> str:
        """As those who see the household may read it. Empty for someone who is kept from them."""
        return self.listed_as if self.person.is_hidden else self.person.name


class LinePlace(models.Model):
    """Where the Narrator has put someone in the line of succession, whatever the custom."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    house = models.ForeignKey(House, models.PROTECT, related_name="line_places")
    person = models.ForeignKey(Person, models.PROTECT, related_name="+")
    place = models.PositiveSmallIntegerField(null=True)  # From 1. None for one who is passed over.
    reason = models.CharField(max_length=80, default="")  # Why they are passed over.

    class Meta:
        ordering = ["place"]
        constraints = [
            models.UniqueConstraint(fields=["house", "person"], name="one_place_in_a_line")
        ]
