import pytest

from rules.sifrp.warfare.field import Facing, Ground, Square
from rules.sifrp.warfare.ground import squares
from rules.sifrp.warfare.ground.squares import Arc

HERE = Square(5, 5)


def test_a_square_is_ten_yards_and_so_is_a_diagonal():
    assert squares.yards(HERE, Square(9, 5)) == squares.yards(HERE, Square(9, 1)) == 40
    assert all(squares.are_adjacent(HERE, each) for each in squares.around(HERE))
    assert not squares.are_adjacent(HERE, HERE)


def test_every_line_goes_step_by_step_to_its_end():
    for end in squares.every_square(Ground(12, 12)):
        line = (HERE, *squares.line(HERE, end))
        assert (line[-1], len(line) - 1) == (end, squares.distance(HERE, end))
        assert all(map(squares.are_adjacent, line, line[1:]))


def test_a_line_can_lead_straight_away_from_a_square():
    assert squares.away(HERE, Square(4, 4), 2) == ((6, 6), (7, 7))


@pytest.mark.parametrize(
    ("other", "arc"),
    [
        ((6, 5), Arc.FRONT),
        ((6, 4), Arc.FRONT),
        ((5, 4), Arc.FLANK),
        ((6, 9), Arc.FLANK),
        ((4, 5), Arc.REAR),
        ((4, 6), Arc.REAR),
    ],
)
def test_the_arcs_of_a_unit_that_faces_east(other, arc):
    assert squares.arc(HERE, Facing.EAST, Square(*other)) == arc


def test_a_unit_turns_only_if_it_must():
    assert squares.direction(HERE, Square(6, 6), Facing.SOUTH) == Facing.SOUTH
    assert squares.direction(HERE, Square(2, 6), Facing.SOUTH) == Facing.WEST


def test_squares_are_named_as_on_a_map():
    assert [squares.name_of(Square(x, 3)) for x in (0, 25, 26)] == ["A4", "Z4", "AA4"]
    every = squares.every_square(Ground(48, 48))
    assert [squares.named(squares.name_of(each).lower()) for each in every] == every
    assert [squares.named(each) for each in ("", "A0", "4A", "A", "É1")] == [None] * 5
