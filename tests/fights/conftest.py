import pytest

from tests.knights.fights import armed


@pytest.fixture
def table(round_table):
    return round_table


@pytest.fixture
def elad(table):
    """Ada's. SIZ 14 and CON 14: 28 Hit Points."""
    return armed(table)


@pytest.fixture
def amig(table):
    """The same, and Ben's."""
    return armed(table, table.ben, name="Sir Amig")
