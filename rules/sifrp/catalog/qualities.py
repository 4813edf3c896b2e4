"""Benefits and drawbacks."""

from functools import cached_property
from typing import Literal

from rules.entries import Frozen
from rules.sifrp.catalog.effects import Affecting, EffectTarget
from rules.sifrp.catalog.requirements import NOTHING, Approval, Requires
from rules.sifrp.catalog.special_tests import SpecialTest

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


class Quality(Affecting):
    group: Literal["ability", "fate", "heritage", "martial", "social", "drawback"]
    requires: Requires = NOTHING
    choice: Choice | None = None
    repeat: Literal["never", "with-another-choice", "freely"] = "never"
    rolls: tuple[SpecialTest, ...] = ()  # Those that only its holder makes.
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

    def grants(self, word: str) -> bool:
        return any(each.target == EffectTarget.GRANT and each.word == word for each in self.effects)

    @cached_property
    def approvals(self) -> list[Approval]:
        return [leaf for leaf in self.requires.leaves() if isinstance(leaf, Approval)]

    @property
    def asks_party(self) -> bool:
        return any(each.approval == "party" for each in self.approvals)
