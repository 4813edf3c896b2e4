"""Two knights are made once for each file. Each test is rolled back to them."""

import pytest


@pytest.fixture
def table(shared_table):
    return shared_table


@pytest.fixture(scope="module")
def cast(cast):
    cast.knights = cast.character(), cast.character(player=cast.ben)
    return cast
