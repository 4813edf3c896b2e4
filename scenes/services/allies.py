"""Who in an intrigue belongs to allied houses."""

from collections.abc import Sequence

from campaigns.models import Seat
from characters.alliances import Alliance, alliances
from scenes.models import Participant
from scenes.services import sides


class Allies:
    """As far as the seat may know. A secret marriage sways nobody."""

    def __init__(self, among: Sequence[Participant], seat: Seat) -> None:
        self.among, self.seat = among, seat
        houses = {house for each in among if (house := each.character.house_id)}
        self.present = [
            each
            for each in (alliances(seat, houses) if len(houses) > 1 else ())
            if not (each.why_ended or each.is_secret)
            if all(house.pk in houses for house in each.houses)
        ]

    def between(self, one: Participant, other: Participant) -> Alliance | None:
        if not other.character.is_known_to(self.seat):
            return None
        houses = (one.character.house_id, other.character.house_id)
        return next((each for each in self.present if each.joins(*houses)), None)

    def with_every_foe(self, one: Participant) -> bool:
        """Of those toward whom they have a single disposition. A player's betrays no secret."""
        if not self.present:
            return False
        foes = [each for each in sides.foes(one, self.among) if not one.remembers(each)]

        def counts(foe: Participant) -> bool:
            if not (alliance := self.between(one, foe)):
                return False
            is_known = foe.character.is_known and all(each.is_known for each in alliance.houses)
            return is_known or not one.character.is_open

        return bool(foes) and all(map(counts, foes))
