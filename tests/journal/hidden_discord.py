"""Even the Narrator is shown only the end of a webhook's number, and a player nothing of it."""

from journal.discord import services
from journal.models import Webhook
from tests.journal.discord_stand_in import TOKEN

CANARIES = {"a webhook": "…7391/", "a webhook's failure": "Dogbane"}


def hide(stage):
    address = f"http://127.0.0.1:9/api/webhooks/557391/{TOKEN}"
    services.connect(address, ["rolls"], by=stage.nora.seat)
    Webhook.objects.filter(campaign=stage.campaign).update(is_stopped=True, failure="Dogbane")
    return [("settings", (), {}), ("campaign", (), {})]
