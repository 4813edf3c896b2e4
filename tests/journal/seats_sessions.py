from tests.seats import SEATED, page

URLS = {"journal-sessions": page(SEATED)}
