"""Horses, where the open scene must hear of them. The caller holds the lock."""

from collections.abc import Iterator
from contextlib import contextmanager

from campaigns.models import Seat
from campaigns.problems import Refusal
from characters.models import Character
from characters.services.horses import riding
from rules.sifrp.character.derived import Derived
from rules.sifrp.character.horses import Horse
from rules.sifrp.combat.riding import why_not_mount
from rules.sifrp.rulebook import Rulebook
from scenes.models import Participant
from scenes.services import defeats, turns
from scenes.services.common import announce, derived
from scenes.services.rolling.acts import part_of


def mount(character: Character, key: object, *, by: Seat) -> None:
    """Once the turns of a fight have begun, it takes an action."""
    part = part_of(character)
    with watching(character, by):
        if not (part and part.scene.is_fight and not part.is_out):
            riding.mount(character, key, by=by)
            return
        own = derived(part, by)
        if not riding.mount(character, key, by=by):
            return
        if actions := cost_of_mounting(part, own.sheet.book):
            if why := turns.why_not(part, own, actions, by):
                raise Refusal(why)
            turns.act_in_turn(part, by)
            turns.use_actions(part, actions, by)


def cost_of_mounting(part: Participant, book: Rulebook) -> int:
    return book.figure("mounting-actions") if part.scene.is_fight and part.scene.round else 0


def why_not(part: Participant, own: Derived, horse: Horse, seat: Seat) -> str:
    """Why this fighter cannot mount that horse now."""
    actions = cost_of_mounting(part, own.sheet.book)
    return why_not_mount(own.sheet, horse) or turns.why_not(part, own, actions, seat)


@contextmanager
def watching(character: Character, by: Seat) -> Iterator[None]:
    """Around a change to a rider or a horse that is made from the sheet."""
    part = part_of(character)
    if part and (why := turns.unanswered(part)):
        raise Refusal(why)  # The blow may be for the horse, or may unhorse them.
    was_mounted = part and derived(part, by).sheet.is_mounted
    yield
    follow_animals(character, by)
    if part and not character.is_open and (now := part_of(character)):
        tell_of_change(now, bool(was_mounted), by)


def follow_animals(rider: Character, by: Seat) -> None:
    """A horse that is an Animal Cohort may be in the fight in its own right."""
    for animal in Character.objects.filter(serves__character=rider).exclude(beast=""):
        defeats.follow_sheet(animal, by)


def tell_of_change(part: Participant, was_mounted: bool, by: Seat) -> None:
    """Players cannot read a hidden rider's own lines, but can see who is in the saddle."""
    if not part.character.is_open and derived(part, by).sheet.is_mounted != was_mounted:
        announce(f"{part} is now {'on foot' if was_mounted else 'mounted'}.", by)
