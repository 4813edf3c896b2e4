"""What a house may do in its turn, as a form gives it and as a player's request keeps it."""

from typing import Annotated, Literal
from uuid import UUID

from pydantic import Field

from campaigns.payloads import RequestDetails, Stored
from rules.sifrp.houses.exchanges import Offer


class BeginProject(Stored):
    kind: Literal["project"] = "project"
    holding: str
    name: str = ""
    choice: str = ""
    # Keys of holdings, which are looked for again when the project is begun.
    domain: str = ""
    old: str = ""  # What is enlarged, or the unit that changes type.
    # A unit's.
    training: str = ""
    types: tuple[str, ...] = ()


class ManageResources(Stored):
    kind: Literal["manage"] = "manage"
    offers: tuple[Offer, ...]


class WithStory(Stored):
    story: str = ""


class HostTournament(WithStory):
    kind: Literal["tournament"] = "tournament"
    size: str
    events: tuple[str, ...] = ()
    name: str = ""


class WageWar(WithStory):
    kind: Literal["war"] = "war"
    foe: str  # Its name.
    foe_house: UUID | None = None


class CustomAction(WithStory):
    kind: Literal["custom"] = "custom"
    what: str
    moves: dict[str, int] = {}


HouseAction = BeginProject | ManageResources | HostTournament | WageWar | CustomAction


class Proposal(RequestDetails):
    title: str
    month: int


class ActionProposal(Proposal):
    action: Annotated[HouseAction, Field(discriminator="kind")]

    @property
    def leaves_changes_open(self) -> bool:
        return isinstance(self.action, CustomAction)


class FortuneProposal(Proposal):
    resource: str = ""  # For +1. Without it, the house would roll.
    bought: int = 0  # Dice, with Influence.
