"""What a house can invest in."""

from typing import Literal

from rules.entries import Entry, Frozen
from rules.sifrp.catalog.requirements import NOTHING, Requires

Kind = Literal["stronghold", "heir", "domain", "feature", "banner", "unit", "wealth"]


class FortuneDieFace(Frozen):
    """One face of a die that is thrown with each Fortune."""

    face: int
    resource: str
    amount: int
    cause: str


class HouseEffect(Frozen):
    """What a finished holding does. Amounts written as text may be dice."""

    fortunes: str = ""  # Added to the roll's total.
    fortunes_dice: int = 0  # Test dice for the Steward.
    wealth: str = ""  # More, when the Fortune itself raises Wealth.
    spares_population: int = 0  # Of what the Fortune itself would take.
    lots: tuple[FortuneDieFace, ...] = ()
    discount: int = 0  # Percent off the household's purchases at home.
    forges: str = ""  # A make of weapon that the household gets at the common price.
    defense: int = 0  # For units that defend it.
    free_events: int = 0
    tournament_influence: int = 0
    retainer: str = ""  # Someone who joins the household.

    choice: str = ""  # Only if this was chosen with the holding.
    having: str = ""  # Only if the house also has this holding finished,
    lacking: str = ""  # or only if it has not.


class Buildable(Entry):
    kind: Kind
    cost: dict[str, int] = {}  # Invested, not spent.
    # Where the price falls with each one already held: the first's, the second's, then the rest's.
    prices: tuple[int, ...] = ()
    months: str = ""  # Dice for the time to build. With none, it is ready at once.
    requires: Requires = NOTHING
    group: str = ""  # Strongholds and communities are ranked by size within theirs.
    size: int = 0
    stacks: bool = True  # Else a second needs a waiver, and adds nothing.
    anywhere: bool = False  # No realm rules it out, since none lists a campaign's own.
    choices: dict[str, str] = {}  # Each with what it does.
    needs_approval: tuple[str, ...] = ()  # Those of its choices that do.
    effects: tuple[HouseEffect, ...] = ()


class Training(Entry):
    power: int
    discipline: int
    xp: int
    hire: int  # The Wealth that mercenaries of this training are paid.


class Kit(Frozen):
    """A unit's arms and armor. Damage is the rank of an ability, plus so much."""

    armor: int
    penalty: int = 0
    bulk: int = 0
    fighting: tuple[str, int]
    marksmanship: tuple[str, int] | None = None


class UnitType(Entry):
    power: int
    discipline: int
    discipline_away: int | None = None
    key_abilities: tuple[str, ...] = ()  # With none, any three.
    kit: Kit
    upgraded: Kit
    missile_range: str = ""
    size: str = "100 foot"
    movement: int = 40
    spends: dict[str, int] = {}  # Once, when it is raised.
    is_hired: bool = False
    requires: Requires = NOTHING
