"""The damage stage: what a hit deals, and what a technique does to Composure."""

from dataclasses import dataclass, replace

from campaigns.problems import Refusal
from campaigns.words import counted
from dice.core.tests import Line
from rules.sifrp.catalog.effects import EffectTarget
from rules.sifrp.character.derived import Derived, Number
from rules.sifrp.combat.weapons_and_armor import Arm
from rules.sifrp.rolling.plans import Plan, PreparedRoll, prepare


@dataclass(frozen=True)
class Blow:
    kind: str  # "damage" or "Influence"
    amount: int
    lines: tuple[Line, ...]
    before_armor: bool = False  # Or before disposition: the target's part is not known.

    def __str__(self) -> str:
        if not self.before_armor:
            return f"{self.amount} {self.kind}"
        less = "armor" if self.kind == "damage" else "the target’s Disposition Rating"
        return f"{self.amount} {self.kind} before {less}"


def strength(prepared: PreparedRoll) -> Number | None:
    """Base damage, or a technique's Influence: what each degree is worth."""
    setup, context, book = prepared.setup, prepared.built.context, prepared.sheet.book
    if technique := setup.technique:
        rank = book.abilities[technique.influence].name, prepared.sheet.rank(technique.influence)
        return Number.of("Influence", [rank, *context.amounts(EffectTarget.INFLUENCE)])
    if not setup.arm or prepared.maneuver or not (attack := setup.arm.attack).damage:
        return None
    own = [(book.abilities[attack.damage].name, prepared.sheet.rank(attack.damage))]
    parts = context.amounts(EffectTarget.DAMAGE_FROM) or [
        *own,
        (setup.arm.weapon.name, attack.plus),
    ]
    parts += context.amounts(EffectTarget.DAMAGE)
    short = 1 - sum(amount for _, amount in parts)
    return Number.of("damage", [*parts, ("to the minimum of 1", max(short, 0))])


def blow(
    prepared: PreparedRoll, degrees: int, *, critical: int = 0, is_secret: bool = False
) -> Blow | None:
    """None for a miss, or a test that deals nothing. A secret one leaves out the target's armor."""
    base, context = strength(prepared), prepared.built.context
    if not base or not degrees:
        return None
    lines = list(base.lines)
    if critical:
        lines.append(Line(f"+{critical}", "critical hit"))
    for active_effect in context.applying(EffectTarget.SPEND_DEGREES):
        if degrees >= active_effect.effect.from_degrees:
            spent = min(context.worth(active_effect), degrees)
            degrees -= spent
            lines.append(Line(f"{counted(spent, 'degree')} spent on", active_effect.source))
    lines.append(Line(f"×{degrees}", "degree" if degrees == 1 else "degrees"))
    amount = (base.value + critical) * degrees

    if arm := prepared.setup.arm:
        return _damage(prepared, arm, amount, lines, None if is_secret else prepared.their_armor)
    if is_secret:
        return Blow("Influence", amount, tuple(lines), before_armor=True)
    theirs = prepared.their_disposition
    for source, steps in context.amounts(EffectTarget.THEIR_DISPOSITION):
        lines.append(Line(f"{counted(steps, 'step')} less friendly:", source))
    lines.append(Line(f"-{theirs.rating}", f"target’s disposition, {theirs}"))
    return Blow("Influence", max(amount - theirs.rating, 0), tuple(lines))


def _damage(
    prepared: PreparedRoll, arm: Arm, amount: int, lines: list[Line], armor: int | None
) -> Blow:
    """From what the degrees come to, through the armor if that is known."""
    context, piercing = prepared.built.context, arm.traits.get("piercing", 0)
    for source, more in context.amounts(EffectTarget.EXTRA_DAMAGE):
        amount += more
        lines.append(Line(f"+{more}", source))
    if stopped := min(max((armor or 0) - piercing, 0), amount):
        amount -= stopped
        pierced = f" ({armor}, minus Piercing {piercing})" if piercing else ""
        lines.append(Line(f"-{stopped}", f"armor{pierced}"))
    elif piercing and armor is None:
        lines.append(Line(f"ignores {piercing} armor:", "Piercing"))
    for source, more in context.amounts(EffectTarget.DIRECT_DAMAGE):
        amount += more
        lines.append(Line(f"+{more} ignoring armor:", source))
    return Blow("damage", amount, tuple(lines), before_armor=armor is None)


def on_oneself(prepared: PreparedRoll) -> int:
    """A fumble that hits its maker is a hit of one degree, against their own armor."""
    hit = blow(replace(prepared, opponent=prepared.sheet, horse=None), 1)
    return hit.amount if hit else 0


def on_the_way_out(own: Derived, arm: str, degrees: int) -> int:
    """What a stuck weapon deals as it is pulled free. Armor has counted in the difficulty."""
    try:
        base = strength(prepare(own, Plan(f"attack:{arm}")))
    except Refusal:
        return 0  # It is no longer theirs to wield.
    return base.value * max(degrees - 1, 0) if base else 0


def is_vicious(own: Derived, arm: str) -> bool:
    return any(each.key == arm and "vicious" in each.traits for each in own.arms)


def extra_effects(prepared: PreparedRoll, degrees: int) -> list[Line]:
    """What else a success does, in words."""
    context = prepared.built.context.with_degrees(degrees)
    return [
        Line(f"{each.source}:", each.effect.word.replace("{amount}", str(context.worth(each))))
        for each in context.applying(EffectTarget.ON_SUCCESS)
        if degrees >= each.effect.from_degrees and context.worth(each)
    ]
