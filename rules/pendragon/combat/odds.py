"""The exact chances of one fighter against one foe."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from itertools import product

from dice.core.d20 import D20, FACES, SIDES, Grade, Rolled
from rules.pendragon.combat import hits
from rules.pendragon.combat.fighters import Declared
from rules.pendragon.combat.modifiers import are_opposed, d20_of, dex_test, tactic_of


@dataclass(frozen=True)
class Odds:
    test: D20  # Before any feint.
    hits: Fraction
    critical: Fraction  # The part of `hits` that doubles damage.
    is_hit: Fraction
    neither: Fraction  # In unopposed strikes both can hit, so the three may total over 1.
    evades: Fraction
    fumbles: Fraction
    note: str = ""  # What the chances assume, for a berserker or several foes.


def odds(mine: Declared, theirs: Declared) -> Odds:
    """These give the foe's skill away, so they are only for those who may see it."""
    shares: dict[str, Fraction] = dict.fromkeys(
        ("hits", "critical", "is_hit", "neither", "evades", "fumbles"), Fraction()
    )
    for (feint, share), (other, part) in product(_feints(mine).items(), _feints(theirs).items()):
        counts = _counts(mine, theirs, feint, other)
        for name in shares:
            shares[name] += share * part * Fraction(counts[name], counts["all"])
    note = " ".join(filter(None, (_of_berserk(mine, theirs), _of_several(mine, theirs))))
    return Odds(d20_of(mine, theirs), note=note, **shares)


def _feints(mine: Declared) -> dict[Grade | None, Fraction]:
    if not mine.tactic.feint or mine.is_idle:
        return {None: Fraction(1)}
    return {grade: share for grade, share in dex_test(mine.fighter).chances().items() if share}


def _counts(
    mine: Declared, theirs: Declared, feint: Grade | None, other: Grade | None
) -> Counter[str]:
    ours, is_opposed = tactic_of(mine, theirs), are_opposed(mine, theirs)
    own, their = _faces(mine, theirs, feint), _faces(theirs, mine, other)
    # Whether each face would hurt if it won, worked out once and not for all 400 pairs.
    hurts = [bool(each and not hits.why_harmless(mine, theirs, each, feint)) for each in own]
    harms = [bool(each and not hits.why_harmless(theirs, mine, each, other)) for each in their]
    again = hits.will_reroll(mine, theirs), hits.will_reroll(theirs, mine)
    counts: Counter[str] = Counter()
    for (at, to), weight in _weights(own, their, is_opposed, *again).items():
        first, second = own[at], their[to]
        wins = bool(first and hits.wins(first, second if is_opposed else None))
        loses = bool(second and hits.wins(second, first if is_opposed else None))
        lands, is_hit = wins and hurts[at], loses and harms[to]
        counts["all"] += weight
        counts["hits"] += weight * lands
        counts["critical"] += weight * bool(lands and first and hits.is_doubled(ours, first))
        counts["is_hit"] += weight * is_hit
        counts["neither"] += weight * (not lands and not is_hit)
        counts["evades"] += weight * (ours.evades and not mine.is_idle and (wins or not is_opposed))
        counts["fumbles"] += weight * bool(first and first.grade == Grade.FUMBLE)
    return counts


def _faces(mine: Declared, theirs: Declared, feint: Grade | None) -> list[Rolled | None]:
    if not (mine.attacks(theirs) or are_opposed(mine, theirs)):
        return [None]
    test = d20_of(mine, theirs, feint)
    return [Rolled(test, face) for face in FACES]


def _weights(
    own: list[Rolled | None],
    their: list[Rolled | None],
    is_opposed: bool,
    first_again: bool,
    second_again: bool,
) -> Counter[tuple[int, int]]:
    """How often each pair of faces stands, by their places, after any Romantic re-roll."""
    weights: Counter[tuple[int, int]] = Counter()
    for (at, first), (to, second) in product(enumerate(own), enumerate(their)):
        redo = first_again and first and hits.loses(first, second if is_opposed else None)
        other = second_again and second and hits.loses(second, first if is_opposed else None)
        ats, tos = range(SIDES) if redo else [at], range(SIDES) if other else [to]
        for pair in product(ats, tos):
            weights[pair] += SIDES**2 // (len(ats) * len(tos))
    return weights


def _of_several(mine: Declared, theirs: Declared) -> str:
    """The foe who is named first is always the one hurt, so those chances need no note."""
    if theirs.key in mine.foes[1:] and mine.attacks(theirs):
        return "You hit this foe only if you hit no earlier one."
    is_later = mine.key in theirs.foes[1:] and theirs.attacks(mine)
    return "The foe hits you only if it hits nobody else first." if is_later else ""


def _of_berserk(mine: Declared, theirs: Declared) -> str:
    if are_opposed(mine, theirs) or not (mine.attacks(theirs) and theirs.attacks(mine)):
        return ""
    if tactic_of(mine, theirs).strikes_last:
        return "You strike only if you still stand after the foe’s blow."
    is_last = tactic_of(theirs, mine).strikes_last
    return "The foe strikes only if still standing after your blow." if is_last else ""
