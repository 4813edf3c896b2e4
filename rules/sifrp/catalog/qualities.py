"""Benefits and drawbacks."""

from typing import Literal

from rules.entries import Frozen, Some
from rules.sifrp.catalog.effects import Affecting
from rules.sifrp.catalog.requirements import NOTHING, Approval, Requires

GROUPS = ("ability", "fate", "heritage", "martial", "social", "drawback")


class Choice(Frozen):
    """What must be named when a quality is taken."""

    of: Literal["ability", "specialty", "weapon", "option", "text"]
    prompt: str
    options: tuple[str, ...] = ()
    within: str = ""  # Only this ability's specialties.
    among: str = ""  # Only what was chosen for this other quality.
    owned: bool = False  # Only a weapon that can be owned, so not a fist.
    rank: int = 0  # The least that the chosen ability must have.
    default: str | None = None  # With one, the choice may be left out.
    usual: tuple[str, ...] = ()  # Anything else needs the Narrator's permission.


class Pay(Frozen):
    """Earnings from a roll, in one coin; with a stake, in multiples of it."""

    coin: Literal["gd", "ss", "stake"]
    always: int = 0
    on_success: str = "0"  # May be dice.
    per_degree: int = 0
    confirmed: bool = True  # By the Narrator, before it is paid.


class OwnRoll(Frozen):
    """A roll that only a quality's holder makes."""

    name: str
    tests: Some[str] = ()  # The player picks one. With none, it is a single d6.
    difficulty: int | None = None  # With none, the Narrator sets it.
    situation: str = ""  # Implied while it is rolled.
    during: str = ""  # Offered only in this state.
    monthly: bool = False
    stake: str = ""  # The gear whose price is risked.
    pay: Pay | None = None
    success: str = ""
    failure: str = ""
    critical: str = ""
    # States that begin, or with a leading "-" end, on each outcome.
    success_states: Some[str] = ()
    failure_states: Some[str] = ()
    critical_states: Some[str] = ()


class Quality(Affecting):
    group: Literal["ability", "fate", "heritage", "martial", "social", "drawback"]
    requires: Requires = NOTHING
    choice: Choice | None = None
    repeat: Literal["never", "with-another-choice", "freely"] = "never"
    rolls: tuple[OwnRoll, ...] = ()
    page: str = ""  # Where the rulebook has the rest of it.
    flaws: int = 0  # How many of an age's required Flaws it can stand for.
    replaces: tuple[str, ...] = ()  # Taken in play, it ends these and returns their Destiny.
    station: Literal["", "head", "heir", "ward"] = ""  # Its holder's place in the house.

    @property
    def is_drawback(self) -> bool:
        return self.group == "drawback"

    @property
    def is_flaw(self) -> bool:
        """A Flaw in one ability, rather than a drawback that can stand in for some."""
        return bool(self.flaws and self.choice)

    @property
    def approvals(self) -> list[Approval]:
        return [leaf for leaf in self.requires.leaves() if isinstance(leaf, Approval)]

    @property
    def asks_party(self) -> bool:
        return any(each.approval == "party" for each in self.approvals)
