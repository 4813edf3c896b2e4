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


def report(done: Finished, problems: Sequence[Problem]) -> Report:
    draft, name = done.draft, done.draft.origin.name
    left = [each.message for each in problems if each.step in done.steps]
    if done.steps == STEPS:
        title = f"{name} is {'almost ' if left else ''}ready."
    else:
        title = f"Finished: {listed(each.title() for each in done.steps)}."
    lines = []
    if held := [each.ideal for each in ideals.attained(draft.sheet)]:
        lines.append(f"{name} is {listed(held)}. Each ideal earns 100 Glory a year.")
    raises = sum(each.kind == "trait" for each in draft.pools["raises"].taken)
    if raises and draft.aim and "skills" in done.steps:
        lines.append(f"Traits use {raises} of your 4 raises. Change that in the Skills step.")
    if done.rolls:
        lines.append("The dice that we rolled are in the log.")
    taken_back = [
        f"We took back {counted(points, 'choice')} of {what}, which broke a limit."
        for what, points in Counter(done.taken_back).items()
    ]
    return Report(title, lines, [*missed_aim(draft), *taken_back, *left])


def missed_aim(draft: Draft) -> Iterator[str]:
    """Nothing while the ideal is met, or the other steps can still reach it."""
    if not (draft.aim and draft.traits and (short := reach.route(draft, draft.aim).short)):
        return
    yield (
        f"{draft.aim} is out of reach by {counted(short, 'trait point')}. "
        "Traits can still rise in play."
    )
