"""What players may not learn of a battle's units."""

from django.db.models import Exists, OuterRef, Q

from battles.models import Battle, BattleUnit, Leader
from campaigns.models import Visibility

OF_A_CLOSED_HOUSE = Q(house__isnull=False) & ~Q(house__visibility=Visibility.OPEN)


def is_closed() -> Q:
    """For a unit: its house is not open, and no player leads on its side."""
    led = Leader.objects.filter(host=OuterRef("host"), character__player__isnull=False)
    return Q(OF_A_CLOSED_HOUSE, ~Exists(led))


def closed_survivors(battle: Battle) -> frozenset[str]:
    """Whoever led it, the training that a holding keeps is one of its house's numbers."""
    is_held = Q(holding_key__isnull=False) & OF_A_CLOSED_HOUSE
    found = BattleUnit.objects.filter(is_closed() | is_held, host__battle=battle)
    return frozenset(map(str, found.values_list("pk", flat=True)))
