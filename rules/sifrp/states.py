"""What stays true of a character for a while, and what it does to the sheet."""

from collections.abc import Iterable, Iterator

from rules.sifrp import ticks
from rules.sifrp.bearing import Bearing
from rules.sifrp.catalog.effects import Situation, Touch
from rules.sifrp.derived import Derived
from rules.sifrp.rulebook import Rulebook
from rules.sifrp.sheet import Sheet

SPANS = ("turn", "next-turn", "round", "next-round", "scene", "day", "month")


def situation_of(key: str, book: Rulebook) -> Situation:
    return book.situations[key.partition(":")[0]]


def switches(own: Derived) -> list[ticks.Tick]:
    """The states that matter to this character's qualities, and any other that they are in."""
    sheet = own.sheet
    awaited = _awaited(own, ("state", "lasting"))
    for key in sorted(sheet.states - awaited.keys()):
        awaited[key] = []
    return [ticks.tick(sheet, situation_of(key, sheet.book), each) for key, each in awaited.items()]


def set_by_dice(sheet: Sheet) -> set[str]:
    """The states that this character's own rolls begin and end, and others' holds on them."""
    return set(sheet.book.holds) | {
        state.removeprefix("-")
        for held in sheet.qualities
        for deed in held.quality.rolls
        for state in (*deed.success_states, *deed.failure_states, *deed.critical_states)
    }


def changed(sheet: Sheet, changes: Iterable[str]) -> frozenset[str]:
    """With these states begun, and those with a leading "-" ended. One of a group at a time."""
    states = set(sheet.states)
    for key in changes:
        if key.startswith("-"):
            states.discard(key[1:])
            continue
        if group := situation_of(key, sheet.book).group:
            states = {each for each in states if situation_of(each, sheet.book).group != group}
        states.add(key)
    return frozenset(states)


def staying(situations: Iterable[str], book: Rulebook) -> list[str]:
    """Those of a roll's situations that stay on afterwards."""
    return [key for key in situations if key in book.situations and book.situations[key].stays]


def outlasts(span: str | None, passed: str) -> bool:
    """Whether something that ends with `span` is still there when `passed` is over."""
    return span is None or SPANS.index(span) > SPANS.index(passed)


def contingencies(own: Derived) -> Iterator[tuple[str, str]]:
    """The numbers that others roll against, where some circumstance would change them."""
    sheet = own.sheet
    for key, bearings in _awaited(own, ("tick",)).items():
        there = Derived(sheet, [key])
        numbers = []
        for bearing in bearings:
            if bearing.effect.touch == Touch.PASSIVE:
                numbers += [there.passive(test) for test in bearing.effect.on]
            elif bearing.effect.touch in there.numbers:
                numbers.append(there.numbers[bearing.effect.touch])
        if numbers:
            label = ticks.tick(sheet, situation_of(key, sheet.book), bearings).label
            yield label, ", ".join(f"{each.name} {each.value}" for each in numbers)


def _awaited(own: Derived, kinds: tuple[str, ...]) -> dict[str, list[Bearing]]:
    found: dict[str, list[Bearing]] = {}
    qualities = {held.quality.name for held in own.sheet.qualities}
    for bearings in own.standing.by_touch.values():
        for bearing in (each for each in bearings if each.source in qualities):
            for slug in (*bearing.effect.when, *bearing.effect.unless):
                if (situation := own.sheet.book.situations[slug]).kind in kinds:
                    found.setdefault(situation.key(bearing.choice), []).append(bearing)
    return found


def difference(before: Iterable[str], after: Iterable[str]) -> dict[str, list[str]]:
    was, now = set(before), set(after)
    return {"began": sorted(now - was), "ended": sorted(was - now)}
