"""This app's rows in the ledger."""

from functools import partial
from operator import attrgetter

from campaigns.ledger import track
from campaigns.ledger.values import ChildNumbers, Column, Members, Number, Value, columns
from campaigns.models import ChangeType
from knights import statistics
from knights.ledger import money
from knights.models import Belonging, Directed, Knight, Manor, Passion, Skill, Wound


def _statistic(kind: str, least: int | None = 0) -> Value:
    return ChildNumbers(
        partial(statistics.read, kind), partial(statistics.write, kind), least=least
    )


track(
    "knight",
    Knight,
    {
        "glory": Number("glory"),
        "money": Number("money", written=money),
        "age": Number("age"),
        "bonus_spent": Number("bonus_spent", least=None),
        "attribute": _statistic("attribute"),
        "trait": _statistic("trait", least=None),
        "skill": _statistic("skill"),
        "passion": _statistic("passion"),
        "check": Members("checks"),
        "has_rerolled": Column("has_rerolled", type=ChangeType.USE),
        **columns("features", "picks", "inspiration", "affliction", "winter_steps", "arms"),
        **columns("heir_of_id"),
        **columns("other_income", "is_supported"),
        **columns("has_passed_out", "needs_chirurgery", "chirurgery_roll", "weeks_tended"),
    },
    subject=attrgetter("pk"),
    known=("arms",),
    ignored=(
        *("role", "gender", "culture", "religion", "homeland"),
        *("description", "notes", "as_foe"),
    ),
)

_owner = attrgetter("knight_id")
# These two rows are only added. Their values change as the knight's `skill:` and `passion:`.
track("knight-skill", Skill, columns("knight_id", "entry_id", "value"), subject=_owner)
track("passion", Passion, columns("knight_id", "entry_id", "name", "value"), subject=_owner)
track(
    "directed-trait",
    Directed,
    columns("knight_id", "entry_id", "trait", "target", "value"),
    subject=_owner,
)
track(
    "belonging",
    Belonging,
    columns("knight_id", "kind", "name", "note", "number", "counts_as", "age", "gained_at")
    | {"quantity": Number("quantity", least=1)},
    subject=_owner,
)
track(
    "manor",
    Manor,
    columns("knight_id", "land_id", "name", "note", "income", "gained_at"),
    subject=_owner,
)
track(
    "knight-wound",
    Wound,
    columns("knight_id", "dealt", "cause", "taken_at")
    | columns("day", "can_be_aided", "is_mortal")
    | {"left": Number("left", least=1)},
    subject=_owner,
)
