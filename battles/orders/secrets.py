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


def closed_survivors(battle: Battle) -> frozenset[str]:
    """Whoever led it, the training that a holding keeps is one of its house's numbers."""
    held = BattleUnit.objects.filter(host__battle=battle, holding_key__isnull=False)
    held = held.exclude(house__visibility=Visibility.OPEN)
    return closed_units(battle) | set(map(str, held.values_list("pk", flat=True)))
