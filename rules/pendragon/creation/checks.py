"""What a draft still lacks or breaks, and what its Narrator should be told."""

from collections.abc import Iterator

from campaigns.problems import Problem
from campaigns.words import counted
from rules.pendragon.creation import attributes, reach, rolls
from rules.pendragon.creation.draft import Draft

STEPS = ("origins", "traits", "attributes", "skills", "passions", "features", "glory", "finish")


def problems(draft: Draft) -> list[Problem]:
    found = [*_unrolled(draft), *_unpicked(draft), *_features(draft)]
    for pool in draft.pools.values():
        found += pool.problems()
    return sorted(found, key=lambda each: STEPS.index(each.step))


def callouts(draft: Draft) -> Iterator[str]:
    origin, pools = draft.origin, draft.pools
    if not origin.homeland.is_usual:
        yield f"{origin.name} is from {origin.homeland}, which needs the Narrator’s approval."
    if pools["traits"].offers and (left := pools["traits"].left) > 0:
        yield f"Unspent trait points are lost. {origin.name} has {left} left."
    if glory := attributes.glory(pools["attributes"]):
        unspent = counted(pools["attributes"].left, "unspent attribute point")
        yield f"{origin.name} takes {glory:,} Glory for {unspent}."


def _unrolled(draft: Draft) -> Iterator[Problem]:
    for slug, table in rolls.TABLES.items():
        if not (table.is_optional or draft.rolled(slug)) and rolls.wanted(draft, slug):
            message = f"Roll the {table.name}."
            yield Problem("unrolled", message, slug, table.step, unfinished=True, waivable=False)


def _unpicked(draft: Draft) -> Iterator[Problem]:
    for one, other in reach.rivals(draft):
        if not {one.slug, other.slug} & set(draft.origin.picks):
            message = f"Choose {one} or {other}. A character cannot have both ideals."
            yield Problem("unpicked", message, one.slug, "traits", unfinished=True, waivable=False)


def _features(draft: Draft) -> Iterator[Problem]:
    due, over = draft.features_due, len(draft.features) - draft.features_due
    if due and over:
        more = "more " if over < 0 and draft.features else ""
        message = (
            f"{'Remove' if over > 0 else 'Describe'} "
            f"{counted(abs(over), f'{more}distinctive feature')}. "
            f"With Appearance (APP) {draft.sheet.attributes['app']}, you have {due}."
        )
        # Never a limit, or a change of APP would be refused for the sake of a description.
        yield Problem("features", message, step="features", excess=abs(over), unfinished=True)
