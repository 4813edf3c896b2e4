from tests.factories import CampaignFactory
from tests.seats import ANYONE, SERVER_OWNER, page


def archived(stage):
    return CampaignFactory(name="Over", is_archived=True)


URLS = {
    "health": page(ANYONE),
    "archived-campaigns": page(SERVER_OWNER),
    "delete-campaign": page(SERVER_OWNER, archived),
}
