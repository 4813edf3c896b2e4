"""What the defeated owe their victors."""

from campaigns.models import Seat
from tourneys import contests
from tourneys.models import Contest, Entrant


def claim(contest: Contest, victor: Entrant, loser: Entrant, *, by: Seat) -> None:
    """Call it on every defeat. Between two of the Narrator's characters it does nothing."""
    if contest.tourney.has_ransoms and (victor.subject.player_id or loser.subject.player_id):
        contests.tell(contest.tourney, f"{loser} owes {victor} a ransom.", by)
