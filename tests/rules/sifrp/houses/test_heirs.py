import pytest

from rules.sifrp.houses.heirs import FIRST, OTHER, SECOND, arranged, custom_of, filled

RANKS = {"1": FIRST, "2": SECOND, "o": OTHER}


def test_only_dorne_goes_by_birth_order(book):
    assert [e.name for e in book.realms.values() if custom_of(e) == "birth-order"] == ["Dorne"]
    assert custom_of(None) == "sons-first"


@pytest.mark.parametrize(
    ("line", "holdings", "has_heiress", "expected"),
    [
        ("ABCD", "12o", False, "ABC"),
        ("ABCD", "2", False, "B"),  # The eldest son costs 20.
        ("ABCD", "o", False, "C"),
        ("ABCD", "2o", True, "AB"),  # The eldest daughter costs 10, and her sisters 5.
        ("AB", "12", True, "AB"),
        ("A", "2o", False, "A"),
    ],
)
def test_each_holding_goes_to_its_place_in_the_line(line, holdings, has_heiress, expected):
    found = filled(line, (), {each: RANKS[each] for each in holdings}, has_heiress=has_heiress)
    assert found == dict(zip(holdings, expected, strict=False))


def test_someone_who_has_a_holding_gets_no_second():
    assert filled("ABC", {"B"}, {"1": FIRST, "2": SECOND}, has_heiress=False) == {
        "1": "A",
        "2": "C",
    }


def test_a_named_heir_moves_up_to_their_holdings_place_and_never_down():
    assert arranged("ABCD", "", {"D": FIRST, "C": SECOND}) == list("DCAB")
    assert arranged("ABCD", "", {"A": SECOND, "D": OTHER}) == list("ABCD")
    assert arranged("ABCD", "CX", {}) == list("CXABD")
