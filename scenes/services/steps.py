"""Noting what each thing that happens does to a scene, and winding it back."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from campaigns.models import Event, Seat
from campaigns.problems import Refusal
from campaigns.undo.plans import quoted
from rules.sifrp.character.states import situation_of
from rules.store import rulebook
from scenes.models import Scene, Step
from scenes.services import facts

# What a later roll can be built on.
BINDING = ("states", "boons", "held_by", "has_read", "disposition", "initiative")


@contextmanager
def noting(scene: Scene, kind: Step.Kind, **about: Any) -> Iterator[Step]:
    """A step that neither changes anything nor relies on anything is not kept."""
    step, before = Step(scene=scene, kind=kind, **about), facts.read(scene.pk)
    yield step
    after = facts.read(scene.pk)
    step.changes = {
        name: [before.get(name), after.get(name)]
        for name in before.keys() | after.keys()
        if before.get(name) != after.get(name)
    }
    if step.changes or step.relies_on or kind == Step.Kind.TURN:
        step.save()


def since(step: Step) -> list[Step]:
    return list(Step.objects.filter(scene=step.scene_id, pk__gt=step.pk).select_related("event"))


def wind_back(step: Step, by: Seat) -> None:
    """One from among others. Refuses if a later roll was built on what it left."""
    later = since(step)
    if events := list(dict.fromkeys(_built_on(step, later))):
        raise Refusal(f"Undo what was built on it first: {quoted(events[::-1])}")
    now, back = facts.read(step.scene_id), {}
    has_had_a_turn = {str(each.actor_id) for each in later if each.kind == Step.Kind.TURN}
    for name, (before, after) in step.changes.items():
        whose, field, key = facts.parts(name)
        heir = next((each for each in later if _targets(each, name)), None)
        lasts_a_turn = field == "states" and situation_of(key, rulebook(by.campaign)).ends == "turn"
        if field in facts.COSTS:
            if whose not in has_had_a_turn:
                # Other actions may have been taken since, so a count goes back by the difference.
                is_count = not isinstance(before, bool)
                back[name] = max(now[name] + before - after, 0) if is_count else before
        elif heir and heir.kind == Step.Kind.TURN and field == "expiring":
            # It renewed a state, which would otherwise have run out by now.
            back[name.replace(" expiring ", " states ", 1)] = None
        elif heir and (name in heir.changes or after is not None):
            # Winding that one back must neither bring back nor leave what this one did.
            heir.changes[name] = [before, heir.changes.get(name, [after])[-1]]
            heir.save()
        elif not heir and now.get(name) == after and not (lasts_a_turn and whose in has_had_a_turn):
            back.setdefault(name, before)
    facts.write(step.scene_id, back)
    step.delete()


def restore(step: Step) -> None:
    """Puts back whatever still stands as the step left it."""
    now, changes = facts.read(step.scene_id), step.changes.items()
    back = {name: before for name, (before, after) in changes if now.get(name) == after}
    facts.write(step.scene_id, back)


def is_built_on(step: Step) -> bool:
    return any(_built_on(step, since(step)))


def _targets(step: Step, name: str) -> bool:
    return name in step.changes or name in step.relies_on


def _built_on(step: Step, later: list[Step]) -> Iterator[Event]:
    left = {
        name
        for name, (_, after) in step.changes.items()
        if after is not None and facts.parts(name)[1] in BINDING
    }
    for each in later:
        if each.event and any(_targets(each, name) for name in left):
            yield each.event
        left -= each.changes.keys()
