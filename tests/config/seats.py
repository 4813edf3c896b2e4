from campaigns.models import Campaign
from tests.seats import ANYONE, SERVER_OWNER, page


def archived(stage):
    return Campaign.objects.create(name="Over", game="sifrp", month=0, is_archived=True)


URLS = {
    "health": page(ANYONE),
    "archived-campaigns": page(SERVER_OWNER),
    "delete-campaign": page(SERVER_OWNER, archived),
}
