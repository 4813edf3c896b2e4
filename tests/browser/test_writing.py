"""The editor, on a phone, while others read and write."""

import re

from PIL import Image
from playwright.sync_api import expect

from tests.browser.devices import go, offline, press, scrolls_sideways, wait_until_live
from tests.browser.sizes import small_text
from tests.pictures import RED, saved


def box(page):
    return page.locator(".editor textarea").first


def save(page):
    with page.expect_navigation():
        page.locator("main").get_by_role("button", name="Save", exact=True).click()


def editing_greywatch(demo, devices):
    """The Narrator on a phone, and the page's address."""
    nora = devices.phone(demo.link("Nora"))
    nora.goto(demo.address)
    go(nora, "The Grey Fells")
    go(nora, "Journal", ".tabs")
    with nora.expect_navigation():
        nora.locator("main a", has=nora.get_by_text("Greywatch", exact=True)).first.click()
    address = nora.url
    go(nora, "Edit", "article")
    return nora, address


def test_buttons_suggestions_and_a_picture_reach_a_readers_open_page(demo, devices):
    nora, address = editing_greywatch(demo, devices)
    ada = devices.phone(demo.link("Ada"))
    ada.goto(address)
    wait_until_live(ada)

    box(nora).fill("")
    expect(nora.locator(".picture-hint")).to_be_hidden()
    press(nora, "Bold")
    nora.keyboard.type("Held")
    nora.keyboard.press("End")
    nora.keyboard.type(" above [[high p")
    nora.get_by_role("option", name="The High Pass").tap()
    nora.keyboard.press("Enter")
    press(nora, "List")
    nora.keyboard.type("Spears\n")
    press(nora, "Link", ".editor")
    nora.keyboard.type("old silver")
    expect(nora.get_by_role("option")).to_have_text(["The Old Silver Mine Place · Hidden"])
    expect(nora.get_by_role("listbox")).to_have_attribute("data-typed", "old silver")
    nora.keyboard.press("Enter")
    nora.keyboard.type("\n\n")
    typed = "**Held** above [[The High Pass]]\n- Spears\n- [[The Old Silver Mine]]\n\n"
    expect(box(nora)).to_have_value(typed)
    nora.keyboard.insert_text("|Provisions" * 9 + "\n" + "|-" * 9 + "\n\n" + "a" * 200)

    photo = saved(Image.new("RGB", (900, 300), RED))
    with nora.expect_file_chooser() as chooser:
        press(nora, "Picture", ".formatting")
    chooser.value.set_files({"name": "keep.png", "mimeType": "image/png", "buffer": photo})
    expect(box(nora)).to_have_value(re.compile("picture:"))
    expect(nora.locator(".picture-hint")).to_be_visible()
    for button in nora.locator(".editor button:visible").all():
        assert min(button.bounding_box()[side] for side in ("width", "height")) >= 44
    press(nora, "Preview")
    expect(nora.locator(".previewed")).to_contain_text("Players cannot follow 1 link yet")
    assert not scrolls_sideways(nora)
    assert not small_text(nora)
    save(nora)

    expect(ada.locator("#text a")).to_have_text(["The High Pass"])
    ada.locator("#text img").scroll_into_view_if_needed()
    expect(ada.locator("#text img")).to_have_js_property("naturalWidth", 900)
    assert not scrolls_sideways(ada)


def test_typed_text_outlasts_a_refresh_a_lost_line_a_sign_in_and_leaving(demo, devices):
    nora, address = editing_greywatch(demo, devices)
    editor = nora.url
    box(nora).fill("One.\n\nTwo.")
    save(nora)
    nora.goto(editor)
    expect(nora.locator(".recovered")).to_be_hidden()
    wait_until_live(nora)
    box(nora).fill("One, from the phone.\n\nTwo.")

    laptop = devices.laptop(demo.link("Nora"))
    laptop.goto(editor)
    box(laptop).fill("One, from the laptop.\n\nTwo, too.")
    with nora.expect_response(editor):
        save(laptop)
    with offline(nora):
        press(nora, "Save", "main")
        expect(nora.locator("#notice")).to_contain_text("The server did not answer")
        nora.context.clear_cookies(name="seneschal-demo")  # So the log reconnects signed out.
    press(nora, "Preview")
    expect(nora.locator("#notice")).to_contain_text("You have been signed out")

    nora.goto(demo.link("Nora"))
    nora.goto(editor)
    expect(box(nora)).to_have_value("One, from the phone.\n\nTwo.")
    expect(nora.locator(".recovered")).to_be_visible()
    save(nora)
    expect(nora.locator("#notice")).to_contain_text("changed the same paragraph")
    both = ["One, from the laptop.", "One, from the phone.", "Two, too."]
    expect(laptop.locator("#text p")).to_have_text(both)

    nora.goto(editor)
    box(nora).fill("A mistake.")
    go(nora, "Cancel", "main")
    nora.goto(editor)
    expect(box(nora)).to_have_value("\n\n".join(both))

    nora.goto(address)
    go(nora, "History", "article")
    expect(nora.locator(".comparison ins")).to_contain_text("One, from the phone.")
    go(nora, "Older", "main")
    press(nora, "Restore this version")
    expect(laptop.locator("#text p")).to_have_text([both[0], both[2]])


def test_unsaved_text_stays_on_screen_when_its_page_is_deleted(demo, devices):
    nora, address = editing_greywatch(demo, devices)
    wait_until_live(nora)
    box(nora).fill("An hour of work.")
    laptop = devices.laptop(demo.link("Nora"))
    laptop.goto(address)
    laptop.get_by_text("Rename or delete").click()
    press(laptop, "Delete this page")
    warning = nora.locator(".editor [role=alert]")
    expect(warning).to_contain_text("Copy it before you leave")
    expect(warning).to_be_in_viewport()
    expect(box(nora)).to_have_value("An hour of work.")
    expect(nora.locator("#read-by")).to_be_hidden()
    for button in ("Save", "Preview"):
        with nora.expect_request_finished(lambda request: request.method == "POST"):
            press(nora, button, "main")
        expect(nora.locator("#notice")).to_be_empty()
        expect(warning).to_contain_text("Copy it before you leave")
