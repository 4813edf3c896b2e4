"""A house's people: its characters, those who are only names, and its line of succession."""

from characters.household.audiences import audience, audience_of_numbers
from characters.household.members import HouseholdMember
from characters.household.people import Household

__all__ = ["Household", "HouseholdMember", "audience", "audience_of_numbers"]
