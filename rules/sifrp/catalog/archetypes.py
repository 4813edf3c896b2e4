"""What the generator makes characters from: archetypes, homelands and lists of names."""

from typing import Annotated, Literal

from pydantic import BeforeValidator

from rules.entries import Entry


def _in_order(written: list[str]) -> dict[str, str]:
    return dict(each.rpartition(" ")[::2] for each in written)


# Written as a list, `["fighting 5", "will 3"]`, since the database keeps no order of keys.
Ranks = Annotated[dict[str, int], BeforeValidator(_in_order)]


class Archetype(Entry):
    """Priorities, not a sheet. Whatever an age or a house rule rules out is passed over."""

    ages: tuple[str, ...]  # The likely ones, with the most usual first.
    sex: Literal["", "male", "female"] = ""  # The usual one.
    titles: dict[str, str] = {}  # By sex.
    station: Literal["", "head", "heir"] = ""  # It cannot do without this place in the house.
    status: int
    # The ranks that an adult aims for, the most important first.
    abilities: Ranks
    specialties: Ranks
    languages: Ranks = {}
    weapon_skills: tuple[str, ...] = ()  # One of these specialties is drawn,
    weapon_rank: int = 0  # and this is the rank that it aims for.
    goals: tuple[str, ...] = ()  # Benefits that it buys ranks for.
    benefits: tuple[str, ...]  # The best first. `pious:The Seven` names the choice.
    flaws: tuple[str, ...]  # The abilities where a Flaw suits it.
    drawbacks: tuple[str, ...]  # For when it needs one more Destiny Point.
    # Goods are given by key, such as `gear/harp`.
    gear: tuple[str, ...]  # All that the purse allows.
    armor: tuple[str, ...] = ()  # The first that the purse allows.
    mounts: tuple[str, ...]  # Likewise.
    luxuries: tuple[str, ...]  # In order, until enough coin is spent.
    concept: dict[str, tuple[str, ...]]  # Lines to draw from, by background, goal and so on.

    @property
    def age(self) -> str:
        return self.ages[0]

    @property
    def benefit_choices(self) -> list[tuple[str, str]]:
        """Each benefit's slug, with its choice if one is named."""
        return [each.partition(":")[::2] for each in self.benefits]


class Homeland(Entry):
    """What a realm adds to any archetype. It has the realm's slug."""

    heritage: str
    choices: dict[str, str]  # By benefit.
    gear: tuple[str, ...] = ()
    luxuries: tuple[str, ...] = ()


class NameList(Entry):
    names: tuple[str, ...]
