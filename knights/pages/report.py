"""What Quick knight and Finish for me tell the player afterwards."""

from collections import Counter
from collections.abc import Iterator, Sequence

from campaigns.builder import Report
from campaigns.problems import Problem
from campaigns.words import counted, listed
from rules.pendragon import ideals
from rules.pendragon.creation import reach
from rules.pendragon.creation.draft import Draft
from rules.pendragon.generator.finishing import STEPS, Finished


def report(done: Finished, problems: Sequence[Problem], *, is_new: bool = False) -> Report:
    """Of a new knight everything was added, and the page shows it already."""
    draft, name = done.draft, done.draft.origin.name
    left = [each.message for each in problems if each.step in done.steps]
    if done.steps == STEPS:
        title = f"{name} is built{', with some things left for you to do' if left else ''}."
    else:
        title = f"Finished: {listed(each.title() for each in done.steps)}."
    lines = [] if is_new else list(added(done.before, draft))
    if held := [each.ideal for each in ideals.attained(draft.sheet)]:
        lines.append(f"{name} is {listed(held)}. Each ideal earns 100 Glory a year.")
    raises = sum(each.kind == "trait" for each in draft.pools["raises"].taken)
    if raises and draft.aim and "skills" in done.steps:
        lines.append(f"{raises} of your 4 improvements went to traits. See the Skills step.")
    if done.rolls:
        lines.append("The dice rolls are in the log.")
    taken_back = [
        f"{what} broke a limit, so Finish for me took back {counted(points, 'choice')}."
        for what, points in Counter(done.taken_back).items()
    ]
    return Report(title, lines, [*missed_aim(draft), *taken_back, *left])


def added(before: Draft, after: Draft) -> Iterator[str]:
    if after.notes.chosen != before.notes.chosen:
        yield f"Main trait: {after.origin.book.sides[after.notes.chosen].name}."
    for slug, pool in after.pools.items():
        had = before.points[slug]
        new = [(each, each.taken - had.get(each.key, 0)) for each in pool.taken]
        moves = [
            each.name if pool.one_each else f"{each.name} {each.gain * points:+}"
            for each, points in new
            if points > 0
        ]
        if moves:
            yield f"{'Attributes' if slug == 'attributes' else pool.title}: {listed(moves)}."
    if features := [each for each in after.features if each not in before.features]:
        yield f"Features: {'; '.join(features)}."


def missed_aim(draft: Draft) -> Iterator[str]:
    """Nothing while the ideal is met, or the other steps can still reach it."""
    if not (draft.aim and draft.traits and (short := reach.route(draft, draft.aim).short)):
        return
    yield (
        f"{draft.aim} is out of reach by {counted(short, 'trait point')}. "
        "Traits can still rise in play."
    )
