"""A requirement is a tree. `rules.sifrp.requirements` words it and checks it."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from campaigns.words import listed
from rules.entries import Frozen, Some


class Requirement(Frozen):
    def leaves(self) -> Iterable["Requirement"]:
        return (self,)


def _read(written: Any) -> Any:
    if isinstance(written, list):
        written = {"all": written}
    for key, kind in KINDS.items():
        if key in written:
            return kind.model_validate(written)
    raise ValueError(f"a requirement has one of the keys {listed(KINDS, 'or')}")


Requires = Annotated[Requirement, BeforeValidator(_read)]


class AllOf(Requirement):
    parts: tuple[Requires, ...] = Field(alias="all")

    def leaves(self) -> Iterable[Requirement]:
        return (leaf for part in self.parts for leaf in part.leaves())


class AnyOf(Requirement):
    parts: tuple[Requires, ...] = Field(alias="any")

    def leaves(self) -> Iterable[Requirement]:
        return (leaf for part in self.parts for leaf in part.leaves())


class Not(Requirement):
    part: Requires = Field(alias="not")

    def leaves(self) -> Iterable[Requirement]:
        return self.part.leaves()


class Rank(Requirement):
    """The rank as bought: a Flaw does not lower it."""

    rank: str
    at_least: int


class HasQuality(Requirement):
    quality: str
    count: int = 1  # With different choices.


class AgeAtLeast(Requirement):
    age: str


class Sex(Requirement):
    sex: Literal["male", "female"]


class Approval(Requirement):
    """Never lacking: it is called out to the Narrator instead."""

    approval: Literal["permission", "guidance", "party"]


class InRealm(Requirement):
    realm: str


class Score(Requirement):
    """A resource's whole score, invested or not."""

    resource: str
    at_least: int


class HasHolding(Requirement):
    """Any one of these, or a larger of the same group, finished."""

    holding: Some[str]
    here: bool = False  # In the same domain, rather than anywhere in the house.


# By the key that marks each in the catalog.
KINDS: dict[str, type[Requirement]] = {
    "all": AllOf,
    "any": AnyOf,
    "not": Not,
    "rank": Rank,
    "quality": HasQuality,
    "age": AgeAtLeast,
    "sex": Sex,
    "approval": Approval,
    "realm": InRealm,
    "resource": Score,
    "holding": HasHolding,
}
NOTHING = AllOf(all=())
