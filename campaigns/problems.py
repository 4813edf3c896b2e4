"""How any game's rules say no. Plain values, so that the rules need no Django."""

from collections.abc import Iterable
from dataclasses import dataclass


class Refusal(Exception):
    """An action that cannot be taken, with the reason in words for the person who tried."""


@dataclass(frozen=True)
class Problem:
    """A rule that a character or house breaks as it stands."""

    rule: str
    message: str
    about: str = ""  # Tells apart several breaches of one rule.
    step: str = ""  # Where in the builder to mend it.
    excess: int = 1  # How far past the limit, so that a change for the worse can be told.
    unfinished: bool = False  # Work still to do, rather than a limit passed.
    waivable: bool = True
    # The rank or sum itself, where the limit can move: 5 above 4 is not 8 above 7.
    total: int = 0

    @property
    def key(self) -> str:
        """What a waiver names."""
        return f"{self.rule}:{self.about}" if self.about else self.rule


class Stopped(Refusal):
    """A refusal by a limit that the Narrator could waive."""

    def __init__(self, problem: Problem, subject_id: object) -> None:
        super().__init__(problem.message)
        self.problem = problem
        self.subject_id = subject_id


class Conflict(Refusal):
    """Text was edited from a page that had not seen the newer text."""

    def __init__(self, newer: str) -> None:
        now = f"now reads “{newer}”" if newer else "has been cleared"
        super().__init__(f"This was changed on another page and {now}. Yours is still in the box.")
        self.newer = newer


def worst(problems: Iterable[Problem]) -> list[Problem]:
    """One for each key: the one that goes furthest."""
    found: dict[str, Problem] = {}
    for each in problems:
        if each.key not in found or each.excess > found[each.key].excess:
            found[each.key] = each
    return list(found.values())


def worsened(before: Iterable[Problem], after: Iterable[Problem]) -> list[Problem]:
    """The limits that a change passes, or passes by more than before."""
    was = {problem.key: problem.excess for problem in worst(before)}
    return [each for each in after if not each.unfinished and each.excess > was.get(each.key, 0)]


class HasDependants(Refusal):
    """An undo that later actions stand in the way of, with the page that lists them."""

    def __init__(self, message: str, url: str) -> None:
        super().__init__(message)
        self.url = url
