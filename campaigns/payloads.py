"""What an event holds besides its sentence. Each kind of event has one payload class."""

from collections.abc import Callable, Collection, Iterable
from typing import Any, ClassVar, Self
from uuid import UUID

from pydantic import BaseModel, ConfigDict

from campaigns.topics import Topic
from campaigns.words import Fact

KINDS: dict[str, type["Payload"]] = {}
THING = "row"  # The key of a line for something gained or lost.


class Stored(BaseModel):
    """Kept as JSON for ever, so a change of shape needs a migration."""

    model_config = ConfigDict(frozen=True, extra="forbid")


class Payload(Stored):
    """A subclass names its kind: `class Note(Payload, kind="note")`."""

    kind: ClassVar[str]
    topic: ClassVar[Topic]
    template: ClassVar[str] = ""  # Drawn in place of the event's sentence.
    why_permanent: ClassVar[str] = ""  # Set for a kind that cannot be undone: what to do instead.
    # An event about a subject that is known but not open is secret, unless it has no numbers.
    has_no_numbers: ClassVar[bool] = False
    in_scene: ClassVar[bool]  # During a fight or an intrigue, the log files it under that.

    def __init_subclass__(cls, kind: str = "", in_scene: bool = False, **options: Any) -> None:
        super().__init_subclass__(**options)
        cls.in_scene = in_scene
        if kind:
            if KINDS.setdefault(kind, cls) is not cls:
                raise TypeError(f"Two payloads are of the kind {kind}.")
            cls.kind = kind

    def facts(self) -> Iterable[Fact]:
        """All that the template draws, in words, for search and the exports."""
        return ()

    def without_numbers(self, subject: str, target: str) -> str:
        """What players read in its place, if anything, when its subject is known but not open."""
        return ""

    def why_not_undo(self, event: UUID, together: Collection[UUID]) -> str:
        """What stands in the way for now. `together` are the events that would all be undone."""
        return ""

    def retold(self) -> str:
        """What a chat reads in place of a sentence that names someone hidden."""
        return ""


class RequestDetails(Stored):
    """What a request holds besides its title. A kind that needs more has a subclass."""

    callouts: tuple[str, ...] = ()  # For the Narrator's eye.


def topics_of(game: str = "") -> dict[str, str]:
    """Names by key, in the filter's order."""
    every = sorted({each.topic for each in KINDS.values()})
    return {each.key: each.name_in(game) for each in every if not game or each.game in ("", game)}


class ChangeLine(Stored):
    """A change as the log shows it. Undo reads the ledger, and never this."""

    what: str
    before: int = 0
    after: int = 0
    shown: str = ""  # In words, where two plain numbers would not do.
    key: str = ""  # A number's, in the ledger.
    out_of: int = 0  # Set where the ledger counts a loss, and the line shows what is left of this.

    @classmethod
    def of_number(
        cls,
        what: str,
        key: str,
        before: int,
        after: int,
        written: Callable[[int], str] | None = None,
    ) -> Self:
        shown = "+" * (after > before) + written(after - before) if written else ""
        return cls(what=what, before=before, after=after, shown=shown, key=key)

    @classmethod
    def of_loss(cls, what: str, key: str, before: int, after: int, out_of: int) -> Self:
        """Damage that goes from 0 to 3, out of 9, is shown as `Health 9 → 6`."""
        return cls(what=what, before=out_of - before, after=out_of - after, key=key, out_of=out_of)

    @classmethod
    def of_thing(cls, what: str, gained: int) -> Self:
        """Below zero, so many are gone."""
        shown = f"×{abs(gained)} " * (abs(gained) > 1) + ("gained" if gained > 0 else "gone")
        return cls(what=what, before=max(-gained, 0), after=max(gained, 0), shown=shown, key=THING)

    def __str__(self) -> str:
        return f"{self.what} {self.shown or f'{self.before} → {self.after}'}"

    @property
    def is_change(self) -> bool:
        return self.before != self.after or bool(self.shown and not self.key)

    def reversed(self) -> Self:
        if self.key == THING:
            return self.of_thing(self.what, self.before - self.after)
        shown = self.shown and "as it was"
        return self.model_copy(update={"before": self.after, "after": self.before, "shown": shown})
