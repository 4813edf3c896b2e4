from tests.seats import ANYONE, page

URLS = {"health": page(ANYONE)}
