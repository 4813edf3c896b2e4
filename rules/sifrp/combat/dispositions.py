"""How one character's disposition toward another starts an intrigue, and what changes it."""

from dataclasses import dataclass, replace

from rules.sifrp.catalog.effects import EffectTarget
from rules.sifrp.catalog.people import Technique
from rules.sifrp.character.active_effects import EffectContext
from rules.sifrp.character.sheet import Sheet
from rules.sifrp.rulebook import Rulebook

OF_STRANGERS = "indifferent"


def warmer(book: Rulebook, disposition: str, steps: int) -> str:
    """Below zero, less friendly. It stops at either end."""
    ladder = list(book.dispositions)
    return ladder[min(max(ladder.index(disposition) - steps, 0), len(ladder) - 1)]


def coldest(book: Rulebook, *dispositions: str) -> str:
    return max(dispositions, key=list(book.dispositions).index)


@dataclass(frozen=True)
class Feeling:
    """A disposition, and the one that it falls to by a step a day, as it does after Seduce."""

    disposition: str = OF_STRANGERS
    falls_to: str = ""

    def after_days(self, book: Rulebook, days: int) -> "Feeling":
        if not self.falls_to:
            return self
        now = warmer(book, self.disposition, -days)
        has_fallen = coldest(book, now, self.falls_to) == now
        return Feeling(self.falls_to) if has_fallen else Feeling(now, self.falls_to)

    def warmer(self, book: Rulebook, steps: int) -> "Feeling":
        falls_to = self.falls_to and warmer(book, self.falls_to, steps)
        return Feeling(warmer(book, self.disposition, steps), falls_to).after_days(book, 0)

    def after_defeat(self, technique: Technique, winner: Sheet) -> "Feeling":
        """The loser's, toward the winner."""
        book, lasting = winner.book, self.falls_to or self.disposition
        if technique.warms_briefly:
            risen = warmer(book, self.disposition, winner.rank(technique.warms_briefly))
            return Feeling(risen, warmer(book, lasting, -1)).after_days(book, 0)
        if technique.at_best:
            return Feeling(coldest(book, lasting, technique.at_best))
        return self.warmer(book, steps_won(technique, winner))


def steps_won(technique: Technique, winner: Sheet) -> int:
    """A benefit's steps replace the technique's own, if they are more."""
    using = replace(EffectContext.of(winner), test=technique.specialty)
    steps = using.total(EffectTarget.DISPOSITION_WON)
    return max(steps, technique.warms) if steps else technique.warms


def toward_an_ally(book: Rulebook, disposition: str) -> str:
    return warmer(book, disposition, book.figure("allied-disposition"))


def at_the_start(disposition: str, holder: Sheet, toward: Sheet) -> str:
    """For this intrigue alone: the holder's usual disposition does not change."""
    steps = EffectContext.of(holder).total(EffectTarget.STARTING_DISPOSITION)
    if not steps or toward.rank("status") >= holder.rank("status"):
        return disposition
    return coldest(holder.book, disposition, warmer(holder.book, OF_STRANGERS, -steps))


def when_facing(disposition: str, other: Sheet) -> str:
    """Worse toward someone whom everyone hates. Their own rolls count that by themselves."""
    steps = EffectContext.of(other).total(EffectTarget.THEIR_DISPOSITION)
    return warmer(other.book, disposition, -steps)
