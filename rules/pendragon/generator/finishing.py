"""Finish for me: the rolls that are still due, and then every choice that is still open."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from random import Random

from dice.core.source import Dice
from rules.pendragon.catalog import Archetype
from rules.pendragon.creation import rolls
from rules.pendragon.creation.draft import Draft
from rules.pendragon.generator import body, origins, personality, skills
from rules.pendragon.generator.spending import Spender
from rules.pendragon.table_rolls import TableRoll

STEPS = ("traits", "attributes", "skills", "passions", "features", "glory")


@dataclass(frozen=True)
class Finished:
    before: Draft
    draft: Draft
    archetype: Archetype
    steps: Sequence[str]
    rolls: Mapping[str, Sequence[TableRoll]]  # Those made just now, by table, for the log.
    taken_back: Sequence[str]  # A name for each point that was past a limit.


def finish(
    draft: Draft,
    dice: Dice,
    seed: int,
    step: str = "",
    *,
    archetype: Archetype | None = None,
    waived: Collection[str] = (),
) -> Finished:
    """One step, or with none the whole draft. `waived` has the keys of waived problems."""
    before, random, steps = draft, Random(seed), steps_for(draft, step)
    archetype = archetype or origins.archetype_for(draft, random)
    made: dict[str, list[TableRoll]] = {}

    def rolled(draft: Draft, table: str) -> Draft:
        if not draft.rolled(table) and rolls.wanted(draft, table):
            draft, made[table] = rolls.rolling(draft, table, dice)
        return draft

    if "traits" in steps and not draft.notes.chosen:
        draft = draft.noting(chosen=origins.trait_for(draft, archetype, random))
    for slug, table in rolls.TABLES.items():
        if table.step in steps and not table.is_optional:
            draft = rolled(draft, slug)

    spender = Spender(draft)
    taken_back = spender.take_back_excess(steps, waived)
    if "traits" in steps:
        personality.spend_on_traits(spender, archetype)
    if "attributes" in steps:
        body.spend_on_attributes(spender, archetype)
    if "skills" in steps:
        body.spend_a_raise_on_app(spender)
        personality.spend_raises_on_the_aim(spender)
        body.spend_a_raise_on_damage(spender)
        skills.spend_on_skills(spender, archetype)
    if "passions" in steps:
        personality.spend_on_passions(spender, archetype)
    draft = personality.settle_rivals(spender.draft, archetype)
    if "features" in steps and len(draft.features) < draft.features_due:
        draft = body.with_features(rolled(draft, "features"), random)
    return Finished(before, draft, archetype, steps, made, taken_back)


def steps_for(draft: Draft, step: str) -> tuple[str, ...]:
    """With any step that it depends on: features follow from APP, and an ideal may need raises."""
    points = draft.pools["attributes"]
    is_app_open = not draft.attributes or (points.left > 0 and not draft.notes.keeps_glory)
    if step == "features" and is_app_open:
        return "attributes", step
    if step == "skills" and draft.aim and not draft.traits:
        return "traits", step
    return (step,) if step else STEPS
