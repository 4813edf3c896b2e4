"""One fighter's hold on another: by hand, with a net, or on the point of a spear."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from campaigns.models import Seat
from rules.sifrp.combat.weapons_and_armor import weapon_of
from rules.sifrp.rulebook import Rulebook
from rules.store import rulebook
from scenes.models import Participant
from scenes.services.common import mark, on_stage, unmark


@dataclass(frozen=True)
class Grip:
    hold: str
    target: Participant
    arm: str  # The key of the attack that took it.


def key(hold: str, holder: Participant) -> str:
    return f"{hold}:{holder.pk}"


def grips(holder: Participant, among: list[Participant] | None = None) -> Iterator[Grip]:
    """A hold that the Narrator has lifted from the target's sheet is no hold."""
    for target in among or on_stage().filter(scene=holder.scene_id).exclude(held_by={}):
        for hold in target.character.states:
            if (arm := target.held_by.get(key(hold, holder))) is not None:
                yield Grip(hold, target, arm)


def grip(holder: Participant, hold: str, chosen: Participant | None = None) -> Grip | None:
    """On the chosen target if there is one on them, and otherwise on whomever."""
    found = (each for each in grips(holder) if each.hold == hold)
    return min(found, key=lambda each: each.target != chosen, default=None)


def ties(grips: Iterable[Grip], arm: str, book: Rulebook) -> str:
    """Why this attack's weapon cannot be used, if it is tied up in one of these holds."""
    for each in grips:
        hold = book.holds[each.hold]
        if hold.ties_weapon and weapon_of(each.arm) == weapon_of(arm):
            return f"It cannot be used while {each.target} is {hold.name.lower()}."
    return ""


def take(holder: Participant, grip: Grip, by: Seat) -> None:
    target = on_stage().get(pk=grip.target.pk)
    states = target.character.states
    target.held_by = {k: arm for k, arm in target.held_by.items() if k.partition(":")[0] in states}
    target.held_by[key(grip.hold, holder)] = grip.arm
    target.save(update_fields=["held_by"])
    mark(target, {grip.hold: 1}, by)


def release(holder: Participant, grip: Grip) -> None:
    """The state stays while anyone else has the same hold."""
    target = on_stage().get(pk=grip.target.pk)
    del target.held_by[key(grip.hold, holder)]
    target.save(update_fields=["held_by"])
    if not any(each.startswith(f"{grip.hold}:") for each in target.held_by):
        unmark(target, lambda state: state == grip.hold)


def part_with(leaver: Participant, by: Seat) -> None:
    """What ends when someone is out of the fight."""
    holds = rulebook(by.campaign).holds
    for each in list(grips(leaver)):
        if holds[each.hold].needs_holder:
            release(leaver, each)
    unmark(leaver, lambda state: state in holds)
