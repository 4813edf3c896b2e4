"""The test that a character is about to make, before its dice are counted."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from dice.core.pools import Pool
from rules.sifrp.catalog.effects import EffectTarget, Situation
from rules.sifrp.catalog.people import Disposition, Technique
from rules.sifrp.character.active_effects import ActiveEffect, EffectContext, active_effects_of
from rules.sifrp.character.sheet import Sheet
from rules.sifrp.combat.weapons_and_armor import Arm, equipped, wielding
from rules.sifrp.rulebook import Rulebook


@dataclass(frozen=True)
class RollSetup:
    test: str  # An ability or a specialty.
    tongue: str = ""  # For Language, if not the Common Tongue.
    situations: Mapping[str, int] = field(default_factory=dict)
    arm: Arm | None = None
    technique: Technique | None = None
    disposition: Disposition | None = None  # The speaker's own.
    opponent: Sheet | None = None
    helpers: tuple[int, ...] = ()  # Each one's rank in the ability.
    extra: Pool = field(default_factory=lambda: Pool(0))  # Whatever a player adds by hand.


def context_of(
    sheet: Sheet, setup: RollSetup, base_context: EffectContext | None = None
) -> EffectContext:
    """`base_context` saves working out the sheet's effects again, for a page of many tests."""
    context = replace(base_context or equipped(EffectContext.of(sheet)), test=setup.test)
    context = context.during(setup.situations)
    if setup.arm:
        context = wielding(context, setup.arm)
    if setup.technique:
        context = replace(context, technique=setup.technique.specialty)
        context = context.during({"intrigue": 1, "technique": 1})
    if opponent := setup.opponent:
        theirs = (each for each in active_effects_of(opponent) if each.effect.opponent)
        context = context.under(_with_source(each, opponent) for each in theirs)
    if maneuver := maneuver_of(setup, sheet.book):
        won = context.by_target.get(EffectTarget.ON_SUCCESS, ())
        its_own = [each for each in won if maneuver.slug in each.effect.when]
        context = replace(
            context, by_target={**context.by_target, EffectTarget.ON_SUCCESS: its_own}
        )
    return context.without_barred()


def maneuver_of(setup: RollSetup, book: Rulebook) -> Situation | None:
    """The kind of attack, if it is one that deals no damage, such as pulling a rider down."""
    known = (book.situations.get(key) for key in setup.situations) if setup.arm else ()
    return next((each for each in known if each and each.against), None)


def _with_source(active_effect: ActiveEffect, opponent: Sheet) -> ActiveEffect:
    """A hidden opponent's qualities apply, but are not named."""
    source = active_effect.source if opponent.is_open else "nature"
    return replace(active_effect, source=f"{opponent.name}'s {source}")
