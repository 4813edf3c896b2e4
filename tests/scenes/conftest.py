"""Two knights are made once for each file. Each test is rolled back to them."""

import pytest


@pytest.fixture(scope="module", autouse=True)
def two_knights(sifrp_cast):
    sifrp_cast.knights = sifrp_cast.character(), sifrp_cast.character(player=sifrp_cast.ben)
