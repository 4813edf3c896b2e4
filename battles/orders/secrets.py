"""What players may not learn of a battle's units."""

from uuid import UUID

from django.db.models import QuerySet

from battles.models import Battle, BattleUnit, Leader
from campaigns.models import Visibility
from campaigns.models.queries import built_once


def closed_units(battle: Battle) -> frozenset[str]:
    """The keys of those of a house that is not open, unless a player leads on their side."""
    return frozenset(map(str, _closed(battle.pk).values_list("pk", flat=True)))


@built_once
def _closed(battle: UUID) -> QuerySet[BattleUnit]:
    led = Leader.objects.filter(host__battle=battle, character__player__isnull=False)
    return (
        BattleUnit.objects.filter(host__battle=battle, house__isnull=False)
        .exclude(house__visibility=Visibility.OPEN)
        .exclude(host__in=led.values("host"))
        .order_by()
    )


def closed_survivors(battle: Battle) -> frozenset[str]:
    """Whoever led it, the training that a holding keeps is one of its house's numbers."""
    held = BattleUnit.objects.filter(host__battle=battle, holding_key__isnull=False)
    held = held.exclude(house__visibility=Visibility.OPEN)
    return closed_units(battle) | set(map(str, held.values_list("pk", flat=True)))
