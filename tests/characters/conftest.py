import pytest


@pytest.fixture
def table(shared_table):
    return shared_table
