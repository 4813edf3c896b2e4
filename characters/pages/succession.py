"""What the succession's form asks, which depends on who is leaving."""

from functools import cached_property

from campaigns.models import State
from campaigns.text import by_name
from characters.household import Household, HouseholdMember
from characters.services.household.succession_plan import leaves_the_seat
from rules.sifrp.character import choices
from rules.sifrp.houses import household


class SuccessionPage:
    def __init__(self, people: Household, departed: HouseholdMember) -> None:
        self.people, self.departed = people, departed
        self.is_head = leaves_the_seat(people, departed)

    @cached_property
    def line(self) -> list[HouseholdMember]:
        return [self.people.find(each.key) for each in self.people.line.order]

    @cached_property
    def heir(self) -> HouseholdMember | None:
        """The first in line who can succeed now."""
        able = (each for each in self.successors if each in self.line)
        return next((e for e in able if not (e.is_hidden and self.people.house.is_open)), None)

    @property
    def why_this_heir(self) -> str:
        if not (heir := self.heir):
            return "Nobody is in the line of succession."
        claimants = self.people.line.claimants
        said = f"{heir}: {claimants[self.line.index(heir)].reason}."
        if (first := self.line[0]) is not heir:
            why = "hidden from the players" if first.is_hidden else "not in play"
            said += f" {first} is first in line, but is {why}."
        return said

    @cached_property
    def successors(self) -> list[HouseholdMember]:
        """The line first, in its order."""
        everyone = dict.fromkeys([*self.line, *by_name(self.people.everyone)])
        return [each for each in everyone if each is not self.departed and each.is_present]

    @property
    def characters(self) -> list[HouseholdMember]:
        own = self.people.characters
        return [e for e in self.successors if e.character and (e in own or e is self.heir)]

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
    def usual_steward(self) -> HouseholdMember | None:
        """So that House Fortunes goes on where no Head with a sheet would be left to roll."""
        people = self.people
        head = self.heir if self.is_head else people.head
        if not (self.asks_steward and people.house.is_active) or (head and head.character):
            return None
        known = (each for each in self.characters if not (each.is_hidden and people.house.is_open))
        return next(filter(people.is_own, known), None)

    @property
    def heirlooms(self) -> list[str]:
        held = household.heirlooms(self.departed.sheet) if self.departed.sheet else []
        return [choices.label(each, self.people.book) for each in held]

    @property
    def suggested(self) -> dict[str, str]:
        """The first in line succeeds, and inherits what they can."""
        heir = self.heir
        found = {"state": State.DEAD.value, "settles_heirs": "on"}
        if heir and self.is_head:
            found["head"] = str(heir.key)
            if heir.character:
                found["possessions"] = found["head"]
            if heir.character and heir.character.destiny and heir.sheet:
                found["heirloom"] = "" if household.heirlooms(heir.sheet) else found["head"]
        if steward := self.usual_steward:
            found["steward"] = str(steward.key)
        return found
