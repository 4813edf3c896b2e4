import pytest

from tests.battles import armies


@pytest.fixture
def battle(table):
    return armies.battle(table)


@pytest.fixture
def blue(battle):
    return armies.unit(battle.hosts.first(), x=2, y=3)


@pytest.fixture
def red(battle):
    return armies.unit(battle.hosts.last(), armies.LEVIES, x=20, y=12)
