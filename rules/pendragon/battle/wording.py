"""A battle's tables and losses in words."""

from collections.abc import Iterator

from campaigns.words import counted, listed
from rules.pendragon.battle.catalog import BattleTable, Column, EnemyTable
from rules.pendragon.battle.rounds import Losses, Order
from rules.pendragon.battle.tables import FollowersFate, RaidSize
from rules.pendragon.rulebook import Rulebook


def of_table(table: BattleTable) -> Iterator[str]:
    for row in table.rows:
        cells = (_cell(*each) for each in zip(table.columns, row.numbers, strict=True))
        yield f"{row.name}: {', '.join(cells)}."


def of_enemies(table: EnemyTable, book: Rulebook) -> Iterator[str]:
    least = 1
    for row in table.rows:
        faces = f"{least}–{row.most}" if least < row.most else str(least)
        foe = book.foes[row.foe]
        yield f"{faces}: {'a hidden foe' if foe.is_secret and not table.is_secret else foe}."
        least = row.most + 1


def of_losses(losses: Losses) -> str:
    counts = {"dead": losses.dead, "wounded": losses.wounded, "captured": losses.captured}
    lost = listed(f"{count:,} {how}" for how, count in counts.items() if count) or "no losses"
    return f"{lost}, and {counted(losses.captives, 'captive')} taken" if losses.captives else lost


def of_followers(losses: Losses, fate: FollowersFate) -> str:
    ending = " The rest rout." if fate.routs else " The rest retreat." if fate.retreats else ""
    return f"Followers: {of_losses(losses)}.{ending}"


def of_order(order: Order, number: int) -> str:
    """`number` is the round's."""
    return "The first charge." if number == 1 else f"The unit {order}s."


def of_raid(size: RaidSize) -> str:
    needs = counted(size.knights, "knight")
    return f"{size}: {counted(size.events, 'event')}. The defense needs {needs}."


def _cell(column: Column, number: int) -> str:
    name = column.name[0].lower() + column.name[1:]
    if column.is_flag:
        return f"{name} ({'yes' if number else 'no'})"
    return f"{name} {number:+}" if column.key == "modifier" else f"{name} {number}"
