"""An event's champion: the prize, the Glory and the chronicles."""

from campaigns.actions import one_action
from campaigns.events import Awarded
from campaigns.models import Audience, ScenePart, Seat, Subject
from campaigns.problems import Refusal
from campaigns.services.log import a_narrator, record
from campaigns.words import listed
from characters.ledger import Ledger
from tourneys import contests
from tourneys.events import Chronicled
from tourneys.games import game_of
from tourneys.kinds import JUDGED, kind_of
from tourneys.models import Contest, Contestant, Entrant


@one_action()
def crown(contest: Contest, champion: Entrant, *, has_title: bool = True, by: Seat) -> None:
    """Ends an event that is under way. With no title and no prize, there is nothing to tell."""
    contest = contests.locked(contest, by)
    contests.end(contest, champion, by)
    won = winnings(contest) if champion.subject.in_full().in_play else ""
    text = f"{contest}: {champion} is the champion" + (f", and wins {won}." if won else ".")
    if has_title or won:
        contests.tell(contest.tourney, text, by, ScenePart.RESULT)
    game_of(by.campaign).reward(contest, champion, won, by)


def reward_character(contest: Contest, champion: Entrant, won: str, by: Seat) -> None:
    ledger, tourney = Ledger.of(champion.subject, by), contest.tourney
    with tourney.in_the_log():
        if won:
            ledger.add("coin", contest.prize)
            ledger.add("glory", contest.glory)
            text, why = f"{champion} is awarded {won}.", f"{contest} champion at {tourney}."
            ledger.record(Awarded(), text, for_player=False, note=why)
        text = f"{champion} is the champion of the {contest} at {tourney}."
        if tourney.host:
            _chronicle(tourney.host, text, Audience.PUBLIC, by)
        if (house := ledger.character.house) and house.pk != tourney.host_id:
            # Its chronicle would tell the players whose knight a hidden champion is.
            seen = Audience.PUBLIC if ledger.character.is_known else Audience.SECRET
            _chronicle(house, text, seen, by if seen == Audience.PUBLIC else a_narrator(by))


@one_action()
def name(contestant: Contestant, *, by: Seat) -> None:
    """The Narrator's word, in an event that is judged or in place of its remaining rounds."""
    contest = contestant.contest
    if contest.is_waiting and kind_of(contest) is JUDGED:
        contests.begin(contest, by)
    contests.check_no_scene(contest)
    if contestant.is_out:
        raise Refusal(f"{contestant} is out of this event.")
    crown(contest, contestant.entrant, by=by)


def winnings(contest: Contest) -> str:
    """`200 gd and 1 Glory`. Empty if there are none."""
    money = game_of(contest.tourney.campaign).money
    parts = ((contest.prize, money(contest.prize)), (contest.glory, f"{contest.glory} Glory"))
    return listed(words for amount, words in parts if amount)


def _chronicle(house: Subject, text: str, audience: str, by: Seat) -> None:
    """The log folds it away, having told it already."""
    record(by, Chronicled(), text, subject=house, audience=audience, scene_part=ScenePart.TURN)
