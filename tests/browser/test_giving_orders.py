"""Choosing an order on a phone, while the page is refreshed around the choice."""

from playwright.sync_api import expect

from tests.browser.devices import press, scrolls_sideways, wait_until_live
from tests.browser.setup_steps import owner
from tests.browser.sheets import post
from tests.browser.sizes import small_text


def test_a_choice_outlasts_a_live_refresh_and_ends_with_its_order(devices, new_server):
    laptop = owner(devices, new_server)
    laptop.get_by_label("Name").fill("The Long Summer")
    press(laptop, "Create campaign")
    home = laptop.locator(".tabs a").first.evaluate("link => link.href")
    laptop.goto(f"{home}battles/")
    press(laptop, "Set up the battle")
    press(laptop, "Begin the battle")
    address = laptop.url
    phone = devices.phone(address, storage_state=laptop.context.storage_state())
    wait_until_live(phone)

    phone.locator("#own-units a").first.tap()
    phone.locator("#order-move").tap()
    expect(phone.locator("#chosen-title")).to_contain_text(": Move")
    expect(phone.locator("#field-frame")).to_be_focused()
    with phone.expect_response(lambda answer: "order=move" in answer.url):
        post(laptop, f"{address}field/conditions/", light="dim")
    expect(phone.locator("#chosen-title")).to_contain_text(": Move")
    assert not scrolls_sideways(phone)
    assert small_text(phone) == []

    phone.locator("#battlefield [data-square]").first.dispatch_event("click")
    for page in (phone, laptop):
        expect(page.locator("#latest-in-battle")).to_contain_text(": Move.")
    expect(phone.locator("#chosen-unit")).to_have_count(0)
    assert phone.url == address
