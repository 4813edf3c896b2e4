"""The Narrator types new numbers over those of an NPC."""

from collections.abc import Mapping

from campaigns.actions import one_action
from campaigns.events import Adjusted
from campaigns.models import Event, Seat
from campaigns.problems import Refusal
from campaigns.words import listed
from knights.ledger import KnightLedger
from knights.models import Knight
from knights.services.family import ages
from rules.pendragon import stats
from rules.pendragon.sheet import PAIR

COUNTS = ("age", "glory")
MOST_NAMED = 4


@one_action()
def set_numbers(knight: Knight, values: Mapping[str, int], *, by: Seat) -> Event:
    """By a statistic's key, or one of `COUNTS`. The limits of creation do not bind."""
    ledger = KnightLedger.in_play(knight, by)
    if knight.player_id:
        raise Refusal(f"{knight} belongs to a player. Use Adjust a number, and give a reason.")
    sheet = ledger.sheet
    typed = {stats.find(sheet, key): n for key, n in values.items() if key not in COUNTS}
    for stat, value in typed.items():
        now = ledger.sheet.signed_trait(stat.slug) if stat.kind == "trait" else stat.value
        if value != max(now, 0):
            ledger.shift(stat.key, value - now)
    for stat, value in typed.items():
        if stat.kind == "trait" and ledger.sheet.trait(stat.slug) != value:
            both = listed(each.name for each in stats.pair_of(sheet, stat))
            raise Refusal(f"{both} must total {PAIR}. Change only one, and the other follows.")
    for column in COUNTS:
        ledger.add(column, values.get(column, getattr(knight, column)) - getattr(knight, column))
    if not (names := [each.what for each in ledger.lines if each.is_change]):
        raise Refusal("Nothing has changed. Type a new number first.")
    ages.follow_sheet(knight, by)
    what = listed(names) if len(names) <= MOST_NAMED else "numbers"
    return ledger.record(Adjusted(), f"The Narrator changes {knight}’s {what}.", for_player=False)
