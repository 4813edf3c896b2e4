"""A scene as a flat list of small facts, each of which can be put back alone."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any
from uuid import UUID

from scenes.models import Participant, Scene
from scenes.services.common import on_stage

ROUND = "scene round"
COSTS = ("actions_used", "attacks_left", "has_attacked")
SINGLE = (
    *COSTS,
    *("initiative", "precedence", "has_turn", "played_round", "disposition", "technique"),
    *("is_out", "is_defeated", "outcome"),
)
KEYED = ("boons", "held_by")
LISTED = ("expiring", "has_read", "moves_made")


def fact(participant: Participant, field: str, key: object = "") -> str:
    return f"{participant.pk} {field} {key}".rstrip()


def parts(name: str) -> tuple[str, str, str]:
    """Whose it is, its field, and its key."""
    whose, field, *key = name.split(" ", 2)
    return whose, field, "".join(key)


def read(scene: UUID) -> dict[str, Any]:
    """What does not hold is left out."""
    found: dict[str, Any] = {}
    for each in on_stage().filter(scene=scene):
        found[ROUND] = each.scene.round
        found |= {fact(each, field): getattr(each, field) for field in SINGLE}
        found[fact(each, "victor_id")] = each.victor_id and str(each.victor_id)
        for field in KEYED:
            found |= {fact(each, field, key): n for key, n in getattr(each, field).items()}
        for field in LISTED:
            found |= {fact(each, field, key): True for key in getattr(each, field)}
        counts = each.character.state_counts
        found |= {fact(each, "states", key): counts.get(key, 1) for key in each.character.states}
    return found


def write(scene: UUID, facts: Mapping[str, Any]) -> None:
    """None ends a fact."""
    if ROUND in facts:
        Scene.objects.filter(pk=scene).update(round=facts[ROUND])
    of_each = defaultdict(list)
    for name in facts.keys() - {ROUND}:
        whose, field, key = parts(name)
        of_each[whose].append((field, key, facts[name]))
    # Whoever has the turn gives it up before another takes it.
    for each in on_stage().filter(pk__in=of_each).order_by("-has_turn"):
        for field, key, value in of_each[str(each.pk)]:
            _set(each, field, key, value)
        each.expiring = [key for key in each.expiring if key in each.character.states]
        each.character.save(update_fields=["states", "state_counts"])
        each.save()


def _set(participant: Participant, field: str, key: str, value: Any) -> None:
    def with_it(known: Mapping[str, Any]) -> dict[str, Any]:
        return {k: v for k, v in {**known, key: value}.items() if v is not None}

    if field == "states":
        character = participant.character
        character.states = sorted(with_it(dict.fromkeys(character.states, True)))
        character.state_counts = with_it(character.state_counts)
    elif field in KEYED:
        setattr(participant, field, with_it(getattr(participant, field)))
    elif field in LISTED:
        listed = dict.fromkeys(map(str, getattr(participant, field)), True)
        setattr(participant, field, list(with_it(listed)))
    else:
        setattr(participant, field, value)
