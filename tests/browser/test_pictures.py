"""Uploading from a phone, while the Narrator watches."""

from PIL import Image
from playwright.sync_api import expect

from tests.browser.devices import go, press, slow_uploads, wait_until_live
from tests.browser.sizes import small_text
from tests.pictures import RED, saved

PHOTO = saved(Image.new("RGB", (600, 800), RED), "JPEG")


def choose(page, label, content):
    file = {"name": "photo.jpg", "mimeType": "image/jpeg", "buffer": content}
    page.get_by_label(label).set_input_files(file)


def on_her_sheet(demo, devices):
    ada = devices.phone(demo.link("Ada"))
    ada.goto(demo.address)
    go(ada, "The Vale of Salisbury")
    go(ada, "Sheet", ".tabs")
    return ada


def test_a_slow_upload_shows_progress_and_reaches_an_open_sheet(demo, devices):
    ada, nora = on_her_sheet(demo, devices), devices.laptop(demo.link("Nora"))
    nora.goto(ada.url)
    wait_until_live(nora)
    go(ada, "Add portrait")
    assert not small_text(ada)

    ada.evaluate("htmx.config.timeout = 500")  # So that the upload outlasts an ordinary request.
    slow_uploads(ada, 200_000)
    choose(ada, "Upload a portrait", PHOTO.ljust(600_000, b"\0"))
    ada.evaluate("htmx.config.timeout = 15000")
    ada.wait_for_function("() => document.querySelector('#sending-portrait progress').value > 0")
    expect(ada.locator("#plate")).to_have_js_property("naturalHeight", 800)
    expect(ada.locator("#sending-portrait")).to_be_hidden()
    expect(nora.locator(".face-link img")).to_have_js_property("naturalHeight", 256)

    press(ada, "Remove portrait")
    expect(nora.locator(".face-link .face")).to_have_attribute("data-initials", "EW")


def test_a_refused_or_cancelled_upload_can_be_tried_again(demo, devices, tmp_path):
    ada, label = on_her_sheet(demo, devices), "Upload a picture of the arms"
    go(ada, "Add portrait")
    (tmp_path / "large.jpg").write_bytes(PHOTO.ljust(21 * 2**20, b"\0"))
    ada.get_by_label(label).set_input_files(tmp_path / "large.jpg")
    expect(ada.locator("#notice")).to_contain_text("That file is 21 MB. The limit is 20 MB.")
    choose(ada, label, b"GIF89a")
    expect(ada.locator("#notice")).to_contain_text("That file is a GIF picture")

    slow_uploads(ada, 20_000)
    choose(ada, label, PHOTO.ljust(1_000_000, b"\0"))
    ada.get_by_role("button", name="Cancel").click()
    expect(ada.locator("#sending-arms")).to_be_hidden()
    choose(ada, label, PHOTO)
    expect(ada.locator("#uploaded-arms img")).to_have_js_property("naturalHeight", 256)
    expect(ada.locator("#notice")).to_be_empty()

    press(ada, "Remove picture")
    press(ada, "Wolf", "#arms")
    press(ada, "Save these arms")
    expect(ada.locator("#events")).to_contain_text("has new arms: Azure, a wolf's head or")
