"""What a scene settles about a roll before it is made, from a sheet or from the scene's page."""

from dataclasses import replace

from campaigns.models import Seat
from characters.models import Character
from characters.services.play import rolling
from characters.services.play.preparing import Others, prepare_bare
from rules.sifrp.character.derived import Derived
from rules.sifrp.combat import dispositions
from rules.sifrp.rolling.plans import SPECIAL_TEST, Plan, PreparedRoll
from rules.sifrp.rulebook import Rulebook
from scenes.services import holds, moves, riding, sides, turns
from scenes.services.rolling.acts import Act, Parties, part_of


def target(character: Character, test: str, book: Rulebook) -> Character | None:
    """Whom a test is aimed at when the roller names nobody."""
    can_be_aimed = test.startswith(("attack:", "technique:", SPECIAL_TEST))
    if not (can_be_aimed and (part := part_of(character))):
        return None
    kind = part.scene.kind
    # Assist and Mollify are for allies, who are always chosen by hand.
    hostile = (
        each.special_test
        for each in book.moves.values()
        if each.scene == kind and (each.needs_target or each.holding) and not each.helps_target
    )
    is_blow = test.startswith("attack:" if part.scene.is_fight else "technique:")
    if not (is_blow or test.removeprefix(SPECIAL_TEST) in hostile):
        return None
    target = sides.current_target(part, sides.everyone(part.scene))
    return target.character if target else None


def prepare(
    character: Character, plan: Plan, others: Others, parties: Parties | None, book: Rulebook
) -> PreparedRoll:
    """Without its options."""
    is_closed = others.opponent and not others.opponent.is_open and character.is_open
    if is_closed and not (parties and parties.target):
        # Or a player could learn the Status of the whole cast, by trying each in the panel.
        plan = replace(plan, hides_target=True)
    bare = prepare_bare(character, plan, others, book)
    return bare.but(in_scene(Act(*parties, bare))) if parties else bare


def in_scene(act: Act) -> Plan:
    bare, character = act.prepared, act.roller.character
    costs_an_action = bool(riding.cost_of_mounting(act.roller, bare.sheet.book))
    plan = replace(bare.plan, granted=_granted(act), must_mount_first=costs_an_action)
    if act.move and act.move.over_armor is not None and act.hold:
        held = Derived(act.hold.target.character.sheet(bare.sheet.book))
        return replace(
            plan,
            difficulty=act.move.over_armor + held.armor_rating.value,
            hides_number=not held.sheet.is_open and character.is_open,
            is_set_by_scene=True,
        )
    if bare.setup.technique and act.target:
        mine = act.roller.disposition_toward(act.target)
        if act.roller.remembers(act.target) and bare.opponent:
            mine = dispositions.when_facing(mine, bare.opponent)
        theirs = act.target.disposition_toward(act.roller)
        return replace(plan, disposition=mine, their_disposition=theirs, is_set_by_scene=True)
    return plan


def why_not(
    character: Character, prepared: PreparedRoll, parties: Parties | None, seat: Seat
) -> str:
    if why := rolling.why_not(character, prepared, seat):
        return why
    act = Act(*parties, prepared) if parties else None
    if act and act.move:
        if act.move.needs_target and not act.target:
            return f"Choose a target for {act.move}."
        if (
            act.move.grants_to == "target"
            and act.target
            and not act.roller.is_allied_with(act.target)
        ):
            return f"{act.move} helps an ally, and {act.target} is on another side."
        return moves.why_not(act.roller, prepared.own, act.move, seat)
    if prepared.special_test and prepared.special_test.in_scenes:
        return "That can be done only in a fight or an intrigue."
    if not act:
        return ""
    if act.is_initiative and act.roller.initiative is not None:
        return f"{act.roller} has rolled initiative already."
    arm = prepared.setup.arm
    if arm and (tied := holds.ties(holds.held_by(act.roller), arm.key, prepared.sheet.book)):
        return tied
    return (turns.unanswered(act.roller) or why_no_blow(act, seat)) if act.is_blow else ""


def _granted(act: Act) -> dict[str, int]:
    """The situations that wait for a roll of this kind."""
    prepared, waiting = act.prepared, dict(act.roller.granted)
    if prepared.special_test and not prepared.special_test.tests:
        return {}  # A lone d6 would only use them up.
    if act.target and any(each.target_id == act.target.pk for each in act.roller.readings.all()):
        waiting["read-target"] = 1
    known, now = prepared.sheet.book.situations, prepared.built.context.situations
    granted = {key: count for key, count in waiting.items() if known[key].within in ("", *now)}
    if prepared.setup.arm and act.target:
        granted["scene-attack"] = 1
        if prepared.sheet.is_mounted and prepared.opponent and not prepared.opponent.is_mounted:
            granted["from-the-saddle"] = 1
    return granted


def why_no_blow(act: Act, seat: Seat) -> str:
    roller = act.roller
    if not act.is_free and 0 < roller.attacks_left < act.prepared.test.pool.test_dice:
        left = f"The divided attack has {roller.attacks_left}D left."
        return f"{left} In the roll’s options, set the other dice aside."
    is_second = act.actions and roller.has_turn and roller.has_attacked
    if is_second and roller.scene.is_fight and not seat.is_narrator:
        return f"{roller} has attacked already. A turn allows one attack."
    return turns.why_not(roller, act.prepared.own, act.actions, seat)
