"""What the Narrator and the knights do in a joust."""

from collections.abc import Collection, Sequence
from uuid import UUID

from campaigns import ledger
from campaigns.actions import one_action, separate_action
from campaigns.models import ScenePart, Seat
from campaigns.problems import Refusal
from campaigns.words import listed
from dice.core.source import Dice, fair
from rules.pendragon.jousts import bouts
from rules.pendragon.jousts.catalog import FRIENDLY
from rules.pendragon.jousts.passes import Outcome
from rules.store import pendragon
from tourneys import contests
from tourneys.bracket import services as bracket
from tourneys.bracket.services import MOVED_ON, version
from tourneys.models import Bout, Contest
from tourneys.pendragon import meetings
from tourneys.pendragon.joust import standing
from tourneys.pendragon.riders import Rider, riders
from tourneys.rewards import champions


@one_action()
def draw(contest: Contest, *, by: Seat, dice: Dice = fair) -> list[Bout]:
    contest, everyone = contests.begin(contest, by)
    is_friendly = contest.tourney.size == FRIENDLY and len(everyone) == 2
    text = f"{listed(everyone)} ride against each other." if is_friendly else ""
    return bracket.draw(contest, everyone, dice, by, text=text)


@one_action()
def ride(
    bout: Bout,
    side: int = 0,
    *,
    rerolls: bool = False,
    to_the_end: bool = False,
    by_forfeit: bool = False,
    seen: str | None = None,
    by: Seat,
    dice: Dice = fair,
) -> None:
    """One pass, or one exchange on foot. `by_forfeit` is for when one of them cannot ride."""
    opened = _open(bout, seen, by)
    if by_forfeit != bool(opened.unfit):
        raise Refusal(MOVED_ON)
    if to_the_end and opened.bout.has_a_player:
        raise Refusal("A player’s knight rides one pass at a time.")
    if to_the_end or by_forfeit:
        opened.ride_to_the_end(dice)
        return
    meeting = standing.in_hand(opened.bout)
    if outcome := meetings.tap(meeting, opened.way, opened.pair, side, rerolls, by, dice):
        opened.go_on([outcome])


@one_action()
def ride_together(
    contest: Contest, seen: Collection[UUID] | None = None, *, by: Seat, dice: Dice = fair
) -> None:
    """The next round's bouts between the Narrator's knights. Each can be undone alone."""
    contest = contests.locked(contest, by)
    ready = standing.next_together(standing.under_way(contest))
    if not (ready := [each for each in ready if seen is None or each.pk in seen]):
        raise Refusal("Those bouts have been ridden already.")
    every = riders((each for bout in ready for each in bout.contestants), by.campaign)
    for bout in ready:
        with separate_action():
            _OpenBout(bout, [every[each] for each in bout.contestants], by).ride_to_the_end(dice)


@one_action()
def give_up(bout: Bout, side: int, *, seen: str | None = None, by: Seat) -> None:
    opened = _open(bout, seen, by)
    opened.win(1 - side, f"{opened.pair[side]} yields to {opened.pair[1 - side]}.")


@one_action()
def name_winner(bout: Bout, side: int, *, seen: str | None = None, by: Seat) -> None:
    opened = _open(bout, seen, by)
    opened.win(side, f"{opened.pair[side]} is named the winner over {opened.pair[1 - side]}.")


class _OpenBout:
    """A bout within an action, which rests on all that has happened in it."""

    def __init__(self, bout: Bout, pair: Sequence[Rider], by: Seat) -> None:
        self.bout, self.pair, self.by = bout, pair, by
        self.so_far = standing.so_far(bout)
        self.way = bouts.next_way(self.so_far, pendragon(by.campaign))
        self.unfit = [side for side, each in enumerate(pair) if each.why_not(self.way)]
        earlier = [(each, key) for each in bout.meetings.all() for key in ("outcomes", "ready")]
        sides = [(bout, "first"), (bout, "second"), (bout.contest, "stage")]
        ledger.relies_on_all([*sides, *earlier], by=by)

    def ride_to_the_end(self, dice: Dice) -> None:
        if self.unfit:
            self._forfeit(dice)
            return
        fighters = [each.fighter for each in self.pair]
        exchange, ridden = bouts.ride_to_the_end(self.so_far, fighters, dice)
        meetings.enter(standing.in_hand(self.bout), exchange, ridden, self.pair, self.by)
        self.go_on(ridden)

    def go_on(self, ridden: Sequence[Outcome]) -> None:
        self.so_far += ridden
        if (side := bouts.winner(ridden[-1])) is not None:
            self.win(side, bouts.headline(ridden[-1], [str(each) for each in self.pair]))

    def win(self, side: int, result: str) -> None:
        bout, contest, by = self.bout, self.bout.contest, self.by
        victor, loser = self.pair[side], self.pair[1 - side]
        is_friendly = standing.is_friendly(bout)
        part = ScenePart.RESULT if is_friendly or bout.has_a_player else ScenePart.ORDINARY
        text = result if is_friendly else f"{contest}, {bout.round_name}: {result}"
        told = contests.tell(contest.tourney, text, by, part)
        bracket.decide(bout, victor.contestant, result, told.pk, by)
        meetings.give_glory(contest, victor, loser, bouts.skills_used(self.so_far, 1 - side), by)
        if not bout.rounds_left:
            champions.crown(contest, victor.contestant.entrant, has_title=not is_friendly, by=by)

    def _forfeit(self, dice: Dice) -> None:
        unfit = [self.pair[side] for side in self.unfit]
        if not (self.by.is_narrator or standing.may_claim(unfit)):
            raise Refusal("A player’s knight cannot ride now. Ask the Narrator to decide the bout.")
        for rider in unfit:
            meetings.rely_on_being_unfit(rider, self.by)
        if len(self.unfit) == 1:
            side = 1 - self.unfit[0]
            self.win(side, f"{self.pair[1 - side]} cannot ride, so {self.pair[side]} wins.")
        else:
            side = dice(2) - 1
            self.win(side, f"Neither can ride, so {self.pair[side]} wins by lot.")


def _open(bout: Bout, seen: str | None, by: Seat) -> _OpenBout:
    contest = contests.locked(bout.contest, by)
    if not (found := next((e for e in standing.under_way(contest) if e == bout), None)):
        raise Refusal("That bout is over, or one of its knights is not known yet.")
    if seen not in (None, version(found, standing.in_hand(found).number)):
        raise Refusal(MOVED_ON)
    every = riders(found.contestants, by.campaign)
    return _OpenBout(found, [every[each] for each in found.contestants], by)
