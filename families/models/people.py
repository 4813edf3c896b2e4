import uuid

from django.db import models
from django.db.models import F, Q
from django.utils import timezone

from campaigns.models import Campaign, Picture, Subject

LONGEST_PERSON_NOTE = 200


class Sex(models.TextChoices):
    FEMALE = "female"
    MALE = "male"


class Person(models.Model):
    """Someone on the family tree or in a household, who need be no more than a name."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="people")
    name = models.CharField(max_length=80)
    sex = models.CharField(choices=Sex, default="")
    note = models.CharField(max_length=LONGEST_PERSON_NOTE, default="")
    born = models.IntegerField(null=True)  # The year, which may be before year 0.
    is_dead = models.BooleanField(default=False)
    died = models.IntegerField(null=True)  # The year, if it is known.
    # The parents whom everyone believes in, and then those whom only the Narrator knows.
    father = models.ForeignKey("self", models.PROTECT, null=True, related_name="+")
    mother = models.ForeignKey("self", models.PROTECT, null=True, related_name="+")
    true_father = models.ForeignKey("self", models.PROTECT, null=True, related_name="+")
    true_mother = models.ForeignKey("self", models.PROTECT, null=True, related_name="+")
    is_bastard = models.BooleanField(default=False)
    is_hidden = models.BooleanField(default=False)
    sheet = models.OneToOneField(Subject, models.PROTECT, null=True, related_name="person")
    # The house that they were born to.
    house = models.ForeignKey(Subject, models.PROTECT, null=True, related_name="born_to_it")
    portrait = models.ForeignKey(Picture, models.PROTECT, null=True, related_name="+")
    # Orders those born in one year.
    added_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["born", "added_at"]
        constraints = [
            models.CheckConstraint(condition=~Q(name=""), name="person_has_a_name"),
            models.CheckConstraint(condition=Q(died__gte=F("born")), name="born_before_dying"),
            models.CheckConstraint(
                condition=Q(is_dead=True) | Q(died=None), name="only_the_dead_died"
            ),
        ]

    def __str__(self) -> str:
        return self.name
