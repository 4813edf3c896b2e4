import pytest

from tests.journal.discord_stand_in import StandIn


@pytest.fixture
def discord(settings):
    with StandIn() as stand_in:
        settings.WEBHOOK_HOSTS = [stand_in.origin]
        yield stand_in
