"""What the Narrator does to a knight's numbers, passion states and place in the story."""

from campaigns.actions import lock, one_action
from campaigns.events import Adjusted
from campaigns.models import Event, Seat, State
from campaigns.problems import Refusal
from campaigns.services import leaving, requests
from knights.ledger import KnightLedger
from knights.models import Knight
from knights.services.family import ages
from rules.lifespans import OLDEST
from rules.pendragon import stats
from rules.pendragon.sheet import Sheet
from rules.pendragon.winter.economy import PENCE_IN_A_POUND

HIGHEST = 99  # That the Narrator can set a statistic to.
# Each with its name, its column, and how many of the column's units it is.
COUNTS = {
    "glory": ("Glory", "glory", 1),
    "pounds": ("Money, in pounds", "money", PENCE_IN_A_POUND),
    "pence": ("Money, in pence", "money", 1),
    "age": ("Age", "age", 1),
}


def adjustable(sheet: Sheet) -> dict[str, dict[str, str]]:
    """Every number with its name, by heading."""
    return {"Glory, money and age": {key: name for key, (name, _, _) in COUNTS.items()}} | {
        heading: {each.key: f"{each.name} {each.value}" for each in group}
        for heading, group in stats.by_heading(sheet).items()
    }


@one_action()
def adjust(knight: Knight, number: str, amount: int, reason: str, *, by: Seat) -> Event:
    """`number` is one of `COUNTS`, or a statistic's key. The usual caps do not bind."""
    ledger = KnightLedger.in_play(knight, by)
    if number in COUNTS:
        _, column, unit = COUNTS[number]
        name = ledger.NUMBERS[column]
        ledger.add(column, amount * unit)
        if column == "age":
            if amount > 0 and knight.age > OLDEST:
                raise Refusal(f"Age can be at most {OLDEST}.")
            ages.follow_sheet(knight, by)
    else:
        stat = stats.find(ledger.sheet, number)
        name, most = stat.name, max(HIGHEST, stat.value)  # Play may have raised it further.
        if not 0 <= stat.value + amount <= most:
            raise Refusal(f"{name} is {stat.value}, and can be from 0 to {most}.")
        ledger.shift(number, amount)
    text = f"The Narrator adjusts {knight}’s {name}."
    return ledger.record(Adjusted(), text, for_player=False, note=reason)


@one_action()
def rub_out(knight: Knight, key: str, *, by: Seat) -> Event:
    ledger = KnightLedger.in_play(knight, by)
    if key not in knight.checks:
        raise Refusal(f"{knight} does not have that experience check.")
    ledger.check(key, is_checked=False)
    return ledger.record(
        Adjusted(), f"The Narrator removes one of {knight}’s experience checks.", for_player=False
    )


@one_action()
def restore(knight: Knight, *, by: Seat) -> Event:
    ledger = KnightLedger.in_play(knight, by)
    if not (was := knight.affliction):
        raise Refusal(f"{knight} is not disheartened, melancholy or maddened.")
    ledger.alter("State of mind", "is back to normal", knight, affliction="")
    return ledger.record(Adjusted(), f"{knight} is no longer {was}.", for_player=False)


@one_action()
def leave(knight: Knight, state: State, reason: str = "", *, by: Seat) -> Event:
    ledger = KnightLedger.in_play(knight, by)
    requests.withdraw_all(knight, by=by)
    return leaving.move(ledger, state, f"{knight} {leaving.ENDS[state]}.", reason)


@one_action()
def bring_back(knight: Knight, *, by: Seat) -> Event:
    lock(by, knight)
    return leaving.bring_back(KnightLedger(knight, by))
