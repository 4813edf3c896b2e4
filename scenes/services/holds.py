"""One fighter's hold on another: by hand, with a net, or on the point of a spear."""

from collections.abc import Iterable

from campaigns import ledger
from campaigns.models import Seat
from rules.sifrp.combat.weapons_and_armor import weapon_of
from rules.sifrp.rulebook import Rulebook
from rules.store import rulebook
from scenes.models import Hold, Participant
from scenes.services import states


def held_by(holder: Participant) -> list[Hold]:
    return list(filter(_is_on, holder.holds.select_related("target__character")))


def find(holder: Participant, kind: str, chosen: Participant | None = None) -> Hold | None:
    """On the chosen target if there is one on them, and otherwise on whomever."""
    found = (each for each in held_by(holder) if each.kind == kind)
    return min(found, key=lambda each: each.target != chosen, default=None)


def ties(held: Iterable[Hold], attack: str, book: Rulebook) -> str:
    """Why this attack's weapon cannot be used, if it is tied up in one of these holds."""
    for each in held:
        kind = book.holds[each.kind]
        if kind.ties_weapon and weapon_of(each.attack) == weapon_of(attack):
            return f"This weapon cannot be used while {each.target} is {kind.name.lower()}."
    return ""


def take(holder: Participant, target: Participant, kind: str, attack: str, by: Seat) -> None:
    for each in Hold.objects.filter(target=target).select_related("target__character"):
        if not _is_on(each) or (each.holder_id, each.kind) == (holder.pk, kind):
            ledger.delete(each, by=by)
    ledger.save(Hold(holder=holder, target=target, kind=kind, attack=attack), by=by)
    states.begin(target, {kind: 1}, by)


def release(hold: Hold, by: Seat) -> None:
    """The state stays while anyone else has the same hold."""
    ledger.delete(hold, by=by)
    if not Hold.objects.filter(target=hold.target, kind=hold.kind).exists():
        states.end(hold.target, lambda state: state == hold.kind, by)


def part_with(leaver: Participant, by: Seat) -> None:
    """What ends when someone is out of the fight."""
    kinds = rulebook(by.campaign).holds
    for each in held_by(leaver):
        if kinds[each.kind].needs_holder:
            release(each, by)
    states.end(leaver, lambda state: state in kinds, by)


def _is_on(hold: Hold) -> bool:
    """Its target may have worked free, or the Narrator lifted it from their sheet."""
    return hold.kind in hold.target.character.states
