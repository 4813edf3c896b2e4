"""The damage stage: what a hit deals, and what a technique does to Composure."""

from dataclasses import dataclass, replace

from campaigns.problems import Refusal
from campaigns.words import counted
from dice.core.tests import Line
from rules.sifrp.arms import Arm
from rules.sifrp.catalog.effects import Touch
from rules.sifrp.derived import Derived, Number
from rules.sifrp.plans import Plan, Prepared, prepare


@dataclass(frozen=True)
class Blow:
    kind: str  # "damage" or "Influence"
    amount: int
    lines: tuple[Line, ...]
    before_armor: bool = False  # Or before disposition: the target's part is not known.

    def __str__(self) -> str:
        if not self.before_armor:
            return f"{self.amount} {self.kind}"
        less = "armor" if self.kind == "damage" else "their disposition"
        return f"{self.amount} {self.kind}, less {less}"


def strength(prepared: Prepared) -> Number | None:
    """Base damage, or a technique's Influence: what each degree is worth."""
    attempt, moment, book = prepared.attempt, prepared.built.moment, prepared.sheet.book
    if technique := attempt.technique:
        rank = book.abilities[technique.influence].name, prepared.sheet.rank(technique.influence)
        return Number.of("Influence", [rank, *moment.amounts(Touch.INFLUENCE)])
    if not attempt.arm or not (attack := attempt.arm.attack).damage:
        return None
    own = [(book.abilities[attack.damage].name, prepared.sheet.rank(attack.damage))]
    parts = moment.amounts(Touch.DAMAGE_FROM) or [*own, (attempt.arm.weapon.name, attack.plus)]
    parts += moment.amounts(Touch.DAMAGE)
    short = 1 - sum(amount for _, amount in parts)
    return Number.of("damage", [*parts, ("to the minimum of 1", max(short, 0))])


def blow(
    prepared: Prepared, degrees: int, *, critical: int = 0, veiled: bool = False
) -> Blow | None:
    """None for a miss, or a test that deals nothing. Veiled, it leaves out the target's part."""
    base, moment = strength(prepared), prepared.built.moment
    if not base or not degrees:
        return None
    lines = list(base.lines)
    if critical:
        lines.append(Line(f"+{critical}", "critical"))
    for bearing in moment.applying(Touch.SPEND_DEGREES):
        if degrees >= bearing.effect.from_degrees:
            spent = min(moment.worth(bearing), degrees)
            degrees -= spent
            lines.append(Line(f"-{spent} of the degrees:", bearing.source))
    lines.append(Line(f"×{degrees}", "degrees"))
    amount = (base.value + critical) * degrees

    if arm := prepared.attempt.arm:
        return _damage(prepared, arm, amount, lines, None if veiled else prepared.their_armor)
    if veiled:
        return Blow("Influence", amount, tuple(lines), before_armor=True)
    theirs = prepared.their_disposition
    for source, steps in moment.amounts(Touch.THEIR_DISPOSITION):
        lines.append(Line(f"{counted(steps, 'step')} colder:", source))
    lines.append(Line(f"-{theirs.rating}", f"their disposition, {theirs}"))
    return Blow("Influence", max(amount - theirs.rating, 0), tuple(lines))


def _damage(
    prepared: Prepared, arm: Arm, amount: int, lines: list[Line], armor: int | None
) -> Blow:
    """From what the degrees come to, through the armor if that is known."""
    moment, piercing = prepared.built.moment, arm.traits.get("piercing", 0)
    for source, more in moment.amounts(Touch.EXTRA_DAMAGE):
        amount += more
        lines.append(Line(f"+{more}", source))
    if stopped := min(max((armor or 0) - piercing, 0), amount):
        amount -= stopped
        pierced = f", Piercing {piercing}" if piercing else ""
        lines.append(Line(f"-{stopped}", f"armor {armor}{pierced}"))
    elif piercing and armor is None:
        lines.append(Line(f"ignores {piercing} armor:", "Piercing"))
    for source, more in moment.amounts(Touch.DIRECT_DAMAGE):
        amount += more
        lines.append(Line(f"+{more} past armor:", source))
    return Blow("damage", amount, tuple(lines), before_armor=armor is None)


def on_oneself(prepared: Prepared) -> int:
    """A fumble that hits its maker is a hit of one degree, against their own armor."""
    hit = blow(replace(prepared, opponent=prepared.sheet), 1)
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


def riders(prepared: Prepared, degrees: int) -> list[Line]:
    """What else a success does, in words."""
    moment = prepared.built.moment.with_degrees(degrees)
    return [
        Line(f"{each.source}:", each.effect.word.replace("{amount}", str(moment.worth(each))))
        for each in moment.applying(Touch.ON_SUCCESS)
        if degrees >= each.effect.from_degrees and moment.worth(each)
    ]
