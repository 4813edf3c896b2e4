"""Keeping a campaign's house rules whole when the shipped catalog changes under them."""

from collections.abc import Callable, Mapping

from rules.shipped import Row
from rules.sifrp.house_rules.draft import SHAPES
from rules.sifrp.house_rules.references import Key, named_by, requirement_error
from rules.sifrp.house_rules.rows import Data
from rules.sifrp.rulebook import Rulebook

Entries = Mapping[Key, Data]

# A changed field makes sense only beside these, given here with what they are when left out.
LEANS_ON: Mapping[str, Data] = {
    "effects": {"choice": None, "choices": {}},
    "repeat": {"choice": None},
    "price": {"price_to": None},
    "price_to": {"price": None},
}


def carried_over(own: Entries, old: Entries, new: Entries) -> dict[Key, Data]:
    """The house rules, with whatever they need of the old catalog written into them."""
    kept = {key: dict(data) for key, data in own.items()}
    for key in own.keys() & old.keys() & new.keys():
        for changed in own[key].keys() & LEANS_ON.keys():
            for name, default in LEANS_ON[changed].items():
                if old[key].get(name) != new[key].get(name):
                    kept[key].setdefault(name, old[key].get(name, default))
    _adopt_the_dropped(kept, old, new)
    rows = (
        Row(Rulebook.GAME, *key, new.get(key, {}) | kept.get(key, {})) for key in {**new, **kept}
    )
    if requirement_error(Rulebook.of(rows)):
        for key in _reached(kept, lambda key: old.get(key, {}) | own.get(key, {})):
            if key in old and key in new and old[key].get("requires") != new[key].get("requires"):
                kept.setdefault(key, {}).setdefault("requires", old[key].get("requires", []))
        _adopt_the_dropped(kept, old, new)
    return kept


def _adopt_the_dropped(kept: dict[Key, Data], old: Entries, new: Entries) -> None:
    def data_of(key: Key) -> Data:
        return new.get(key, old.get(key, {})) | kept.get(key, {})

    for key in _reached(kept, data_of):
        if key not in new:
            kept[key] = data_of(key)


def _reached(start: Entries, data_of: Callable[[Key], Data]) -> list[Key]:
    """Those entries, what they name, what that names, and so on."""
    found: list[Key] = []
    waiting = list(start)
    while waiting:
        if (key := waiting.pop()) not in found and (data := data_of(key)):
            found.append(key)
            waiting += sorted(named_by(SHAPES[key[0]](slug=key[1], **data)))
    return found
