import uuid
from collections.abc import Mapping

from django.db import models
from django.utils import timezone

from houses.models.house import RESOURCES, House
from rules.models import CatalogEntry, slug_of
from rules.sifrp.houses.estate import Holding
from rules.sifrp.houses.units import retrained
from rules.sifrp.rulebook import Rulebook
from rules.store import rulebook


class HouseHolding(models.Model):
    """Anything that a resource is invested in, from a castle to a stream."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    house = models.ForeignKey(House, models.PROTECT, related_name="holdings")
    entry = models.ForeignKey(CatalogEntry, models.PROTECT, related_name="+")
    # What it is being enlarged from.
    former = models.ForeignKey(CatalogEntry, models.PROTECT, null=True, related_name="+")
    domain = models.ForeignKey("self", models.PROTECT, null=True, related_name="contents")
    name = models.CharField(max_length=80, default="")
    choice = models.CharField(default="")
    months = models.PositiveIntegerField(default=0)  # To build it.
    months_done = models.PositiveIntegerField(default=0)
    disposition = models.CharField(default="")  # A banner's.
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
    def slug(self) -> str:
        return slug_of(self.entry_id)

    @property
    def former_slug(self) -> str:
        return slug_of(self.former_id) if self.former_id else ""

    @property
    def is_unit(self) -> bool:
        return hasattr(self, "unit")

    @property
    def invested(self) -> dict[str, int]:
        return {each.resource: each.points for each in self.investments.all()}

    def set_invested(self, points: Mapping[str, int]) -> None:
        self.investments.all().delete()
        Investment.objects.bulk_create(
            Investment(holding=self, resource=slug, points=each) for slug, each in points.items()
        )

    @property
    def is_finished(self) -> bool:
        return self.months_done == self.months

    @property
    def months_left(self) -> int:
        return self.months - self.months_done

    @property
    def share_done(self) -> float:
        return self.months_done / self.months

    def plain(self, book: Rulebook) -> Holding:
        unit = self.unit.plain(book) if self.is_unit else None
        return Holding(
            book.holdings[self.slug],
            self.invested,
            str(self.pk),
            str(self.domain_id or ""),
            self.name,
            self.choice,
            self.is_finished,
            # Training lost in battle no longer pays for all the ranks that were bought.
            unit and retrained(unit, unit.training, book),
            None if self.is_finished else book.holdings.get(self.former_slug),
        )


class Investment(models.Model):
    """The points of one resource in one holding, as they were paid."""

    holding = models.ForeignKey(
        HouseHolding, models.PROTECT, related_name="investments", db_index=False
    )
    resource = models.CharField()
    points = models.PositiveIntegerField()

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["holding", "resource"], name="one_investment_each"),
            models.CheckConstraint(
                condition=models.Q(resource__in=RESOURCES), name="invested_from_a_resource"
            ),
        ]
