"""A whole house from a name: founded by the rules, with holdings, arms and a motto."""

from dataclasses import dataclass, replace
from random import Random

from rules.heraldry import Arms, random_arms
from rules.sifrp.houses.estate import Estate
from rules.sifrp.houses.founding import Founding
from rules.sifrp.houses.questions import Notes
from rules.sifrp.houses.rivals.holdings import invested
from rules.sifrp.houses.rivals.names import MOTTOS
from rules.sifrp.rulebook import Rulebook

# The founding is rolled several times. A strength is a place among the results, weakest first.
FOUNDINGS = 9
STRENGTHS = {"weak": 0.0, "average": 0.5, "strong": 1.0}
LEAST_SCORE = 11  # Lower, and there may be no stronghold, no land, or no Status for a lord.


@dataclass(frozen=True)
class Rival:
    founding: Founding
    estate: Estate
    arms: Arms
    motto: str


def new_rival(
    book: Rulebook, name: str, *, seed: int, realm: str = "", era: str = "", strength: str = ""
) -> Rival:
    """Whatever is not given is rolled. One seed always gives one house."""
    chance = Random(seed)
    start = Founding(book, Notes())
    for key, answer in (("realm", realm), ("era", era)):
        start = start.choosing(key, answer) if answer else start
    rolled = [_rolled(start, chance) for _ in range(FOUNDINGS)]
    fit = [each for each in rolled if min(each.scores.values()) >= LEAST_SCORE]
    fit = fit or [max(rolled, key=lambda each: min(each.scores.values()))]
    founding = fit[0]
    if strength:
        fit.sort(key=lambda each: sum(each.scores.values()))
        founding = fit[round(STRENGTHS[strength] * (len(fit) - 1))]
    estate = invested(Estate(book, name, founding.realm, founding.scores), chance)
    return Rival(founding, estate, random_arms(chance), chance.choice(MOTTOS))


def _rolled(founding: Founding, chance: Random) -> Founding:
    def dice(sides: int) -> int:
        return chance.randint(1, sides)

    book = founding.book
    while unrolled := [each for each in founding.questions.values() if each.is_open]:
        faces = founding.notes.faces | {e.key: e.faces_after_rolling(dice) for e in unrolled}
        founding = Founding(book, replace(founding.notes, faces=faces))
        for chapter in founding.history:
            event, key = chapter.historical_event, chapter.question.key
            if event and event.picked and key not in founding.notes.picks:
                founding = founding.picking(
                    key, chance.sample([*book.resources], len(event.picked))
                )
    return founding
