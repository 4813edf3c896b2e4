"""Beginning and ending a scene, and who is in it."""

from collections.abc import Sequence
from uuid import UUID

from campaigns import ledger
from campaigns.actions import lock, one_action
from campaigns.models import Change, ChangeType, Seat
from campaigns.problems import Refusal
from campaigns.services import calendar
from campaigns.words import listed
from characters.models import Character
from rules.sifrp.combat import harm, turns_and_criticals
from rules.store import rulebook
from scenes.models import Participant, Scene
from scenes.services import defeats, sides, states, turns
from scenes.services.common import (
    announce,
    confide,
    derived,
    in_open_scenes,
    locked,
    open_scene,
    update,
)

MOST_PARTICIPANTS = 30


@one_action()
def begin(kind: str, name: str, characters: Sequence[Character], *, by: Seat) -> Scene:
    lock(by)
    if by.campaign.scenes.filter(is_open=True).exists():
        raise Refusal("End the scene that is under way first.")
    if len(characters) < 2:
        raise Refusal("Tick at least two who take part.")
    _rely_on_the_last_ending(by)
    scene = Scene(campaign=by.campaign, kind=kind, name=name)
    ledger.save(scene, by=by)
    _enter(scene, characters, by)
    announce(f"{scene} begins, between {listed(characters)}. Roll initiative.", by)
    return scene


@one_action()
def join(characters: Sequence[Character], *, by: Seat) -> None:
    """Someone who had left comes back as they were."""
    scene = open_scene(by)
    if not characters:
        raise Refusal("Tick whoever joins.")
    _enter(scene, characters, by)
    announce(f"Into the {scene.kind}: {listed(characters)}.", by)
    turns.carry_on(scene, by)


@one_action()
def change_sides(participant: Participant, *, with_the_players: bool, by: Seat) -> None:
    participant = locked(participant, by)
    if participant.is_with_the_players != with_the_players:
        update(participant, by, has_changed_sides=not participant.has_changed_sides)
        announce(f"{participant} is {'with' if with_the_players else 'against'} the party.", by)
        turns.carry_on(participant.scene, by)


@one_action()
def choose_target(participant: Participant, target: UUID, *, by: Seat) -> None:
    participant = locked(participant, by)
    if not (chosen := in_open_scenes().filter(scene=participant.scene, character=target).first()):
        raise Refusal(f"That target is not in this {participant.scene.kind}.")
    if sides.aim(participant, chosen, by):
        confide(f"{participant}’s target is now {chosen}.", participant, by)


@one_action()
def come_to_blows(*, by: Seat) -> Scene:
    intrigue = open_scene(by)
    if intrigue.is_fight:
        raise Refusal("This is a fight already.")
    if not (
        by.is_narrator or intrigue.participants.filter(has_turn=True, character__player=by).exists()
    ):
        raise Refusal("Steel can be drawn only on your own turn.")
    present = [
        each
        for each in intrigue.participants.exclude(is_out=True, is_defeated=False)
        if each.character.in_play and not harm.is_dead(derived(each, by).sheet)
    ]
    if len(present) < 2:
        raise Refusal("Nobody is left to fight.")
    calendar.end_scene(by=by)
    fight = begin(Scene.Kind.FIGHT, intrigue.name, [each.character for each in present], by=by)
    turned = [each.character_id for each in present if each.has_changed_sides]
    for each in fight.participants.filter(character__in=turned):
        update(each, by, has_changed_sides=True)
    return fight


@one_action()
def set_stance(participant: Participant, disposition: str, objective: str, *, by: Seat) -> None:
    """In confidence: others learn a disposition by reading it."""
    participant = locked(participant, by)
    update(participant, by, resets=True, disposition=disposition, objective=objective)
    wants = f", and wants: {objective}" if objective else ""
    feeling = rulebook(by.campaign).dispositions[disposition]
    confide(f"{participant} is {feeling}{wants}.", participant, by)


def time_passes(span: str, by: Seat) -> None:
    for scene in by.campaign.scenes.filter(is_open=True):
        update(scene, by, is_open=False)


def _rely_on_the_last_ending(by: Seat) -> None:
    """An earlier scene can be taken up again only by undoing those that came after it."""
    scenes = {str(each.pk): each for each in by.campaign.scenes.all()}
    endings = Change.objects.in_force().filter(
        row_id__in=scenes, key="is_open", type=ChangeType.STATE
    )
    if ending := endings.last():
        ledger.relies_on(scenes[ending.row_id], "is_open", by=by)


def _enter(scene: Scene, characters: Sequence[Character], by: Seat) -> None:
    for character in characters:
        if not character.in_play:
            raise Refusal(f"{character} is not in play.")
        if participant := scene.participants.filter(character=character).first():
            update(participant, by, **defeats.BACK_IN)
        else:
            ledger.save(participant := Participant(scene=scene, character=character), by=by)
        opening = {"first-round": 1} if scene.round <= 1 else {}
        states.begin(participant, {turns_and_criticals.STATES[scene.kind]: 1, **opening}, by)
        own = derived(participant, by)
        if dead := harm.why_dead(own.sheet):
            raise Refusal(dead)
        if harm.is_defeated(own, scene.kind):
            left = "Health" if scene.is_fight else "Composure, or less frustration,"
            raise Refusal(f"{character} is defeated. Give them some {left} on their sheet first.")
    if scene.participants.count() > MOST_PARTICIPANTS:
        raise Refusal(f"A scene holds at most {MOST_PARTICIPANTS}.")
