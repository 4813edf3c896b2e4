from journal.discord import services
from tests.seats import NARRATOR, action

# The tests' settings allow this host. No sender runs where these are used.
ADDRESS = "http://127.0.0.1:9/api/webhooks/1/" + "x" * 68


def connected(stage):
    services.connect(ADDRESS, ["recaps"], by=stage.nora.seat)
    return "rolls"


URLS = {
    "discord-connect": action(NARRATOR, address=ADDRESS, kinds="rolls"),
    "discord-choose": action(NARRATOR, kinds=connected),
    "discord-test": action(NARRATOR, kinds=connected),
    "discord-remove": action(NARRATOR, kinds=connected),
}
