from campaigns.ledger import track
from campaigns.ledger.values import columns
from rules.sifrp.tourneys.joust.riders import Rider
from tourneys.joust import bracket_page, standing, views
from tourneys.kinds import KINDS, ContestKind
from tourneys.models import Bout, BoutPass, Joust


def register() -> None:
    KINDS[views.KIND] = ContestKind(
        "tourneys/joust/part.html",
        bracket_page.context,
        standing.due,
        lambda sheet: Rider(sheet).why_never,
        bout_page=views.bout,
    )
    track(
        "bout",
        Bout,
        columns("contest_id", "round", "rounds_left", "place", "first_id", "second_id")
        | columns("winner_id", "result", "decided_by_id"),
        is_private=True,
    )
    track("pass", BoutPass, columns("bout_id", "number", "start_id", "so_far"), is_private=True)
    track(
        "joust",
        Joust,
        columns("contest_id", "has_pass_limit", "shield_hurts", "narrator_chooses"),
        is_private=True,
    )
