"""What a character sets out to do, before it becomes dice."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from dice.core.pools import Pool
from rules.sifrp.arms import Arm, equipped, wielding
from rules.sifrp.bearing import Bearing, Moment, bearings_of
from rules.sifrp.catalog.people import Disposition, Technique
from rules.sifrp.sheet import Sheet


@dataclass(frozen=True)
class Attempt:
    test: str  # An ability or a specialty.
    tongue: str = ""  # For Language, if not the Common Tongue.
    situations: Mapping[str, int] = field(default_factory=dict)
    arm: Arm | None = None
    technique: Technique | None = None
    disposition: Disposition | None = None  # The speaker's own.
    opponent: Sheet | None = None
    helpers: tuple[int, ...] = ()  # Each one's rank in the ability.
    extra: Pool = field(default_factory=lambda: Pool(0))  # Whatever the table adds by hand.


def moment_of(sheet: Sheet, attempt: Attempt, standing: Moment | None = None) -> Moment:
    """`standing` saves working out the sheet's effects again, for a page of many tests."""
    moment = replace(standing or equipped(Moment.of(sheet)), test=attempt.test)
    moment = moment.during(attempt.situations)
    if attempt.arm:
        moment = wielding(moment, attempt.arm)
    if attempt.technique:
        moment = replace(moment, technique=attempt.technique.specialty)
        moment = moment.during({"intrigue": 1, "technique": 1})
    if opponent := attempt.opponent:
        theirs = (each for each in bearings_of(opponent) if each.effect.opponent)
        moment = moment.under(_signed(each, opponent) for each in theirs)
    return moment.without_barred()


def _signed(bearing: Bearing, opponent: Sheet) -> Bearing:
    """A hidden opponent's qualities are felt, but not named."""
    source = "nature" if opponent.is_hidden else bearing.source
    return replace(bearing, source=f"{opponent.name}'s {source}")
