"""The Narrator sets the sides."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Literal, TypeVar
from uuid import UUID

from campaigns import ledger
from campaigns.actions import one_action
from campaigns.models import Audience, Seat, Subject
from campaigns.problems import Refusal
from campaigns.services.log import record
from campaigns.text import fold
from scenes.events import SidesChanged
from scenes.models import Member, Participant, Scene, Side
from scenes.services import sides, turns
from scenes.services.common import locked, open_scene, update

S = TypeVar("S", bound=Subject)
SideChoice = UUID | Literal["new"]
USUAL_NAMES: Mapping[str, str] = {Side.Colour.BLUE: sides.PARTY, Side.Colour.RED: sides.OPPONENTS}


def usual_colour(character: Subject) -> str:
    return Side.Colour.BLUE if character.player_id else Side.Colour.RED


def usual_sides(characters: Sequence[S]) -> dict[S, Side]:
    """The party against the rest. The sides are not yet saved."""
    usual = {colour: Side(colour=colour, name=name) for colour, name in USUAL_NAMES.items()}
    return {each: usual[usual_colour(each)] for each in characters}


def named_sides(names: Mapping[str, str], is_shown: bool) -> dict[str, Side]:
    """One of each colour, not yet saved."""
    return {
        colour: Side(
            colour=colour, name=names.get(colour) or USUAL_NAMES.get(colour, ""), is_shown=is_shown
        )
        for colour in Side.Colour.values
    }


def add(scene: Scene, side: Side, by: Seat) -> Side:
    others = list(scene.sides.all())
    check_differs(side, others)
    side.scene, side.place = scene, max((each.place for each in others), default=0) + 1
    ledger.save(side, by=by)
    return side


def chosen(scene: Scene, choice: SideChoice, by: Seat) -> Side:
    if choice == "new":
        return _new_side(scene, by)
    if not (side := scene.sides.filter(pk=choice).first()):
        raise Refusal(f"That side is no longer in the {scene.kind}. Choose another.")
    return side


def for_newcomer(scene: Scene, character: Subject, by: Seat) -> Side:
    """A player's character joins the party, and anyone else the first side against it."""
    everyone, present = sides.members(scene, by), list(scene.sides.all())
    players = Counter(each.side_id for each in everyone if each.character.player_id)
    party = max(present, key=lambda side: players[side.pk]) if players else None
    if character.player_id:
        return party or _new_side(scene, by, Side.Colour.BLUE)
    narrators = {each.side_id for each in everyone if not each.character.player_id}
    against = (e for e in present if e != party and (e.pk in narrators or not players[e.pk]))
    return next(against, None) or _new_side(scene, by, Side.Colour.RED)


@one_action()
def move(participant: Participant, to: SideChoice, *, by: Seat) -> None:
    participant = locked(participant, by)
    if to == participant.side_id:
        return
    was_decided = sides.is_decided(sides.everyone(participant.scene))
    change_sides(participant, to, by)
    if not was_decided:
        turns.announce_if_decided(participant.scene, by)
    turns.carry_on(participant.scene, by)


def change_sides(member: Member, to: SideChoice, by: Seat) -> None:
    scene, old = member.scene, member.side
    before = sides.as_players_see(scene, sides.members(scene, by))[old.pk]
    new = chosen(scene, to, by)
    update(member, by, side=new)
    after = sides.as_players_see(scene, sides.members(scene, by))[new.pk]
    if after == new:
        _log(f"{member} changes sides, to “{new}”.", by)
    elif before == old:
        _log(f"{member} leaves the side “{old}”.", by)
    else:
        _log(f"{member} changes sides, to “{new}”.", by, is_secret=True)
    drop_empty(scene, by)


@one_action()
def change(pk: UUID, name: str, colour: str, is_shown: bool, *, by: Seat) -> None:
    scene = open_scene(by)
    side, among = chosen(scene, pk, by), sides.members(scene, by)
    if (side.name, side.colour, side.is_shown) == (name, colour, is_shown):
        return
    old, was_seen = str(side), sides.as_players_see(scene, among).get(pk) == side
    side.name, side.colour, side.is_shown = name, colour, is_shown
    check_differs(side, list(scene.sides.exclude(pk=pk)))
    ledger.save(side, by=by)
    is_seen = sides.as_players_see(scene, among).get(pk) == side
    if is_seen == was_seen:
        _log(f"The side “{old}” is now “{side}”, in {colour}.", by, is_secret=not is_seen)
    elif is_seen:
        _log(f"The Narrator shows the side “{side}”.", by)
    else:
        _log(f"The Narrator hides the side “{old}”.", by)


def drop_empty(scene: Scene, by: Seat) -> None:
    """Two are always kept, or the winners would be left fighting each other."""
    spare = max(scene.sides.count() - 2, 0)
    for side in scene.sides.filter(members=None, combatants=None).reverse()[:spare]:
        ledger.delete(side, by=by)


def _new_side(scene: Scene, by: Seat, usual: str = "") -> Side:
    """In the usual colour, and with that colour's usual name, if both are free."""
    present = list(scene.sides.all())
    names = {fold(str(each)) for each in present}
    colours = (e for e in Side.Colour.values if all(side.colour != e for side in present))
    free = [Side(colour=each) for each in colours]
    wanted = [Side(colour=usual, name=USUAL_NAMES[usual]) for e in free if e.colour == usual]
    if not (side := next((e for e in (*wanted, *free) if fold(str(e)) not in names), None)):
        raise Refusal(f"A scene can have at most {len(Side.Colour)} sides. Choose one of them.")
    return add(scene, side, by)


def check_differs(side: Side, others: Sequence[Side]) -> None:
    for other in others:
        if other.colour == side.colour:
            raise Refusal(f"The side “{other}” is already {side.colour}. Choose another color.")
        if fold(str(other)) == fold(str(side)):
            raise Refusal(f"Two sides are named “{side}”. Give each side its own name.")


def _log(text: str, by: Seat, *, is_secret: bool = False) -> None:
    record(by, SidesChanged(), text, audience=Audience.SECRET if is_secret else Audience.PUBLIC)
