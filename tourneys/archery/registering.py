from tourneys import round_rows
from tourneys.archery import page
from tourneys.kinds import KINDS, ContestKind


def register() -> None:
    KINDS["archery"] = ContestKind(
        "tourneys/archery/part.html", page.context, round_rows.due, has_rounds=True
    )
