"""What horses add to a fighter's turn."""

from collections.abc import Iterator
from dataclasses import dataclass

from campaigns.models import Seat
from rules.sifrp.character.derived import Derived
from rules.sifrp.character.horses import Horse, horses_of
from scenes.models import Participant
from scenes.services import riding


@dataclass(frozen=True)
class Mounting:
    horse: Horse
    actions: int
    movement: int
    why_not: str


def mountings(me: Participant, own: Derived, seat: Seat) -> Iterator[Mounting]:
    """One for each of their horses that they are not riding."""
    for horse in horses_of(own.sheet) if me.scene.is_fight else ():
        if not horse.is_ridden:
            actions = riding.cost_of_mounting(me, own.sheet.book)
            yards = Derived(horse.sheet).movement.value
            yield Mounting(horse, actions, yards, riding.why_not(me, own, horse, seat))


def riding_note(horse: Horse) -> str:
    full = Derived(horse.sheet).health.value
    hurt = f" (Health {full - horse.sheet.damage}/{full})" if horse.sheet.damage else ""
    return f"Riding {horse.thing.name}{hurt}"
