from playwright.sync_api import expect

from tests.browser.devices import press


def test_back_after_signing_out_shows_the_sign_in_page(demo, devices):
    page = devices.laptop(demo.link("Narrator"))
    page.goto(f"{page.url.partition('screen/')[0]}log/")
    page.goto(demo.address)
    press(page, "Sign out")
    for _ in range(3):
        page.go_back()
        expect(page.get_by_label("Password")).to_be_visible()
        expect(page.locator("#events")).to_have_count(0)
