"""What a roll deals. It waits as a blow, since the roll may yet be changed."""

from typing import Any

from campaigns.models import Seat
from characters.services.play.settings import Rolled
from rules.sifrp.catalog.scenes import CriticalOrFumble, Move
from rules.sifrp.combat import damage, damaged_gear, turns_and_criticals
from scenes.models import Blow, Participant
from scenes.services import holds
from scenes.services.common import announce, mark


def deal(rolled: Rolled, roller: Participant, target: Participant, by: Seat) -> None:
    """An attack, or a technique."""
    prepared, result = rolled.prepared, rolled.result
    arm, technique = prepared.setup.arm, prepared.setup.technique
    critical_or_fumble = turns_and_criticals.critical_or_fumble(prepared, result)
    own, theirs = turns_and_criticals.inflicted(prepared, result)
    breaks = own.pop(damaged_gear.BROKEN, 0)
    mark(roller, own, by)
    if critical_or_fumble and critical_or_fumble.table == "fumble":
        _fumble(rolled, roller, target, critical_or_fumble, by)
        return
    means = arm.name if arm else technique
    if not result.degrees:
        announce(f"{roller} {'misses' if arm else 'fails to move'} {target}, with {means}.", by)
        return

    lines = [f"{roller} {'hits' if arm else 'works on'} {target}, with {means}."]
    if critical_or_fumble:
        lines.append(f"A critical: {critical_or_fumble.name.lower()}.")
        _hearten(roller, critical_or_fumble, by)
    dealt = damage.blow(
        prepared, result.degrees, critical=critical_or_fumble.damage if critical_or_fumble else 0
    )
    amount = dealt.amount if dealt else 0
    details: dict[str, Any] = {"technique": technique.slug} if technique else {}
    if arm:
        details = {"arm": arm.key, "is_vicious": "vicious" in arm.traits}
    if breaks:
        details["mishap"] = damaged_gear.BROKEN
    # For a hidden target even a harmless blow waits, or its absence would tell of their armor.
    if amount or theirs or breaks or target.character.is_hidden:
        Blow.objects.create(
            roll=rolled.event,
            source=roller,
            target=target,
            kind=Blow.Kind.DAMAGE if arm else Blow.Kind.INFLUENCE,
            amount=amount,
            marks=theirs,
            details=details,
        )
    else:
        lines.append("It does no harm.")
    announce(" ".join(lines), by)


def deal_by_hold(rolled: Rolled, holder: Participant, move: Move, grip: holds.Grip) -> None:
    """A weapon that is stuck in someone can be lost, or tear them on its way out."""
    own, degrees = rolled.prepared.own, rolled.result.degrees
    blow = Blow(roll=rolled.event, source=holder, target=grip.target, kind=Blow.Kind.DAMAGE)
    if move.on_failure and not degrees:
        blow.target, blow.kind, blow.amount = holder, Blow.Kind.MISHAP, 0
        blow.details = {"arm": grip.arm, "mishap": move.on_failure}
        blow.save()
    elif move.cuts and (amount := damage.on_the_way_out(own, grip.arm, degrees)):
        blow.amount, blow.details = amount, {"is_vicious": damage.is_vicious(own, grip.arm)}
        blow.save()


def _fumble(
    rolled: Rolled, roller: Participant, foe: Participant, row: CriticalOrFumble, by: Seat
) -> None:
    arm = rolled.prepared.setup.arm
    assert arm
    Blow.objects.create(
        roll=rolled.event,
        source=roller,
        target=roller,
        kind=Blow.Kind.FUMBLE,
        amount=row.count,
        details={
            "arm": arm.key,
            "make": arm.possession.make,
            "own_blood": damage.on_oneself(rolled.prepared),
            "foe": str(foe.pk),
        },
    )
    announce(f"{roller} misses {foe}, with {arm.name}. A fumble: {row.name.lower()}.", by)


def _hearten(roller: Participant, critical: CriticalOrFumble, by: Seat) -> None:
    if critical.gives:
        mark(roller, {critical.gives: 1}, by)
    if critical.allies:
        for each in filter(roller.is_allied_with, roller.scene.participants.exclude(pk=roller.pk)):
            mark(each, {critical.allies: 1}, by)
