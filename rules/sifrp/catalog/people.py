"""Abilities, ages and the other tables that describe a person."""

from rules.entries import Entry, Rolled, Some
from rules.sifrp.catalog.effects import Affecting


class Ability(Entry):
    flaw: str  # What a Flaw in it is called.


class Specialty(Entry):
    """Its slug includes its ability, since there are two Charms: `persuasion.charm`."""

    action: str

    @property
    def ability(self) -> str:
        return self.slug.partition(".")[0]


class Age(Rolled):
    years: str
    ability_xp: int
    highest_rank: int
    specialty_xp: int
    destiny: int
    most_benefits: int
    any_drawbacks: int = 0
    flaws: int = 0
    flaws_from: tuple[str, ...] = ()

    def includes(self, years: int) -> bool:
        """Both ends count. The last band has no end."""
        first, _, last = self.years.removesuffix("+").partition("–")
        return int(first) <= years and (not last or years <= int(last))

    @property
    def a_character(self) -> str:
        """`An Old character`, to open a sentence."""
        return f"{'An' if self.name[0] in 'AEIOU' else 'A'} {self.name} character"


class Station(Rolled):
    """Who has a given Status in an ordinary house."""

    status: int


class Prompt(Rolled):
    """A row of the concept tables."""

    background: str
    goal: str
    motivation: str
    virtue: str
    vice: str


CONCEPT = ("background", "goal", "motivation", "virtue", "vice")


class Condition(Affecting):
    """Its effects measure how many the character has as `level`."""

    one: str
    limit: str  # The ability whose rank bounds it.


class Disposition(Entry):
    rating: int
    deception: int
    persuasion: int


class Technique(Entry):
    influence: str  # The ability whose rank it deals.
    lying: Some[str]  # The specialties of Deception that serve for it.
    # What defeat does to the loser's disposition toward the winner.
    warms: int = 0  # Steps. Below zero, less friendly.
    warms_briefly: str = ""  # A step for each of the winner's ranks in this. Then it drops daily.
    at_best: str = ""

    @property
    def specialty(self) -> str:
        return f"persuasion.{self.slug}"
