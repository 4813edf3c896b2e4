"""The shapes of the tables that a battle uses."""

from rules.entries import Entry, Frozen

WIDEST_MODIFIER = 30


class Column(Frozen):
    key: str
    name: str
    least: int = -WIDEST_MODIFIER
    most: int = WIDEST_MODIFIER
    is_flag: bool = False  # 1 is yes, and 0 is no.


class Row(Frozen):
    slug: str
    name: str
    numbers: tuple[int, ...]  # One for each column.


class BattleTable(Entry):
    """The Narrator can change its numbers, but not its rows or columns."""

    columns: tuple[Column, ...]
    rows: tuple[Row, ...]


class Enemy(Frozen):
    most: int  # The highest face of the d20 that gives this foe.
    foe: str


class EnemyTable(Entry):
    rows: tuple[Enemy, ...]

    def foe_for(self, face: int) -> str:
        return next(each.foe for each in self.rows if face <= each.most)
