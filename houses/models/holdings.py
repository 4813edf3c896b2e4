import uuid
from typing import Any

from django.db import models
from django.utils import timezone

from houses.models.house import House
from rules.sifrp.houses.estate import Holding, Unit
from rules.sifrp.houses.units import retrained
from rules.sifrp.rulebook import Rulebook
from rules.store import rulebook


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
    former = models.CharField(default="")  # The slug that it is being enlarged from.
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
        return self.name or self.plain(rulebook(self.house.campaign)).what

    @property
    def is_finished(self) -> bool:
        return self.months_done == self.months

    @property
    def months_left(self) -> int:
        return self.months - self.months_done

    @property
    def share_done(self) -> float:
        return self.months_done / self.months

    @staticmethod
    def columns(holding: Holding) -> dict[str, Any]:
        """What the rules decide about a holding, as it is stored."""
        found: dict[str, Any] = {"slug": holding.entry.slug, "invested": dict(holding.invested)}
        if unit := holding.unit:
            found["training"], found["ranks"] = unit.training.slug, dict(unit.ranks)
            found["types"] = [each.slug for each in unit.types]
        return found

    def plain(self, book: Rulebook) -> Holding:
        unit = None
        if self.training:
            types = tuple(book.unit_types[slug] for slug in self.types)
            training = book.trainings[self.training]
            # Training lost in battle no longer pays for all the ranks that were bought.
            unit = retrained(Unit(training, types, self.ranks, self.is_upgraded), training, book)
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
            None if self.is_finished else book.holdings.get(self.former),
        )
