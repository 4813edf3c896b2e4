"""Each secret has the word `murmur`, to be searched for."""

from journal.pages.creating import add_secret, create_page
from journal.pages.revealing import reveal

CANARIES = {
    "a hidden page, in a search": "Sedgemoor",
    "a secret, in a search": "Bryony",
    "another's private note, in a search": "Teasel",
}


def hide(stage):
    narrator = stage.nora.seat
    create_page("place", "Sedgemoor", "A murmur.", by=narrator)
    for text, writer in (("A murmur: Bryony", narrator), ("A murmur: Teasel", stage.ben.seat)):
        page = create_page("place", "The well", "Deep.", by=narrator)
        reveal(page, by=narrator)
        add_secret(page, text, by=writer)
    return [
        (name, (), {"q": words})
        for name in ("search", "search-quick")
        for words in ("murmur", "well murmur", "whisper", "e")
    ]
