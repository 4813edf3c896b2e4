"""The Narrator starts a fight, adds to it, and sets its terms."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.db.models import Q

from campaigns import ledger
from campaigns.actions import lock, one_action
from campaigns.models import ScenePart, Seat, Visibility, is_listed
from campaigns.problems import Refusal
from campaigns.services.cast import names_for, set_visibility
from campaigns.services.log import record
from campaigns.words import listed, signed
from knights.models import Knight
from knights.services import melee
from knights.services.creation import cast
from rules.pendragon.catalog import Foe
from rules.pendragon.combat.choices import usual_weapon
from rules.store import pendragon
from scenes.events import InScene
from scenes.melee import pairs, rounds
from scenes.melee.lineup import Lineup
from scenes.models import Combatant, Scene, Side
from scenes.services.common import announce, update
from scenes.services.setup import opening, side_setup
from scenes.services.setup.side_setup import SideChoice

UNCONSCIOUS = "is unconscious"


@dataclass(frozen=True)
class Foes:
    """Some to be made from the catalog."""

    counts: Sequence[tuple[Foe, int]] = ()
    are_open: bool = False


def make_foes(wanted: Foes, by: Seat) -> list[Knight]:
    """For `begin` or `join`, in the same action. Lists leave them out while they are hidden."""
    lock(by)
    fighting = Q(pk__in=Combatant.objects.filter(scene__is_open=True).values("character"))
    made: list[Knight] = []
    for foe, count in wanted.counts:
        # The numbers start again in each fight.
        rivals = is_listed() | fighting | Q(pk__in=[each.pk for each in made])
        names = names_for(foe.name, count, by, among=rivals)
        made += [cast.create_unlisted(foe.slug, name, by=by) for name in names]
    for each in made if wanted.are_open else ():
        set_visibility(each, Visibility.OPEN, by=by)
    return made


@one_action()
def begin(name: str, side_of: Mapping[Knight, Side], *, mounted: bool = True, by: Seat) -> Scene:
    """The sides are not yet saved. `mounted` is for those who have a horse."""
    scene = Scene(campaign=by.campaign, kind=Scene.Kind.FIGHT, name=name, round=1)
    opening.open_with_sides(scene, side_of.values(), by)
    for knight, side in side_of.items():
        _enter(scene, knight, side, mounted, by)
    opening.announce_start(scene, side_of, by)
    announce(
        f"{scene.round_name}. {pairs.fill(Lineup(scene, by.campaign), by)}".strip(),
        by,
        ScenePart.TURN,
    )
    return scene


@one_action()
def join(
    knights: Sequence[Knight], side: SideChoice | None = None, *, mounted: bool = True, by: Seat
) -> None:
    """Someone who was out comes back to their old side, unless one is chosen."""
    scene = rounds.current(by).scene
    if not knights:
        raise Refusal("Choose at least one character or foe to add.")
    chosen = side_setup.chosen(scene, side, by) if side else None
    for each in knights:
        _enter(scene, each, chosen, mounted, by)
    side_setup.drop_empty(scene, by)
    opening.announce_joining(scene, knights, by)
    if text := pairs.fill(Lineup(scene, by.campaign), by, [str(each.pk) for each in knights]):
        announce(text, by, ScenePart.TURN)
    rounds.carry_on(scene, by)


@one_action()
def change_sides(combatant: Combatant, to: SideChoice, *, by: Seat) -> None:
    field, me = rounds.taking_part(combatant, by)
    if to == me.side_id:
        return
    side_setup.change_sides(me, to, by)
    lineup = Lineup(field.scene, by.campaign)
    pairs.store(lineup, lineup.pairing, by)
    rounds.carry_on(field.scene, by)


@one_action()
def adjust(
    combatant: Combatant,
    situations: Collection[str],
    modifier: int,
    *,
    is_mounted: bool,
    is_down: bool,
    can_charge: bool,
    whole_side: bool = False,
    by: Seat,
) -> None:
    """With `whole_side`, their allies get the same modifiers. None of this takes a round."""
    field, me = rounds.taking_part(combatant, by)
    if is_mounted and not field.fighters[me.key].gear.horses:
        raise Refusal(f"{me} has no horse. Add one on the sheet first.")
    if is_mounted and is_down:
        raise Refusal("Nobody can be both mounted and knocked down. Untick one.")
    update(me, by, is_mounted=is_mounted, is_down=is_down, has_closed=not can_charge)
    names = [field.book.combat_modifiers[slug].name.lower() for slug in situations]
    names += [f"modifier {signed(modifier)}"] * bool(modifier)
    for each in [e for e in field.standing if e.side_id == me.side_id] if whole_side else [me]:
        update(each, by, situations=sorted(situations), modifier=modifier)
        place = "mounted" if each.is_mounted else "knocked down" if each.is_down else "on foot"
        text = f"{each} is now: {listed([place, *names])}."
        record(by, InScene(), text, subject=each.character)


@one_action()
def open_the_foes(*, by: Seat) -> None:
    """Players then see exact odds against everyone who is still fighting."""
    if not (
        closed := [e.character for e in rounds.current(by).standing if not e.character.is_open]
    ):
        raise Refusal("The players can already see everyone’s numbers.")
    for each in closed:
        set_visibility(each, Visibility.OPEN, by=by)


def unfit(knights: Collection[UUID], by: Seat) -> dict[UUID, str]:
    """Those whose sheets keep them out of a fight, each with why."""
    book = pendragon(by.campaign)
    melee.prefetch(found := list(Knight.objects.filter(pk__in=knights)))
    return {each.pk: UNCONSCIOUS for each in found if melee.fighter(each, book).is_unconscious}


def _enter(scene: Scene, knight: Knight, side: Side | None, mounted: bool, by: Seat) -> None:
    """Someone who has no hand weapon stays back."""
    if not knight.in_play:
        raise Refusal(f"{knight} is not in play.")
    fighter = melee.fighter(knight, pendragon(by.campaign), mounted=mounted)
    if fighter.is_unconscious:
        raise Refusal(f"{knight} {UNCONSCIOUS}, and cannot fight until healed.")
    weapon = usual_weapon(fighter)
    stance: dict[str, Any] = {
        "is_mounted": bool(fighter.horse),
        "stays_back": not weapon or weapon.is_missile,
    }
    missile = weapon.slug if weapon and weapon.is_missile else ""
    if back := scene.combatants.filter(character=knight).first():
        up: dict[str, Any] = {"fate": "", "victor": None, "was_shot": False, "is_down": False}
        update(back, by, side=side or back.side, weapon=missile, tactic="", **stance, **up)
        return
    opening.check_room(place := scene.combatants.count())
    side = side or side_setup.for_newcomer(scene, knight, by)
    row = Combatant(scene=scene, character=knight, side=side, place=place, weapon=missile, **stance)
    ledger.save(row, by=by)
