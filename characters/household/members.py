"""One of a house's people, as one seat may know them."""

from dataclasses import dataclass
from uuid import UUID

from campaigns.models import State
from characters.models import Character
from families.kin import Relative
from houses.models import HouseHolding, Position, Post
from rules.sifrp.character.sheet import Sheet


@dataclass(frozen=True, eq=False)
class HouseholdMember:
    """Someone with a post, a sheet or a claim by birth, or only the name on an heir's holding."""

    position: Position | None = None
    character: Character | None = None
    sheet: Sheet | None = None
    relative: Relative | None = None  # On the family tree.
    holding: HouseHolding | None = None  # An heir's, where the Narrator has not linked one.
    follows_the_line: bool = False  # That holding is theirs only by their place in the line.
    hides_numbers: bool = False  # The reader knows the character, but cannot see the sheet.

    def __str__(self) -> str:
        return str(self.character or self.relative or self.position or self.holding)

    @property
    def key(self) -> UUID:
        either = self.character or self.position or self.relative or self.holding
        assert either
        return either.pk

    @property
    def is_dead(self) -> bool:
        if self.character and self.character.state == State.DEAD:
            return True
        return bool(self.relative and self.relative.is_dead)

    @property
    def has_left(self) -> bool:
        return self.is_dead or bool(self.character and self.character.state == State.RETIRED)

    @property
    def is_present(self) -> bool:
        return self.character.in_play if self.character else not self.is_dead

    @property
    def is_hidden(self) -> bool:
        if self.character:
            return not self.character.is_known
        return bool(self.relative and self.relative.is_hidden)

    @property
    def is_closed(self) -> bool:
        """Whether they have a sheet that players cannot see."""
        return bool(self.character and not self.character.is_open)

    @property
    def post(self) -> str:
        if self.holding:
            return Post.HEIR
        return self.position.post if self.position else ""

    @property
    def is_heir(self) -> bool:
        return self.post == Post.HEIR or self.has_heir_benefit

    @property
    def has_heir_benefit(self) -> bool:
        return self.holds("heir") and not self.holds("head")

    @property
    def own_status(self) -> int | None:
        """Of a name, only what the Narrator has given it."""
        if self.hides_numbers:
            return None
        if self.sheet:
            return self.sheet.rank("status")
        return self.position.status if self.position else None

    def holds(self, station: str) -> bool:
        return bool(self.sheet and self.sheet.has_station(station))
