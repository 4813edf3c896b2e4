from tests.seats import ANYONE, SEATED, page

URLS = {
    "search": page(SEATED, q="Aldo", group="people", page=1),
    "search-quick": page(SEATED, q="Aldo"),
    # It answers anyone, and tells only of the visitor's own campaigns.
    "title-stream": page(ANYONE, campaign="none"),
}
