"""A map under real fingers, a mouse and a keyboard, while another browser watches."""

import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.devices import go, press, scrolls_sideways, settle, wait_until_live
from tests.browser.sizes import is_on_first_screen, small_text
from tests.pictures import BLUE, RED, saved


def on_the_map(page, demo):
    page.goto(demo.address)
    go(page, "The Grey Fells")
    go(page, "Journal", ".tabs")
    page.goto(f"{page.url}?only=map")
    go(page, re.compile("^The Grey Fells"), "main")
    wait_until_live(page)
    return page


def box(page, selector="#map-sheet"):
    return page.locator(selector).bounding_box()


def zoom(page):
    return box(page)["width"] / box(page, "#map-frame")["width"]


def point(page, across=0.5, down=0.5, of="#map-frame"):
    found = box(page, of)
    return found["x"] + found["width"] * across, found["y"] + found["height"] * down


def pin(page, name):
    return page.locator(".map-pin", has_text=name)


def touch(page, *fingers, steps=6):
    """Each finger is where it starts, and how far it goes."""
    tools = page.context.new_cdp_session(page)
    for step in range(steps + 1):
        points = [
            {"id": number, "x": x + right * step / steps, "y": y + down * step / steps}
            for number, ((x, y), (right, down)) in enumerate(fingers)
        ]
        kind = "touchMove" if step else "touchStart"
        tools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    tools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.evaluate("new Promise(requestAnimationFrame)")


def double_tap(page, x, y):
    """With the times of a real one, however busy the machine is."""
    tools, now = page.context.new_cdp_session(page), page.evaluate("Date.now() / 1000")
    for number, points in enumerate([[{"x": x, "y": y}], []] * 2):
        event = {"type": "touchStart" if points else "touchEnd", "touchPoints": points}
        tools.send("Input.dispatchTouchEvent", event | {"timestamp": now + number * 0.06})


def test_fingers_pinch_drag_and_double_tap_and_still_scroll_the_page(demo, devices):
    ada = on_the_map(devices.phone(demo.link("Ada")), demo)
    assert is_on_first_screen(ada.locator("#map-tools"))
    assert not scrolls_sideways(ada)
    assert not small_text(ada)
    assert "Silver Mine" not in ada.content()
    assert not ada.locator("#map img[src$='large.webp']").count()

    (x, y), marker = point(ada), pin(ada, "Greywatch").bounding_box()
    touch(ada, ((x - 30, y), (-60, 0)), ((x + 30, y), (60, 0)))
    assert zoom(ada) == pytest.approx(3, abs=0.1)
    assert point(ada, of="#map-sheet") == pytest.approx((x, y), abs=3)
    assert ada.evaluate("visualViewport.scale") == 1
    for each in (marker, pin(ada, "Greywatch").bounding_box()):
        assert (each["width"], each["height"]) == pytest.approx((44, 44))

    before, address = box(ada), ada.url
    touch(ada, (point(ada, of=".map-pin:has-text('Greywatch')"), (50, 40)))
    assert (box(ada)["x"] - before["x"], box(ada)["y"] - before["y"]) == pytest.approx(
        (50, 40), abs=1
    )
    assert (ada.url, ada.evaluate("scrollY")) == (address, 0)

    double_tap(ada, *point(ada, 0.1, 0.1))
    assert zoom(ada) == pytest.approx(6, abs=0.2)
    expect(ada.locator("#map img[src$='large.webp']")).to_have_js_property("naturalWidth", 1800)

    # Past the map's edge, and on a map that is not zoomed, a finger scrolls the page.
    for presses in (3, 2):
        for _ in range(presses):
            press(ada, "Zoom out")
        ada.evaluate("scrollTo(0, 0)")
        touch(ada, (point(ada, 0.1, 0.95), (0, -330)))
        ada.wait_for_function("() => scrollY > 50")


def test_a_pin_is_added_revealed_and_moved_while_a_player_stays_zoomed_in(demo, devices):
    ada = on_the_map(devices.phone(demo.link("Ada")), demo)
    nora = on_the_map(devices.phone(demo.link("Nora")), demo)
    press(ada, "Full screen")
    press(ada, "Zoom in")
    assert box(ada, "#map") == {"x": 0, "y": 0, "width": 360, "height": 740}
    view = box(ada)

    press(nora, "Add pin")
    nora.touchscreen.tap(*point(nora, 0.25, 0.6, of="#map-sheet"))
    nora.get_by_label("Find a page").fill("Hallis")
    expect(nora.get_by_role("radio")).to_have_count(2)
    nora.get_by_label("Hallis Crook").check()
    press(nora, "Add hidden pin")
    assert int(pin(nora, "Hallis").get_attribute("data-x")) == pytest.approx(2500, abs=50)

    pin(nora, "Hallis").tap()
    expect(pin(ada, "Hallis")).to_have_count(0)
    press(nora, "Reveal pin", "#panel")
    expect(pin(ada, "Hallis")).to_have_count(1)
    pin(nora, "Hallis").tap()
    press(nora, "Move pin")
    nora.touchscreen.tap(*point(nora, 0.75, 0.5, of="#map-sheet"))
    expect(pin(ada, "Hallis")).to_have_attribute("data-x", re.compile(r"7[45]\d\d"))
    assert box(ada) == view
    pin(nora, "Hallis").tap()
    press(nora, "Remove pin")
    expect(pin(ada, "Hallis")).to_have_count(0)

    with ada.expect_navigation():
        pin(ada, "Greywatch").tap()
    go(ada, "On the map: The Grey Fells")
    expect(ada.locator(".is-found")).to_have_text("Greywatch")
    assert point(ada, of=".is-found") == pytest.approx(point(ada), abs=15)


def test_back_closes_full_screen_and_close_leaves_no_step_behind(demo, devices):
    ada = on_the_map(devices.phone(demo.link("Ada")), demo)
    full_screen = ada.get_by_role("button", name="Full screen")

    press(ada, "Full screen")
    expect(full_screen).to_be_hidden()
    ada.go_back()
    expect(full_screen).to_be_visible()

    press(ada, "Full screen")
    press(ada, "Close", "#map")
    ada.wait_for_function("() => !history.state")
    ada.go_back()
    expect(ada.locator("h1")).to_have_text("Journal")


def test_a_map_is_uploaded_and_pinned_by_keyboard_and_wheel(demo, devices):
    def picture(colour):
        content = saved(Image.new("RGB", (900, 600), colour))
        return {"name": "The_marsh.png", "mimeType": "image/png", "buffer": content}

    nora, asked = on_the_map(devices.laptop(demo.link("Nora")), demo), []
    nora.on("dialog", lambda dialog: asked.append(dialog.type))
    go(nora, "Journal", ".tabs")
    go(nora, "New map")
    nora.get_by_label("Picture").set_input_files(picture(RED))
    with nora.expect_navigation():
        nora.get_by_label("Name").press("Enter")
    expect(nora.locator("h1")).to_have_text("The marsh")
    assert not asked

    whole = box(nora)["width"]
    nora.mouse.move(*point(nora))
    nora.mouse.wheel(0, -100)
    nora.wait_for_function(f"() => document.querySelector('#map-sheet').offsetWidth > {whole + 99}")
    nora.locator("#map-frame").press("0")
    assert box(nora)["width"] == whole

    nora.get_by_role("button", name="Add pin").press("Enter")
    expect(nora.locator("#map-frame")).to_be_focused()
    for key in ("+", "ArrowRight", "ArrowRight", "Enter"):
        nora.keyboard.press(key)
    nora.get_by_label("Find a page").fill("The eel traps")
    nora.keyboard.press("Enter")
    expect(pin(nora, "Hidden: The eel traps")).to_have_attribute("data-y", "5000")
    assert 5100 < int(pin(nora, "eel").get_attribute("data-x")) < 5400

    first = nora.locator("#map img").first.get_attribute("src")
    nora.get_by_text("Replace the picture").click()
    nora.get_by_label("Choose a new picture").set_input_files(picture(BLUE))
    expect(nora.locator("#map img").first).not_to_have_attribute("src", first)
    settle(nora)
    expect(pin(nora, "The eel traps")).to_be_visible()
