"""The exact chances of a pass, and how the Narrator's knights choose by them."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from dice.core.source import Dice
from dice.core.tests import Test
from rules.sifrp.character.sheet import Sheet
from rules.sifrp.rulebook import Rulebook
from rules.sifrp.tourneys.joust.riders import Choice, Rider, Roll, choices, ride_difficulty

# By the face of a d6: the place, among the best stances, of the one that is taken.
PLACES = (0, 0, 0, 1, 1, 2)
ORDINARY_RANKS = {
    "fighting": 4,
    "fighting.spears": 1,
    "animal-handling": 3,
    "animal-handling.ride": 1,
}


@dataclass(frozen=True)
class Odds:
    unhorses: Fraction
    falls: Fraction


def odds(rider: Rider, foe: Rider) -> dict[str, Odds]:
    """For each choice, against a foe whose stance changes nothing."""
    book = rider.sheet.book
    lance, ride, their_lance, their_ride = (
        each.prepared(roll).test for each in (rider, foe) for roll in (Roll.LANCE, Roll.RIDE)
    )
    return {
        key: Odds(
            _unhorsing(choice.applied_to(lance, Roll.LANCE), foe.passive, their_ride, book),
            _unhorsing(
                their_lance,
                rider.passive + choice.passive,
                choice.applied_to(ride, Roll.RIDE),
                book,
            ),
        )
        for key, choice in choices(book).items()
    }


@lru_cache(maxsize=16)
def ordinary_knight(book: Rulebook) -> Rider:
    """Takes the place, in a player's odds, of a foe whose numbers are hidden."""
    return Rider(Sheet(book, book.ages["adult"], ranks=ORDINARY_RANKS))


def chosen_for(rider: Rider, foe: Rider, dice: Dice) -> Choice:
    """One of the three best, by a d6, so that a player cannot count on it."""
    found = odds(rider, foe)
    best = sorted(found, key=lambda key: found[key].falls - found[key].unhorses)
    return choices(rider.sheet.book)[best[PLACES[dice(len(PLACES)) - 1]]]


@lru_cache(maxsize=1024)
def _unhorsing(lance: Test, passive: int, ride: Test, book: Rulebook) -> Fraction:
    return sum(
        (
            chance * (1 - ride.success(ride_difficulty(outcome.degrees, book)))
            for outcome, chance in lance.chances(passive).items()
            if outcome.degrees
        ),
        Fraction(0),
    )
