"""The field under a mouse, a keyboard and fingers, while another browser watches."""

import re

from playwright.sync_api import expect

from tests.browser.devices import go, press, scrolls_sideways, settle, wait_until_live
from tests.browser.sizes import small_text
from tests.browser.test_maps import touch

VIEW = "frame => [frame.scrollLeft, frame.scrollTop, frame.scrollWidth]"


def on(page, x, y):
    box = page.locator("#field-frame > svg").bounding_box()
    side = box["width"] / 24
    return box["x"] + (x + 0.5) * side, box["y"] + (y + 0.5) * side


def drag(page, start, end):
    page.mouse.move(*on(page, *start))
    page.mouse.down()
    page.mouse.move(*on(page, *end), steps=2)
    page.mouse.up()


def keys(page, *pressed):
    for each in pressed:
        page.keyboard.press(each)


def test_the_narrator_paints_and_moves_units_while_a_phone_keeps_its_place(demo, devices):
    nora = devices.laptop(demo.link("Nora"))
    nora.goto(demo.address)
    go(nora, "The Grey Fells")
    nora.goto(f"{nora.url}battles/")
    nora.locator("#new-battle").evaluate("fold => { fold.open = true; }")
    press(nora, "Set up the battle")
    go(nora, "Paint the field")
    phone = devices.phone(nora.url, storage_state=nora.context.storage_state())
    wait_until_live(phone)
    frame = phone.locator("#field-frame")
    whole, (x, y) = frame.evaluate(VIEW), on(phone, 12, 8)
    touch(phone, ((x - 30, y), (-60, 0)), ((x + 30, y), (60, 0)))
    zoomed = frame.evaluate(VIEW)
    assert zoomed[2] > 2 * whole[2]

    nora.get_by_label("Paint", exact=True).check()
    nora.get_by_label("Wall", exact=True).check()
    drag(nora, (2, 8), (6, 8))
    expect(nora.locator("#log")).to_contain_text("Wall is painted on 5 squares")
    expect(phone.locator("#field-terrain .walls")).to_have_count(1)
    assert frame.evaluate(VIEW) == zoomed
    assert not scrolls_sideways(phone)
    assert not small_text(phone)
    press(nora, "Undo paint")
    expect(phone.locator("#field-terrain .walls")).to_have_count(0)

    nora.get_by_label("Units", exact=True).check()
    drag(nora, (12, 12), (3, 3))
    expect(nora.locator('.counter[data-at="3,3"]')).to_have_count(1)
    settle(nora)
    keys(nora, "Tab")
    nora.locator('.counter[data-at="3,3"] a').focus()
    keys(nora, "Enter")
    expect(nora.locator("#unit-in-hand")).to_be_visible()
    keys(nora, "ArrowRight", "ArrowDown")
    expect(nora.locator("#field-says")).to_have_text(re.compile("^E5 "))
    keys(nora, "Enter")
    expect(phone.locator('.counter[data-at="4,4"]')).to_have_count(1)
    expect(nora.locator("#field-frame")).to_be_focused()
