"""Filling a field with generated knights. They are real NPCs, hidden and unlisted."""

from dataclasses import asdict

from campaigns import ledger
from campaigns.models import Seat, State
from dice.core.source import Dice
from knights.models import Knight
from knights.services.creation import cast
from rules.pendragon.jousts import field
from rules.store import pendragon
from tourneys.models import Contest, Entrant
from tourneys.setup.filling import SEEDS


def recruit(contest: Contest, wanted: int, by: Seat, dice: Dice) -> list[Entrant]:
    """Those who came for the tourney's other events, if unhurt, enter before anyone new is made."""
    fit = Knight.objects.filter(state=State.APPROVED, wounds=None, player=None)
    spare = contest.tourney.entrants.filter(subject__in=fit).exclude(generated_as="")
    found = list(spare.exclude(contestants__contest=contest)[:wanted])
    return [*found, *generate(contest, wanted - len(found), by, dice)]


def generate(contest: Contest, count: int, by: Seat, dice: Dice, foe: str = "") -> list[Entrant]:
    tourney, made = contest.tourney, []
    size = pendragon(by.campaign).tournaments[tourney.size]
    taken = set(by.campaign.subjects.values_list("name", flat=True))
    for each in field.generate(size, count, foe=foe, taken=taken, seed=dice(SEEDS)):
        arms = asdict(each.arms)
        knight = cast.create_unlisted(each.foe, each.name, by=by, arms=arms)
        made.append(Entrant(tourney=tourney, subject=knight, arms=arms, generated_as=each.foe))
        ledger.save(made[-1], by=by)
    return made
