from playwright.sync_api import expect

from tests.browser import chromium
from tests.browser.devices import press

# It runs as a page is shown, before the page's own scripts could reload it.
REPORT = 'addEventListener("pageshow", () => sessionStorage.shown += ` ${location.pathname}`)'


def test_back_after_signing_out_shows_only_the_sign_in_page(demo, browser):
    """A full Chromium keeps pages in memory for Back. With the headless shell, only on disk."""
    with browser.browser_type.launch(
        executable_path=chromium.find(),
        args=[*chromium.QUIET, "--enable-features=BackForwardCache"],
        ignore_default_args=["--disable-back-forward-cache"],
    ) as everyday:
        page = everyday.new_page()
        page.add_init_script(REPORT)
        page.goto(demo.link("Narrator"))
        page.goto(f"{page.url.partition('screen/')[0]}log/")
        page.goto(demo.address)
        press(page, "Sign out")
        expect(page.get_by_label("Password")).to_be_visible()
        page.evaluate("sessionStorage.shown = ''")
        for _ in range(3):
            with page.expect_navigation(url="**/sign-in/**"):
                page.evaluate("history.back()")
            expect(page.get_by_label("Password")).to_be_visible()
        assert set(page.evaluate("sessionStorage.shown").split()) == {"/sign-in/"}
