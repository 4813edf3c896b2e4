from tests.seats import SEATED, page

URLS = {"catalog": page(SEATED, q="axe", chapter="benefits", tag="Martial")}
