from tests.seats import SEATED, action, page

URLS = {
    "tray": page(SEATED),
    "tray-roll": action(SEATED, written="3D+2B", label="Luck", difficulty=9, audience="public"),
}
