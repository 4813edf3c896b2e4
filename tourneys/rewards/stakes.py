"""What someone stands to lose: the horse and armor that they last fought with in an event."""

from dataclasses import asdict

from campaigns import ledger
from campaigns.models import Seat
from characters.models import Character
from rules.sifrp.tourneys import rewards
from rules.sifrp.tourneys.rewards import Forfeit
from rules.store import rulebook
from tourneys.models import Contestant, Ransom

CLAIMED = (Ransom.Outcome.OWED, Ransom.Outcome.TAKEN, Ransom.Outcome.BOUGHT_BACK)


def note(contestant: Contestant, by: Seat) -> None:
    """Before the dice fall, so that a player gains nothing by parting with them afterwards."""
    if contestant.subject.player_id:
        noted, present = _noted_and_present(contestant, by)
        stake = [asdict(each) for each in rewards.latest(noted, present)]
        ledger.put(contestant, "stake", stake, by=by)


def lost_by(contestant: Contestant, by: Seat) -> list[Forfeit]:
    noted, present = _noted_and_present(contestant, by)
    return rewards.latest(present, noted)


def _noted_and_present(contestant: Contestant, by: Seat) -> tuple[list[Forfeit], list[Forfeit]]:
    """Less what came with a benefit, what another victor has claimed, and a dead horse."""
    character = Character.objects.get(pk=contestant.subject.pk)
    sheet = character.sheet(rulebook(by.campaign))
    claimed = Ransom.objects.filter(loser=contestant.entrant_id, outcome__in=CLAIMED)
    granted = character.items.exclude(granted_by=None).values_list("pk", flat=True)
    kept = {*map(str, granted), *(key for each in claimed for key in each.items)}
    kept |= rewards.dead_horses(sheet)
    noted = [Forfeit(**each) for each in contestant.stake if each["key"] not in kept]
    return noted, rewards.forfeited(sheet, but=kept)
