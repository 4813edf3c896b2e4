"""A scene's part in every roll that its participants make, from their sheets or from its page."""

from collections.abc import Iterable
from dataclasses import replace
from uuid import UUID

from django.db.models import QuerySet

from campaigns.models import Audience, Event, Seat
from campaigns.reading import fetch, once
from characters.models import Character
from characters.services.rolling import Others
from dice.core.tests import Result
from rules.sifrp import aftermath, scenes
from rules.sifrp.catalog.effects import Touch
from rules.sifrp.catalog.scenes import Move
from rules.sifrp.derived import Derived
from rules.sifrp.plans import Plan, Prepared
from rules.sifrp.scenes import Mark
from scenes.models import Participant, Scene, Step
from scenes.services import blows, holds, moves, steps, turns
from scenes.services.common import announce, mark, on_stage
from scenes.services.facts import fact


class SceneSetting:
    def opponents(self, character: Character) -> Iterable[UUID]:
        return _in_the_scene(character.campaign_id)

    def frame(self, character: Character, bare: Prepared, others: Others) -> Plan:
        roller, target = _parties(character, others)
        if not roller:
            return bare.plan
        situations, book = bare.built.moment.situations, bare.sheet.book
        boons = roller.boons | (
            {"read-target": 1} if target and target.pk in roller.has_read else {}
        )
        granted = {key: n for key, n in boons.items() if book.situations[key].within in situations}
        if bare.attempt.arm and target:
            granted["scene-attack"] = 1
        plan = replace(bare.plan, granted=granted)
        move = _move(roller, bare)
        grip = holds.grip(roller, move.holding, target) if move and move.holding else None
        if move and grip and move.over_armor is not None:
            held = Derived(grip.target.character.sheet(book))
            return replace(
                plan,
                difficulty=move.over_armor + held.armor_rating.value,
                is_veiled=held.sheet.is_hidden and not character.is_hidden,
            )
        if bare.attempt.technique and target:
            return replace(
                plan,
                disposition=roller.disposition,
                their_disposition=target.disposition,
                is_staged=True,
            )
        return plan

    def why_not(self, character: Character, prepared: Prepared, others: Others, seat: Seat) -> str:
        roller, target = _parties(character, others)
        move = _move(roller, prepared) if roller else None
        if not roller or (prepared.deed and prepared.deed.in_scenes and not move):
            return (
                "That is done only in a scene." if prepared.deed and prepared.deed.in_scenes else ""
            )
        if move:
            lacks_target = move.needs_target and not target
            return (
                "Choose whom it is aimed at." if lacks_target else moves.why_not(roller, move, seat)
            )
        if (
            _is_initiative(roller, prepared)
            and roller.initiative is not None
            and not seat.is_narrator
        ):
            return f"{roller} has rolled initiative already."
        arm = prepared.attempt.arm
        if arm and (grip := holds.tying(roller, arm.possession.key, seat)):
            hold = prepared.sheet.book.holds[grip.hold].name.lower()
            return f"{arm.possession.name} cannot be used while {grip.target} is {hold}."
        if not (target and _is_blow(roller, prepared)):
            return ""
        if 0 < roller.attacks_left < prepared.test.pool.test_dice:
            return f"The divided attack has {roller.attacks_left}D left: set the rest aside."
        actions = _actions_for(roller, prepared)
        if actions and roller.has_turn and roller.has_attacked and not seat.is_narrator:
            return "A turn has one attack at most."
        return turns.why_not(roller, actions, seat)

    def witness(
        self,
        event: Event,
        character: Character,
        prepared: Prepared,
        result: Result,
        others: Others,
        by: Seat,
    ) -> None:
        roller, target = _parties(character, others)
        # The Narrator's secret roll on a player's sheet is no part of the scene.
        if not roller or (event.audience == Audience.SECRET and not character.is_hidden):
            return
        move = _move(roller, prepared)
        about = {"actor": roller, "event": event}
        relies_on = _relied_on(roller, move, target, prepared)
        with steps.noting(roller.scene, Step.Kind.ROLL, relies_on=relies_on, **about):
            if _is_initiative(roller, prepared):
                _use_boons(roller, prepared)
                turns.place(roller, result.total, by)
            elif move:
                _moved(event, roller, move, target, prepared, result, by)
            elif target and _is_blow(roller, prepared):
                _struck(event, roller, target, prepared, result, by)
            else:
                _use_boons(roller, prepared)
        if not roller.scene.round:
            turns.begin_if_ready(roller.scene, by)


def _relied_on(
    roller: Participant, move: Move | None, target: Participant | None, prepared: Prepared
) -> list[str]:
    """The facts of the scene that this roll is built on."""
    own, theirs = scenes.leans_on(prepared)
    found = [fact(roller, "states", key) for key in own]
    found += [fact(roller, "boons", key) for key in prepared.plan.granted if key in roller.boons]
    if move and move.holding and (grip := holds.grip(roller, move.holding, target)):
        found.append(fact(grip.target, "held_by", holds.key(grip.hold, roller)))
    if not target:
        return found
    found += [fact(target, "states", key) for key in theirs]
    if move and move.inflicts:
        found.append(fact(target, "states", move.inflicts))
    if prepared.attempt.technique:
        found += [fact(roller, "technique"), fact(roller, "disposition")]
    if prepared.attempt.technique or (move and move.reads):
        found += [fact(roller, "has_read", target.pk), fact(target, "disposition")]
    return found


def _cast_of(campaign: UUID) -> QuerySet[Participant]:
    here = on_stage().filter(scene__campaign=campaign)
    return here.select_related(None).order_by().only("character")


def _in_the_scene(campaign: UUID) -> list[UUID]:
    def read() -> list[UUID]:
        return [each.character_id for each in fetch(_cast_of, campaign)]

    return once(("scene", campaign), read, until_written=[Scene, Participant])


def _parties(character: Character, others: Others) -> tuple[Participant | None, Participant | None]:
    if not _in_the_scene(character.campaign_id):
        return None, None
    ids = [character.pk, others.opponent.pk] if others.opponent else [character.pk]
    found = {each.character_id: each for each in on_stage().filter(character__in=ids)}
    return found.get(character.pk), found.get(others.opponent.pk) if others.opponent else None


def _move(roller: Participant, prepared: Prepared) -> Move | None:
    here = (each for each in prepared.sheet.book.moves.values() if each.scene == roller.scene.kind)
    return next((each for each in here if prepared.plan.test == f"deed:{each.deed}"), None)


def _is_initiative(roller: Participant, prepared: Prepared) -> bool:
    return prepared.plan.test == f"deed:{scenes.INITIATIVE[roller.scene.kind]}"


def _is_blow(roller: Participant, prepared: Prepared) -> bool:
    return bool(prepared.attempt.arm if roller.scene.is_fight else prepared.attempt.technique)


def _actions_for(roller: Participant, prepared: Prepared) -> int:
    if roller.attacks_left or "countering" in prepared.sheet.states:
        return 0
    return scenes.cost_of_blow(prepared)


def _use_boons(roller: Participant, prepared: Prepared) -> None:
    moment = prepared.built.moment
    for key in prepared.plan.granted:
        if not moment.source_of(Touch.ALLOW, f"keeping-{key}"):
            roller.boons.pop(key, None)
    roller.save(update_fields=["boons"])


def _moved(
    event: Event,
    roller: Participant,
    move: Move,
    target: Participant | None,
    prepared: Prepared,
    result: Result,
    by: Seat,
) -> None:
    earlier = event.follows.details["roll"]["degrees"] if event.follows else None
    if earlier is None:
        _use_boons(roller, prepared)
        moves.spend(roller, move, by)
    else:
        assert event.follows
        blows.take_back(event.follows)
        steps.lift_marks(event.follows)
        for each in filter(None, (roller, target)):
            each.refresh_from_db()
    aimed = f" at {target}" if move.needs_target else ""
    outcome = f" {result.outcome}." if result.outcome else ""
    # A hidden character's own roll is secret, and an open one's changes what pages show.
    announce(f"{roller}: {move}{aimed}.{outcome}", by)
    # What a changed roll had already done to someone is not done twice.
    is_done = (
        earlier is not None
        and earlier >= move.from_degrees
        and (move.restores or move.warms or move.reads)
    )
    if move.holding:
        if grip := holds.grip(roller, move.holding, target):
            moves.wrench(event, roller, move, grip, result.degrees, by)
    elif result.degrees >= move.from_degrees and not is_done:
        assert prepared.deed
        moves.take_effect(
            roller, move, target, aftermath.amount_of(prepared, prepared.deed, result), by
        )
    if move.boon_to == "allies":
        turns.place(roller, 0, by)


def _struck(
    event: Event,
    roller: Participant,
    target: Participant,
    prepared: Prepared,
    result: Result,
    by: Seat,
) -> None:
    if event.follows:
        blows.take_back(event.follows)
    elif event.details["shot"] == 0:
        _pay_for_blow(roller, prepared, by)
    if technique := prepared.attempt.technique:
        _open_with(roller, technique.slug, prepared, by)
    blows.deal(event, roller, target, prepared, result, by)


def _pay_for_blow(roller: Participant, prepared: Prepared, by: Seat) -> None:
    _use_boons(roller, prepared)
    actions = _actions_for(roller, prepared)
    roller.actions_used += actions
    roller.has_attacked |= bool(actions)
    # The dice that a divided attack sets aside are rolled at other targets, within the same action.
    if actions:
        roller.attacks_left = prepared.built.moment.total(Touch.SET_ASIDE)
    elif roller.attacks_left:
        roller.attacks_left = max(roller.attacks_left - prepared.test.pool.test_dice, 0)
    roller.save()
    if "countering" in prepared.sheet.states:
        mark(roller, [Mark("-countering")], by)


def _open_with(roller: Participant, technique: str, prepared: Prepared, by: Seat) -> None:
    """Some drawbacks bite if the first technique is not the one that they demand."""
    is_first, roller.technique = not roller.technique, technique
    roller.save(update_fields=["technique"])
    situations = prepared.sheet.book.situations
    awaited = {
        slug
        for each in prepared.own.standing.by_touch.get(Touch.INTRIGUE_DEFENSE, ())
        for slug in each.effect.when
    }
    if is_first:
        mark(
            roller,
            [Mark(slug) for slug in awaited if situations[slug].opening not in ("", technique)],
            by,
        )
