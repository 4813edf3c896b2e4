from tests.seats import NARRATOR, SEATED, action, page

URLS = {
    "tray": page(SEATED),
    "tray-roll": action(SEATED, written="3D+2B", label="Luck", difficulty=9, audience="public"),
    "real-dice": action(NARRATOR, allowed="true"),
}
