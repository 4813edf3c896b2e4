import uuid

from django.db import models
from django.utils import timezone

from houses.models.house import House
from rules.sifrp.houses.estate import Holding, Unit
from rules.sifrp.rulebook import Rulebook


class HouseHolding(models.Model):
    """Anything that a resource is invested in, from a castle to a stream."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    house = models.ForeignKey(House, models.PROTECT, related_name="holdings")
    slug = models.CharField()
    domain = models.ForeignKey("self", models.PROTECT, null=True, related_name="contents")
    name = models.CharField(max_length=80, default="")
    choice = models.CharField(default="")
    invested = models.JSONField(default=dict)
    months = models.PositiveIntegerField(default=0)  # To build it.
    months_done = models.PositiveIntegerField(default=0)
    disposition = models.CharField(default="")  # A banner's.
    # A unit's.
    training = models.CharField(default="")
    types = models.JSONField(default=list)
    ranks = models.JSONField(default=dict)
    is_upgraded = models.BooleanField(default=False)
    begun_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["begun_at"]
        constraints = [
            models.CheckConstraint(
                condition=models.Q(months_done__lte=models.F("months")), name="built_at_most_once"
            )
        ]

    def __str__(self) -> str:
        return self.name or self.slug.replace("-", " ").title()

    @property
    def is_finished(self) -> bool:
        return self.months_done == self.months

    def plain(self, book: Rulebook) -> Holding:
        unit = None
        if self.training:
            types = tuple(book.unit_types[slug] for slug in self.types)
            unit = Unit(book.trainings[self.training], types, self.ranks, self.is_upgraded)
        entry, domain = book.holdings[self.slug], str(self.domain_id or "")
        return Holding(
            entry,
            self.invested,
            str(self.pk),
            domain,
            self.name,
            self.choice,
            self.is_finished,
            unit,
        )
