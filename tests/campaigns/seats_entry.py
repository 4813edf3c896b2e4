from campaigns.services import requests
from characters.entry import CharacterEntry
from characters.services.builder.entry import enter_existing_character
from tests.campaigns.entry_helpers import named, posted
from tests.seats import ITS_PLAYER, SEATED, action, page


def sent_back(stage):
    asked = enter_existing_character(CharacterEntry(name="Wyl"), stage.ada.seat, by=stage.ada.seat)
    requests.refuse(asked, "Check it.", by=stage.nora.seat)
    return asked.subject


SHEET = posted({"name": "Wyl", "fighting": 4, "benefits": named("Lucky"), "arms": named("Mail")})
HOUSE = posted({"name": "House Reed", "lands": 20, "domain": [{"holding": "hills"}]})
URLS = {
    "enter-existing": page(SEATED, "character"),
    "enter-existing-send": action(SEATED, "house", **HOUSE),
    "entry": page(SEATED, sent_back),
    "entry-correct": action(ITS_PLAYER, sent_back, **SHEET),
}
