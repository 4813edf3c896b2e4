"""Drawing a bracket, and moving its winners on. The caller is within an action."""

import hashlib
from collections.abc import Sequence
from uuid import UUID

from campaigns import ledger
from campaigns.models import Seat
from campaigns.words import counted
from dice.core.source import Dice
from tourneys import contests
from tourneys.bracket import pairing
from tourneys.models import Bout, Contest, Contestant

SIDE_COLUMNS = ("first", "second")
MOVED_ON = "The bout has moved on since you saw it. Look again."


def version(bout: Bout, number: int) -> str:
    """Names the pass that a page showed, and its riders, whom an undo can change."""
    return hashlib.sha256(f"{bout.first_id} {bout.second_id} {number}".encode()).hexdigest()[:12]


def earliest(bouts: Sequence[Bout]) -> list[Bout]:
    """Those of the first round that has any. They are given in order."""
    return [each for each in bouts if each.round == bouts[0].round]


def draw(
    contest: Contest, everyone: Sequence[Contestant], dice: Dice, by: Seat, *, text: str = ""
) -> list[Bout]:
    """Every bout up to the final. Whoever has a bye is already in the second round."""
    rounds = pairing.rounds_for(len(everyone))
    bouts = {
        (number, place): Bout(
            contest=contest, round=number, rounds_left=rounds - number, place=place
        )
        for number in range(1, rounds + 1)
        for place in range(2 ** (rounds - number))
    }
    for place, (first, second) in enumerate(pairing.pairs(everyone, dice)):
        bout = bouts[1, place]
        bout.first, bout.second = first, second
        if not second:
            bout.winner = first
            setattr(bouts[2, place // 2], SIDE_COLUMNS[place % 2], first)
    ledger.add_all(list(bouts.values()), by=by)
    byes = sum(each.is_bye for each in bouts.values())
    with_byes = f", with {counted(byes, 'bye')}" if byes else ""
    drawn = f"{contest}: the bracket is drawn for {len(everyone)} riders{with_byes}."
    contests.tell(contest.tourney, text or drawn, by)
    return list(bouts.values())


def decide(bout: Bout, winner: Contestant, result: str, event: UUID, by: Seat) -> Contestant:
    """Returns the loser. `event` is the one that will tell of it."""
    [loser] = (each for each in bout.contestants if each != winner)
    contests.update(bout, by, winner=winner, result=result, decided_by_id=event)
    contests.put_out(loser, by, winner)
    if bout.rounds_left:
        onward = bout.contest.bouts.get(round=bout.round + 1, place=bout.place // 2)
        contests.update(onward, by, **{SIDE_COLUMNS[bout.place % 2]: winner})
    return loser
