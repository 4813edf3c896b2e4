"""Starting and ending a scene, and who is in it."""

from collections.abc import Collection, Mapping, Sequence
from uuid import UUID

from campaigns import ledger
from campaigns.actions import one_action
from campaigns.models import ScenePart, Seat
from campaigns.problems import Refusal
from campaigns.services import calendar
from campaigns.words import counted
from characters.models import SHEET_ROWS, Character
from rules.sifrp.character.derived import Derived
from rules.sifrp.combat import harm
from rules.sifrp.combat.turns import STATES
from rules.store import rulebook
from scenes.models import Participant, Scene, Side
from scenes.services import defeats, dispositions, sides, states, turns
from scenes.services.common import (
    announce,
    confide,
    derived,
    in_open_scenes,
    locked,
    open_scene,
    update,
)
from scenes.services.setup import opening, side_setup
from scenes.services.setup.side_setup import SideChoice


@one_action()
def begin(
    kind: str,
    name: str,
    characters: Sequence[Character],
    side_of: Mapping[Character, Side] | None = None,
    *,
    began_as: Scene | None = None,
    is_sporting: bool = False,
    by: Seat,
) -> Scene:
    """`side_of` holds sides that are not yet saved. Without it, the party is against the rest."""
    scene = Scene(
        campaign=by.campaign, kind=kind, name=name, began_as=began_as, is_sporting=is_sporting
    )
    side_of = side_of or side_setup.usual_sides(characters)
    opening.open_with_sides(scene, side_of.values(), by)
    for each in characters:
        _enter(scene, each, side_of[each], by)
    dispositions.start(scene, by)
    opening.announce_start(scene, characters, by, "Roll initiative.")
    return scene


@one_action()
def join(characters: Sequence[Character], side: SideChoice | None = None, *, by: Seat) -> None:
    """Someone who had left comes back as they were, to their old side unless one is chosen."""
    scene = open_scene(by)
    if not characters:
        raise Refusal("Choose at least one character to add.")
    chosen = side_setup.chosen(scene, side, by) if side else None
    earlier = set(scene.participants.values_list("character", flat=True))
    for each in characters:
        _enter(scene, each, chosen, by)
    dispositions.start(scene, by, earlier=earlier)
    side_setup.drop_empty(scene, by)
    opening.announce_joining(scene, characters, by)
    turns.carry_on(scene, by)


@one_action()
def choose_target(participant: Participant, target: UUID, *, by: Seat) -> None:
    participant = locked(participant, by)
    if not (chosen := in_open_scenes().filter(scene=participant.scene, character=target).first()):
        raise Refusal(f"That target is not in this {participant.scene.kind}.")
    if sides.aim(participant, chosen, by):
        confide(f"{participant}’s target is now {chosen}.", participant, by, ScenePart.TURN)


@one_action()
def come_to_blows(*, by: Seat) -> Scene:
    intrigue = open_scene(by)
    if intrigue.is_fight:
        raise Refusal("This is a fight already.")
    if not (
        by.is_narrator or intrigue.participants.filter(has_turn=True, character__player=by).exists()
    ):
        raise Refusal("You can switch to combat only on your own turn.")
    present = [
        each
        for each in intrigue.participants.exclude(is_out=True, is_defeated=False)
        if each.character.in_play and not harm.is_dead(derived(each, by).sheet)
    ]
    if len(present) < 2:
        raise Refusal("Nobody is left to fight.")
    calendar.end_scene(by=by)
    copies = {
        each.pk: Side(name=each.name, colour=each.colour, is_shown=each.is_shown)
        for each in intrigue.sides.all()
    }
    side_of = {each.character: copies[each.side_id] for each in present}
    return begin(Scene.Kind.FIGHT, intrigue.name, list(side_of), side_of, began_as=intrigue, by=by)


@one_action()
def set_stance(
    participant: Participant, disposition: str | None, objective: str, *, by: Seat
) -> None:
    """Toward everyone, and in confidence: others learn a disposition by reading it."""
    participant = locked(participant, by)
    update(participant, by, resets=True, objective=objective)
    if not disposition:
        confide(f"{participant}’s objective: {objective or 'not set'}", participant, by)
        return
    dispositions.set_toward_all(participant, disposition, by)
    wants = f" Objective: {objective}" if objective else ""
    feeling = rulebook(by.campaign).dispositions[disposition]
    confide(f"{participant}’s disposition is {feeling}.{wants}", participant, by)


def unfit_for(kind: str, characters: Collection[UUID], by: Seat) -> dict[UUID, str]:
    """Those whose sheets keep them out of a scene of this kind, each with why: `is dead`."""
    book, found = rulebook(by.campaign), {}
    for each in Character.objects.filter(pk__in=characters).prefetch_related(*SHEET_ROWS):
        own = Derived(each.sheet(book))
        if each.beast and kind != Scene.Kind.FIGHT:
            found[each.pk] = "is a beast"
        elif defeats.is_down(own, kind):
            found[each.pk] = "is dead" if harm.is_dead(own.sheet) else "is defeated"
    return found


def time_passes(span: str, by: Seat) -> None:
    for scene in by.campaign.scenes.filter(is_open=True):
        verdict = sides.verdict(scene, sides.members(scene, by))
        update(scene, by, is_open=False)
        length = f" after {counted(scene.round, scene.word_for_round)}" if scene.round else ""
        announce(f"The {scene.kind} ends{length}. {verdict}", by, ScenePart.END)


def _enter(scene: Scene, character: Character, side: Side | None, by: Seat) -> None:
    if not character.in_play:
        raise Refusal(f"{character} is not in play.")
    if character.beast and not scene.is_fight:
        raise Refusal(f"{character} is a beast, and takes no part in an intrigue.")
    if participant := scene.participants.filter(character=character).first():
        update(participant, by, side=side or participant.side, **defeats.BACK_IN)
    else:
        opening.check_room(scene.participants.count())
        side = side or side_setup.for_newcomer(scene, character, by)
        ledger.save(participant := Participant(scene=scene, character=character, side=side), by=by)
    first = {"first-round": 1} if scene.round <= 1 else {}
    states.begin(participant, {STATES[scene.kind]: 1, **first}, by)
    own = derived(participant, by)
    if dead := harm.why_dead(own.sheet):
        raise Refusal(dead)
    if harm.is_defeated(own, scene.kind):
        mend = "some Health" if scene.is_fight else "some Composure, or remove frustration,"
        raise Refusal(f"{character} is defeated. Restore {mend} on their sheet first.")
