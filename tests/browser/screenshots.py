"""The manual's pictures, taken of the demo. Run by bin/screenshots."""

from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from tests.browser import chromium
from tests.browser.devices import Devices, go, press, settle, wait_until_live
from tests.server import ROOT, Server

FOLDER = ROOT / "docs" / "screenshots"


def save(page, name):
    wait_until_live(page)
    settle(page)
    page.mouse.move(0, 0)
    Image.open(BytesIO(page.screenshot())).save(FOLDER / f"{name}.webp", quality=75, method=6)


def as_a_player(devices, link):
    laptop = devices.laptop(link)
    go(laptop, "Sheet", ".tabs")
    save(laptop, "laptop")

    phone = devices.phone(link, device_scale_factor=2)
    phone.goto(laptop.url)
    save(phone, "phone")
    press(phone, "Awareness: ")
    expect(phone.locator("#panel")).to_be_visible()
    save(phone, "roll")


def as_the_narrator(devices, link):
    page = devices.laptop(link)
    campaign = page.url
    go(page, "House Varrow", "#houses")
    go(page, "Month", "#leaves")
    save(page, "month")
    go(page, "Narrator", ".tabs")
    save(page, "narrator")
    page.goto(f"{campaign}scene/")
    save(page, "fight")
    page.goto(f"{campaign}battles/")
    go(page, "The Battle of Varrowdale", "#main")
    save(page, "battle")


def main():
    FOLDER.mkdir(exist_ok=True)
    with (
        TemporaryDirectory() as data,
        Server(Path(data), "--demo") as demo,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=chromium.find(), args=chromium.QUIET)
        devices = Devices(browser)
        as_a_player(devices, demo.link("Ben"))
        as_the_narrator(devices, demo.link("Nora"))


if __name__ == "__main__":
    main()
