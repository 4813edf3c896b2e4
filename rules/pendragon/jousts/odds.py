"""The exact chances of a pass."""

from fractions import Fraction
from itertools import product

from dice.core.d20 import FACES, SIDES, SUCCESSES, Rolled
from dice.core.odds import totals
from dice.core.pools import Pool
from rules.pendragon import harm, rolling
from rules.pendragon.combat import hits
from rules.pendragon.combat.fighters import Declared
from rules.pendragon.combat.modifiers import d20_of
from rules.pendragon.jousts.catalog import JOUST
from rules.pendragon.jousts.passes import fumbler_falls


def unhorses(mine: Declared, theirs: Declared) -> Fraction:
    """By the blow, or the foe's own fumble. Not by passing out from a wound."""
    book, by_a_hit, total = mine.fighter.book, _by_a_hit(mine, theirs), Fraction()
    own, their = d20_of(mine, theirs), d20_of(theirs, mine)
    for face, other in product(FACES, FACES):
        if fumbler_falls(book, answer := Rolled(their, other)):
            total += 1
        elif hits.wins(Rolled(own, face), answer):
            total += by_a_hit
    return total / SIDES**2


def _by_a_hit(mine: Declared, theirs: Declared) -> Fraction:
    foe, (wanted, _) = theirs.fighter, hits.damage_of(mine, theirs)
    if foe.book.contests[JOUST].any_hit_unhorses:
        return Fraction(1)
    grades = rolling.prepare(foe.sheet, foe.balance).chances()
    slips, total = 1 - sum(grades[each] for each in SUCCESSES), Fraction()
    for rolled, chance in totals(Pool(wanted.groups[0][0])).items():
        if harm.must_roll_to_stay_up(foe.derived, damage := rolled + wanted.modifier):
            total += chance * slips
        elif damage >= foe.derived.knockdown:
            total += chance
    return total
