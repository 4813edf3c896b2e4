"""What a roll deals. It waits as a blow, since the roll may yet be changed."""

from campaigns import ledger
from campaigns.models import Seat
from characters.services.play.rolling import Rolled
from rules.sifrp.catalog.scenes import CriticalOrFumble, Move
from rules.sifrp.combat import criticals, damage, damaged_gear, roll_states
from scenes.models import Blow, Hold, Participant
from scenes.services import states
from scenes.services.common import announce


def deal(rolled: Rolled, roller: Participant, target: Participant, by: Seat) -> None:
    """An attack, or a technique."""
    prepared, result = rolled.prepared, rolled.result
    arm, technique = prepared.setup.arm, prepared.setup.technique
    critical_or_fumble = criticals.critical_or_fumble(prepared, result)
    own, theirs = roll_states.inflicted(prepared, result)
    breaks = own.pop(damaged_gear.BROKEN, 0)
    states.begin(roller, own, by)
    if critical_or_fumble and critical_or_fumble.table == "fumble":
        _fumble(rolled, roller, target, critical_or_fumble, by)
        return
    means = arm.name if arm else technique
    struck = f"{target}’s horse" if prepared.horse else str(target)
    fails, works = ("misses", "hits") if arm else ("fails to influence", "influences")
    if prepared.maneuver:
        fails, works = "fails to get hold of", "gets hold of"
    if not result.degrees:
        announce(f"{roller} {fails} {struck} with {means}.", by)
        return

    lines = [f"{roller} {works} {struck} with {means}."]
    if critical_or_fumble:
        lines.append(f"Critical hit: {critical_or_fumble.summary}")
        _give_states(roller, critical_or_fumble, by)
    dealt = damage.blow(
        prepared, result.degrees, critical=critical_or_fumble.damage if critical_or_fumble else 0
    )
    amount = dealt.amount if dealt else 0
    # For a hidden target even a harmless blow waits, or its absence would tell of their armor.
    if amount or theirs or breaks or not target.character.is_open:
        blow = Blow(roll=rolled.event, source=roller, target=target, amount=amount)
        blow.inflicted, blow.mishap = theirs, damaged_gear.BROKEN if breaks else ""
        if arm:
            blow.kind, blow.attack = Blow.Kind.DAMAGE, arm.key
            blow.is_vicious = "vicious" in arm.traits
            blow.horse = prepared.horse.key if prepared.horse else ""
        elif technique:
            blow.kind, blow.technique = Blow.Kind.INFLUENCE, technique.slug
        ledger.save(blow, by=by)
    else:
        lines.append(f"{struck} takes no {'damage' if arm else 'Influence'}.")
    announce(" ".join(lines), by)


def deal_by_hold(rolled: Rolled, move: Move, hold: Hold, by: Seat) -> None:
    """A weapon that is stuck in someone can be lost, or tear them on its way out."""
    own, degrees = rolled.prepared.own, rolled.result.degrees
    blow = Blow(roll=rolled.event, source=hold.holder, attack=hold.attack, amount=0)
    if move.on_failure and not degrees:
        blow.target, blow.kind, blow.mishap = hold.holder, Blow.Kind.MISHAP, move.on_failure
        ledger.save(blow, by=by)
    elif move.cuts and (amount := damage.on_the_way_out(own, hold.attack, degrees)):
        blow.target, blow.kind, blow.amount = hold.target, Blow.Kind.DAMAGE, amount
        blow.is_vicious = damage.is_vicious(own, hold.attack)
        ledger.save(blow, by=by)


def _fumble(
    rolled: Rolled, roller: Participant, foe: Participant, row: CriticalOrFumble, by: Seat
) -> None:
    arm = rolled.prepared.setup.arm
    assert arm
    fumble = Blow(
        roll=rolled.event,
        source=roller,
        target=roller,
        kind=Blow.Kind.FUMBLE,
        amount=row.count,
        attack=arm.key,
        foe=foe,
        make=arm.possession.make,
        self_damage=damage.on_oneself(rolled.prepared),
    )
    ledger.save(fumble, by=by)
    announce(f"{roller} misses {foe} with {arm.name}. Fumble: {row.name.lower()}.", by)


def _give_states(roller: Participant, critical: CriticalOrFumble, by: Seat) -> None:
    if critical.gives:
        states.begin(roller, {critical.gives: 1}, by)
    if critical.allies:
        for each in filter(roller.is_allied_with, roller.scene.participants.exclude(pk=roller.pk)):
            states.begin(each, {critical.allies: 1}, by)
