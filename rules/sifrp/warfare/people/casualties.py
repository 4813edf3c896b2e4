"""What the harm to units means for the characters who are attached to them."""

from collections.abc import Iterable

from rules.sifrp.warfare.damage import TO_CHARACTER
from rules.sifrp.warfare.field import Field, State
from rules.sifrp.warfare.happenings import Happening, Harmed

STATES = list(State)


def hits(before: Field, after: Field, happenings: Iterable[Happening]) -> list[tuple[str, int]]:
    """Each hit on a unit, with what it deals to a character there, past armor.

    A unit that is worse off with no happening, as by the Narrator's hand, has taken one hit.
    """
    found = [(each.unit, each.to_character) for each in happenings if isinstance(each, Harmed)]
    told = {key for key, _ in found}
    for key in before.units.keys() & after.units.keys() - told:
        was, now = before.units[key], after.units[key]
        if (STATES.index(now.state), now.damage) > (STATES.index(was.state), was.damage):
            found.append((key, TO_CHARACTER.get(now.state, 0)))
    return [(key, amount) for key, amount in found if amount]
