"""A requirement is a tree. One pass over it gives both the verdict and the sentence."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal

from pydantic import BeforeValidator, Field

from campaigns.words import listed
from rules.entries import Frozen

if TYPE_CHECKING:
    from rules.sifrp.character.sheet import Sheet
    from rules.sifrp.rulebook import Rulebook


@dataclass(frozen=True)
class Lack:
    text: str
    unmet: Requirement
    short: int = 1  # By how many ranks, points or ages.


class Requirement(Frozen):
    """A kind of requirement is told by its key in the catalog, and is met unless it lacks."""

    KINDS: ClassVar[dict[str, type[Requirement]]] = {}

    def __init_subclass__(cls, key: str, **options: Any) -> None:
        super().__init_subclass__(**options)
        Requirement.KINDS[key] = cls

    def describe(self, book: Rulebook) -> str:
        raise NotImplementedError

    def lacks(self, holder: Any) -> list[Lack]:
        raise NotImplementedError

    def leaves(self) -> Iterable[Requirement]:
        return (self,)

    def _unless(self, met: bool, book: Rulebook, have: object = None, short: int = 1) -> list[Lack]:
        if met:
            return []
        text = self.describe(book) + ("" if have is None else f" (you have {have})")
        return [Lack(text, self, short)]


def _read(written: Any) -> Any:
    if isinstance(written, list):
        written = {"all": written}
    for key, kind in Requirement.KINDS.items():
        if key in written:
            return kind.model_validate(written)
    raise ValueError(f"a requirement has one of the keys {listed(Requirement.KINDS, 'or')}")


Requires = Annotated[Requirement, BeforeValidator(_read)]


def sentence(lacks: Iterable[Lack]) -> str:
    return f"Needs {listed(lack.text for lack in lacks)}"


def distance(lacks: Iterable[Lack]) -> int:
    """How far from being met, so that a waiver does not cover falling further short."""
    return sum(lack.short for lack in lacks)


class AllOf(Requirement, key="all"):
    parts: tuple[Requires, ...] = Field(alias="all")

    def describe(self, book: Rulebook) -> str:
        return ", ".join(part.describe(book) for part in self.parts)

    def lacks(self, holder: Any) -> list[Lack]:
        return [lack for part in self.parts for lack in part.lacks(holder)]

    def leaves(self) -> Iterable[Requirement]:
        return (leaf for part in self.parts for leaf in part.leaves())


NOTHING = AllOf(all=())


class AnyOf(Requirement, key="any"):
    parts: tuple[Requires, ...] = Field(alias="any")

    def describe(self, book: Rulebook) -> str:
        return listed((part.describe(book) for part in self.parts), "or")

    def lacks(self, holder: Any) -> list[Lack]:
        ways = [part.lacks(holder) for part in self.parts]
        text = listed((listed(lack.text for lack in way) for way in ways), "or")
        return (
            [Lack(f"either {text}", self, min(map(distance, ways), default=1))] if all(ways) else []
        )

    def leaves(self) -> Iterable[Requirement]:
        return (leaf for part in self.parts for leaf in part.leaves())


class Not(Requirement, key="not"):
    part: Requires = Field(alias="not")

    def describe(self, book: Rulebook) -> str:
        return f"not {self.part.describe(book)}"

    def lacks(self, holder: Any) -> list[Lack]:
        if self.part.lacks(holder):
            return []
        return [Lack(f"you to give up {self.part.describe(holder.book)}", self)]

    def leaves(self) -> Iterable[Requirement]:
        return self.part.leaves()


class Rank(Requirement, key="rank"):
    """Reads the rank as bought: a Flaw does not lower it."""

    rank: str
    at_least: int

    def describe(self, book: Rulebook) -> str:
        return f"{book.testable(self.rank).name} {self._written(self.at_least)}"

    def lacks(self, holder: Sheet) -> list[Lack]:
        have = holder.rank(self.rank)
        written = self._written(have) if have else "none"
        return self._unless(have >= self.at_least, holder.book, written, self.at_least - have)

    def _written(self, rank: int) -> str:
        return f"{rank}B" if "." in self.rank else str(rank)


class Holds(Requirement, key="quality"):
    quality: str
    count: int = 1  # With different choices.

    def describe(self, book: Rulebook) -> str:
        name = book.qualities[self.quality].name
        return name if self.count == 1 else f"{name} ×{self.count}"

    def lacks(self, holder: Sheet) -> list[Lack]:
        have = len(set(holder.choices(self.quality)))
        return self._unless(have >= self.count, holder.book, have or None, self.count - have)


class AgeAtLeast(Requirement, key="age"):
    age: str

    def describe(self, book: Rulebook) -> str:
        return f"age {book.ages[self.age].name} or older"

    def lacks(self, holder: Sheet) -> list[Lack]:
        ages = list(holder.book.ages)
        short = ages.index(self.age) - ages.index(holder.age.slug)
        return self._unless(short <= 0, holder.book, short=short)


class Sex(Requirement, key="sex"):
    sex: Literal["male", "female"]

    def describe(self, book: Rulebook) -> str:
        return f"a {self.sex} character"

    def lacks(self, holder: Sheet) -> list[Lack]:
        return self._unless(holder.sex == self.sex, holder.book)


class Approval(Requirement, key="approval"):
    """Never lacking: it is called out to the Narrator instead."""

    approval: Literal["permission", "guidance", "party"]

    def describe(self, book: Rulebook) -> str:
        if self.approval == "party":
            return "the permission of the Narrator and the party"
        return f"the Narrator's {self.approval}"

    def lacks(self, holder: Any) -> list[Lack]:
        return []
