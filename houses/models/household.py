import uuid

from django.db import models
from django.utils import timezone

from campaigns.models import Subject
from campaigns.pictures.initials import initials
from houses.models.holdings import HouseHolding
from houses.models.house import House


class Post(models.TextChoices):
    LORD = "lord", "Head of House"
    HEIR = "heir"
    MAESTER = "maester"
    SEPTON = "septon", "Septon or septa"
    OTHER = "other", "Member"


class Person(models.Model):
    """Someone of the household, who need be no more than a name."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    house = models.ForeignKey(House, models.PROTECT, related_name="people")
    name = models.CharField(max_length=80)
    post = models.CharField(choices=Post)
    title = models.CharField(max_length=80, default="")
    status = models.PositiveSmallIntegerField(null=True)  # The Narrator's, in place of the rule's.
    holding = models.OneToOneField(HouseHolding, models.PROTECT, null=True, related_name="heir")
    character = models.OneToOneField(Subject, models.PROTECT, null=True, related_name="+")
    named_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["named_at"]
        constraints = [
            models.UniqueConstraint(
                fields=["house"], condition=models.Q(post="lord"), name="one_lord"
            ),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def initials(self) -> str:
        return initials(self.name)
