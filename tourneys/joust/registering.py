from rules.sifrp.tourneys.joust.riders import Rider
from tourneys.joust import bracket_page, standing, views
from tourneys.kinds import KINDS, ContestKind


def register() -> None:
    KINDS[views.KIND] = ContestKind(
        "tourneys/joust/part.html",
        bracket_page.context,
        standing.due,
        lambda sheet: Rider(sheet).why_never,
        bout_page=views.bout,
    )
