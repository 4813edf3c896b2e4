"""The damage stage: what a hit deals, and what a technique does to Composure."""

from dataclasses import dataclass, replace

from campaigns.problems import Refusal
from campaigns.words import counted
from dice.core.tests import Line
from rules.sifrp.arms import arms_to_hand
from rules.sifrp.catalog.effects import Touch
from rules.sifrp.derived import Derived, Number
from rules.sifrp.plans import Plan, Prepared, prepare


@dataclass(frozen=True)
class Blow:
    kind: str  # "damage" or "Influence"
    amount: int
    lines: tuple[Line, ...]
    # For damage to a target whose armor is not known: how to finish the sum.
    before_armor: bool = False
    piercing: int = 0
    direct: int = 0

    def __str__(self) -> str:
        less = ", less armor" if self.kind == "damage" else ", less their disposition"
        return f"{self.amount} {self.kind}{less * self.before_armor}"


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
    lines = [*base.lines, *[Line(f"+{critical}", "critical")] * bool(critical)]
    for bearing in moment.applying(Touch.SPEND_DEGREES):
        if degrees >= bearing.effect.from_degrees:
            spent = min(moment.worth(bearing), degrees)
            degrees -= spent
            lines.append(Line(f"-{spent} of the degrees:", bearing.source))
    lines.append(Line(f"×{degrees}", "degrees"))
    amount = (base.value + critical) * degrees

    if not (arm := prepared.attempt.arm):
        if veiled:
            return Blow("Influence", amount, tuple(lines), before_armor=True)
        theirs = prepared.their_disposition
        lines += [
            Line(f"{counted(steps, 'step')} colder:", source)
            for source, steps in moment.amounts(Touch.THEIR_DISPOSITION)
        ]
        lines.append(Line(f"-{theirs.rating}", f"their disposition, {theirs}"))
        return Blow("Influence", max(amount - theirs.rating, 0), tuple(lines))

    for source, more in moment.amounts(Touch.EXTRA_DAMAGE):
        amount += more
        lines.append(Line(f"+{more}", source))
    piercing, armor = arm.traits.get("piercing", 0), None if veiled else prepared.their_armor
    if stopped := min(max((armor or 0) - piercing, 0), amount):
        amount -= stopped
        lines.append(
            Line(f"-{stopped}", f"armor {armor}" + f", Piercing {piercing}" * bool(piercing))
        )
    elif piercing and armor is None:
        lines.append(Line(f"ignores {piercing} armor:", "Piercing"))
    direct = moment.total(Touch.DIRECT_DAMAGE)
    lines += [
        Line(f"+{n} past armor:", source) for source, n in moment.amounts(Touch.DIRECT_DAMAGE)
    ]
    return Blow("damage", amount + direct, tuple(lines), armor is None, piercing, direct)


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
    return any(each.key == arm and "vicious" in each.traits for each in arms_to_hand(own.standing))


def riders(prepared: Prepared, degrees: int) -> list[Line]:
    """What else a success does, in words."""
    moment = prepared.built.moment.knowing({"degrees": degrees, "extra-degrees": degrees - 1})
    return [
        Line(f"{each.source}:", each.effect.word.replace("{amount}", str(moment.worth(each))))
        for each in moment.applying(Touch.ON_SUCCESS)
        if degrees >= each.effect.from_degrees and moment.worth(each)
    ]
