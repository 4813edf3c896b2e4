import pytest


@pytest.fixture
def table(standing_table):
    return standing_table
