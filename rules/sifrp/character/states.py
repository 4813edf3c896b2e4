"""What stays true of a character for a while, and what it does to the sheet."""

from collections.abc import Iterable, Iterator

from rules.sifrp.catalog.effects import EffectTarget, Situation
from rules.sifrp.character.active_effects import ActiveEffect
from rules.sifrp.character.derived import NUMBERS, Derived
from rules.sifrp.character.sheet import MOUNTED, Sheet
from rules.sifrp.rolling import roll_options
from rules.sifrp.rulebook import Rulebook

SPANS = ("turn", "next-turn", "round", "next-round", "scene", "day", "month")


def situation_of(key: str, book: Rulebook) -> Situation:
    return book.situations[key.partition(":")[0]]


def switches(own: Derived) -> list[roll_options.RollOption]:
    """The states that matter to this character's qualities, and any other that they are in."""
    sheet = own.sheet
    awaited = _awaited(own, ("state", "lasting"))
    for key in sorted(sheet.states - awaited.keys()):
        awaited[key] = []
    if sheet.ridden:
        awaited.pop(MOUNTED, None)  # The horse's own line has the button.
    return [
        roll_options.roll_option(sheet, situation_of(key, sheet.book), each)
        for key, each in awaited.items()
    ]


def set_by_dice(sheet: Sheet) -> set[str]:
    """The states that this character's own rolls begin and end, and others' holds on them."""
    return set(sheet.book.holds) | {
        state.removeprefix("-")
        for held in sheet.qualities
        for special_test in held.quality.rolls
        for state in (
            *special_test.success_states,
            *special_test.failure_states,
            *special_test.critical_states,
        )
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
    for key, active_effects in _awaited(own, ("tick",)).items():
        moving = (EffectTarget.PASSIVE, *NUMBERS)
        if not (effects := [e.effect for e in active_effects if e.effect.target in moving]):
            continue
        there = Derived(sheet, [key])
        numbers = []
        for effect in effects:
            if effect.target == EffectTarget.PASSIVE:
                numbers += [there.passive(test) for test in effect.on]
            elif effect.target in there.numbers:
                numbers.append(there.numbers[effect.target])
        if numbers:
            label = roll_options.roll_option(
                sheet, situation_of(key, sheet.book), active_effects
            ).label
            yield label, ", ".join(f"{each.name} {each.value}" for each in numbers)


def _awaited(own: Derived, kinds: tuple[str, ...]) -> dict[str, list[ActiveEffect]]:
    found: dict[str, list[ActiveEffect]] = {}
    qualities = {held.quality.name for held in own.sheet.qualities}
    for active_effects in own.base_context.by_target.values():
        for active_effect in (each for each in active_effects if each.source in qualities):
            for slug in (*active_effect.effect.when, *active_effect.effect.unless):
                if (situation := own.sheet.book.situations[slug]).kind in kinds:
                    found.setdefault(situation.key(active_effect.choice), []).append(active_effect)
    return found
