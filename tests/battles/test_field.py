from battles import field
from rules.sifrp.warfare.field import Order, Square, State
from tests.battles import armies


def test_a_changed_field_reads_back_as_it_was_written(table, book):
    battle = armies.battle(table)
    key = str(armies.unit(battle.hosts.first(), x=0, y=0).pk)
    before = field.read(battle, book)
    after = before.with_units(
        before.units[key].but(
            square=Square(3, 4),
            state=State.DAMAGED,
            damage=2,
            standing=Order("move", key, square=Square(5, 5)),
        )
    )
    field.write(before, after, by=table.nora.seat)
    assert field.read(battle, book) == after
