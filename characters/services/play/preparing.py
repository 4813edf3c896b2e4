"""From a plan to a roll that is ready to show and to make."""

from dataclasses import dataclass, replace

from campaigns.models import Event
from characters.models import Character
from characters.services.play import calls
from rules.sifrp.character.derived import Derived
from rules.sifrp.rolling.plans import Plan, PreparedRoll, prepare
from rules.sifrp.rulebook import Rulebook


@dataclass(frozen=True)
class Others:
    """The other characters in a roll."""

    opponent: Character | None = None
    healer: Character | None = None


NOBODY = Others()


def others_of(roll: Event) -> Others:
    keys = (roll.target_id, roll.helper_id)
    return Others(*(Character.objects.get(pk=key) if key else None for key in keys))


def prepare_bare(character: Character, plan: Plan, others: Others, book: Rulebook) -> PreparedRoll:
    """Without its options, and on the terms of the Narrator's call if it answers one."""
    bare = prepared_for(character, replace(plan, roll_options={}), others, book)
    return bare.but(calls.as_called(character, bare.plan, book)) if plan.call else bare


def with_options(bare: PreparedRoll, plan: Plan) -> PreparedRoll:
    if not plan.roll_options:
        return bare
    return bare.but(replace(bare.plan, roll_options=plan.roll_options))


def without(prepared: PreparedRoll, keys: list[str]) -> PreparedRoll:
    if not keys:
        return prepared
    kept = {key: count for key, count in prepared.plan.roll_options.items() if key not in keys}
    return prepared.but(replace(prepared.plan, roll_options=kept))


def prepared_for(character: Character, plan: Plan, others: Others, book: Rulebook) -> PreparedRoll:
    return prepare(
        Derived(character.sheet(book)),
        plan,
        opponent=others.opponent.sheet(book) if others.opponent else None,
        healer=others.healer.sheet(book) if others.healer else None,
    )
