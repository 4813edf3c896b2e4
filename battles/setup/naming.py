"""The name of a unit must not tell players of others that they have never seen."""

import re
from collections import defaultdict
from collections.abc import Sequence

from battles.models import Battle, BattleUnit
from battles.setup.editing import tell
from campaigns import ledger
from campaigns.models import Change, ChangeType, Seat
from campaigns.text import alphabetical


def put_hidden_last(battle: Battle, by: Seat) -> None:
    """As it begins, among the units whose names differ only by a number."""
    alike: dict[str, list[BattleUnit]] = defaultdict(list)
    for row in BattleUnit.objects.filter(host__battle=battle):
        alike[_stem(row.name)].append(row)
    for group in alike.values():
        names = sorted((each.name for each in group), key=alphabetical)
        group.sort(key=lambda each: (each.is_hidden, alphabetical(each.name)))
        for row, name in zip(group, names, strict=True):
            if row.name != name:
                row.name = name
                ledger.save(row, "name", by=by)


def close_gaps(battle: Battle, newcomers: Sequence[BattleUnit], by: Seat) -> None:
    """One that was numbered after such a unit changes names with it."""
    every = list(BattleUnit.objects.filter(host__battle=battle))
    names, unseen = {each.name for each in every}, _never_seen(battle, every)
    was = [each.name for each in unseen]
    for row in newcomers:
        stem = _stem(row.name)
        if stem not in names:  # The number is the Narrator's own.
            continue
        alike = [each for each in unseen if stem in (each.name, _stem(each.name))]
        first = min([row, *alike], key=lambda each: alphabetical(each.name))
        row.name, first.name = first.name, row.name
        ledger.save(row, "name", by=by)
    for each, name in zip(unseen, was, strict=True):
        if each.name != name:
            ledger.save(each, "name", by=by)
            tell(battle, f"{name}, which is hidden, is now called {each}.", by, is_secret=True)


def _stem(name: str) -> str:
    return re.sub(r" \d+$", "", name)


def _never_seen(battle: Battle, every: Sequence[BattleUnit]) -> list[BattleUnit]:
    """Hidden since they arrived, or since the battle began. An undone sighting was still one."""
    hidden = {str(each.pk): each for each in every if each.is_hidden}
    since = battle.start.number if battle.start else 0
    changes = Change.objects.filter(row_id__in=list(hidden), number__gt=since)
    arrivals = changes.filter(type=ChangeType.ROW).values("action")
    sightings = changes.filter(key="is_hidden", type=ChangeType.STATE).exclude(action__in=arrivals)
    seen = set(sightings.values_list("row_id", flat=True))
    return [each for key, each in hidden.items() if key not in seen]
