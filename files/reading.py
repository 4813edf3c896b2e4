"""What the readers of all three kinds hand on to the Narrator."""

from collections.abc import Iterable, Mapping

from rules.documents import Reader
from rules.entered import Imported
from rules.sifrp.custom.adding import Custom

MOST_LINES = 100


def imported(
    reader: Reader, waivers: Iterable[Mapping[str, str]], custom: Iterable[Custom] = ()
) -> Imported:
    """A waiver from elsewhere is only reported: this Narrator decides afresh."""
    waived = (f"Waived before: {each['rule']} {each.get('reason', '')}"[:600] for each in waivers)
    return Imported(
        unmatched=_few(each.message for each in reader.problems),
        remarks=_few([*reader.remarks, *waived]),
        custom=tuple(custom),
    )


def _few(lines: Iterable[str]) -> tuple[str, ...]:
    found = list(dict.fromkeys(lines))
    more = [f"And {len(found) - MOST_LINES:,} more."] if len(found) > MOST_LINES else []
    return (*found[:MOST_LINES], *more)
