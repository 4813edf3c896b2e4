from campaigns.services import requests
from characters.entry import CharacterEntry
from characters.services.entry import bring_in_character
from tests.seats import ITS_PLAYER, SEATED, action, page


def sent_back(stage):
    asked = bring_in_character(CharacterEntry(name="Wyl"), stage.ada.seat, by=stage.ada.seat)
    requests.refuse(asked, "Check it.", by=stage.nora.seat)
    return asked.subject


SHEET = {"name": "Wyl", "fighting": 4, "benefits": "Tough", "arms": "Mail", "gear": "A ring"}
URLS = {
    "bring-in": page(SEATED, "character"),
    "bring-in-send": action(SEATED, "house", name="House Reed", law=20, domain="Hills", unit=""),
    "entry": page(SEATED, sent_back),
    "entry-correct": action(ITS_PLAYER, sent_back, **SHEET),
}
