"""What the succession's form asks, which depends on who is leaving."""

from functools import cached_property

from campaigns.models import State
from campaigns.text import by_name
from characters.household import Household, HouseholdMember
from characters.services.household import succession
from rules.sifrp.character import choices
from rules.sifrp.houses import household


class SuccessionPage:
    def __init__(self, people: Household, departed: HouseholdMember) -> None:
        self.people, self.departed = people, departed
        self.is_head = succession.leaves_the_seat(people, departed)

    @cached_property
    def successors(self) -> list[HouseholdMember]:
        """The heirs first, in their order."""
        everyone = dict.fromkeys([*self.people.heirs, *by_name(self.people.everyone)])
        return [each for each in everyone if each is not self.departed and each.is_present]

    @property
    def characters(self) -> list[HouseholdMember]:
        return [each for each in self.successors if each.character]

    @property
    def next_in_line(self) -> list[HouseholdMember]:
        return [each for each in self.successors if each is not self.people.head]

    @property
    def asks_heir(self) -> bool:
        return self.is_head or self.departed.is_heir

    @property
    def asks_investment(self) -> bool:
        if self.is_head:
            return bool(self.people.heir_holdings)
        return bool(self.people.holding_of(self.departed))

    @property
    def asks_steward(self) -> bool:
        """Also where there is none, since a Head then does that work."""
        people = self.people
        is_vacant = not (
            people.house.acting_steward or any(map(people.is_steward, self.characters))
        )
        return people.is_steward(self.departed) or (
            is_vacant and (self.is_head or self.departed.has_left)
        )

    @property
    def heirlooms(self) -> list[str]:
        held = household.heirlooms(self.departed.sheet) if self.departed.sheet else []
        return [choices.label(each, self.people.book) for each in held]

    @property
    def suggested(self) -> dict[str, str]:
        """The first heir succeeds, and inherits what they can."""
        heir = next((each for each in self.successors if each.is_heir), None)
        found = {"state": State.DEAD.value, "settles_heirs": "on"}
        if heir and self.is_head:
            found["head"] = str(heir.key)
            if heir.character:
                found["possessions"] = found["head"]
            if heir.character and heir.character.destiny and heir.sheet:
                found["heirloom"] = "" if household.heirlooms(heir.sheet) else found["head"]
        return found
