import uuid
from collections.abc import Mapping

from django.db import models

from houses.models.holdings import HouseHolding
from rules.models import CatalogEntry, slug_of
from rules.sifrp.houses.estate import Unit
from rules.sifrp.houses.units import UNTRAINED
from rules.sifrp.rulebook import Rulebook


class HouseUnit(models.Model):
    """The troops that a holding's Power pays for."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    holding = models.OneToOneField(HouseHolding, models.PROTECT, related_name="unit")
    training = models.ForeignKey(CatalogEntry, models.PROTECT, related_name="+")
    is_upgraded = models.BooleanField(default=False)

    @property
    def type_slugs(self) -> list[str]:
        return [slug_of(each.entry_id) for each in self.types.all()]

    @property
    def bought_ranks(self) -> dict[str, int]:
        return {each.ability: each.rank for each in self.ranks.all()}

    def set_ranks(self, ranks: Mapping[str, int]) -> None:
        self.ranks.all().delete()
        UnitRank.objects.bulk_create(
            UnitRank(unit=self, ability=slug, rank=rank) for slug, rank in ranks.items()
        )

    def plain(self, book: Rulebook) -> Unit:
        types = tuple(book.unit_types[slug] for slug in self.type_slugs)
        training = book.trainings[slug_of(self.training_id)]
        return Unit(training, types, self.bought_ranks, self.is_upgraded)


class UnitType(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    unit = models.ForeignKey(HouseUnit, models.PROTECT, related_name="types", db_index=False)
    entry = models.ForeignKey(CatalogEntry, models.PROTECT, related_name="+")
    position = models.PositiveSmallIntegerField()  # The unit carries the arms of the first.

    class Meta:
        ordering = ["position"]
        constraints = [
            models.UniqueConstraint(fields=["unit", "position"], name="unit_types_in_order")
        ]


class UnitRank(models.Model):
    """An ability that the unit's XP has raised."""

    unit = models.ForeignKey(HouseUnit, models.PROTECT, related_name="ranks", db_index=False)
    ability = models.CharField()
    rank = models.PositiveSmallIntegerField()

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["unit", "ability"], name="one_unit_rank_an_ability"),
            models.CheckConstraint(
                condition=models.Q(rank__gte=UNTRAINED), name="unit_ranks_start_at_2"
            ),
        ]
