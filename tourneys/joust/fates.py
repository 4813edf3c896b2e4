"""What a lance or a victor makes of the Narrator's riders. A player's may still burn Destiny."""

from campaigns import ledger
from campaigns.models import Seat, State
from campaigns.services.log import a_narrator
from characters.models import Character
from characters.services.narrator import leaving_play
from rules.sifrp.catalog.scenes import Defeat
from tourneys.models import Entrant


def kill(rider: Entrant, by: Seat) -> None:
    character = Character.objects.get(pk=rider.subject_id)
    if character.in_play and not character.player_id:
        with rider.tourney.in_the_log():
            leaving_play.leave(character, State.DEAD, "", by=a_narrator(by))


def befall(rider: Entrant, fate: Defeat, by: Seat) -> None:
    """A generated knight who suffers worse than a knockout leaves the tourney."""
    subject = rider.subject
    if fate.is_fatal:
        kill(rider, by)
    elif not fate.is_sporting and rider.is_in_the_crowd and subject.in_play:
        ledger.put(subject, "state", State.RETIRED.value, by=by)
