"""What players may not learn of a battle's units."""

from battles.models import Battle, BattleUnit, Leader
from campaigns.models import Visibility


def closed_units(battle: Battle) -> frozenset[str]:
    """The keys of those of a house that is not open, unless a player leads on their side."""
    led = Leader.objects.filter(host__battle=battle, character__player__isnull=False)
    closed = (
        BattleUnit.objects.filter(host__battle=battle, house__isnull=False)
        .exclude(house__visibility=Visibility.OPEN)
        .exclude(host__in=led.values("host"))
    )
    return frozenset(map(str, closed.values_list("pk", flat=True)))
