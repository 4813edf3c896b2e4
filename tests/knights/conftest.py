import pytest

from tests.knights.cast import knight


@pytest.fixture
def elad(round_table):
    """SIZ 14 and CON 14: 28 Hit Points, Unconscious 7, Healing Rate 3."""
    return knight(round_table)
