from tests.seats import ANYONE, page

URLS = {
    # It answers anyone, and tells only of the visitor's own campaigns.
    "title-stream": page(ANYONE, campaign="none"),
}
