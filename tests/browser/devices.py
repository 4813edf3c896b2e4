"""Phones and laptops, and how a person uses them."""

from contextlib import suppress

from playwright.sync_api import Error, expect

expect.set_options(timeout=15_000)

# Clear of the bars that stick to a page's top and bottom. It gives the point to press, or none
# while an answer is on its way that could move the button.
TO_THE_MIDDLE = """button => {
  if (document.querySelector(".htmx-request")) return null;
  button.scrollIntoView({block: "center"});
  const {x, y, width, height} = button.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""
# `expect` looks ever more seldom, and would add up to half a second to each press.
UNTIL_ANSWERED = """async () => {
  for (let looks = 0; looks < 1500 && document.querySelector(".htmx-request"); looks++) {
    await new Promise(later => setTimeout(later, 10));
  }
}"""
# A phone's log glows after each event, and drawing every frame of that is a tenth of a test's work.
SKIP_ANIMATIONS = """{
  const {animate} = Element.prototype;
  Element.prototype.animate = function (frames) { return animate.call(this, frames, 0); };
}"""


class Devices:
    def __init__(self, browser):
        self.browser = browser
        self.contexts = []
        self.faults = []

    def phone(self, url, **options):
        return self._open(url, viewport={"width": 360, "height": 740}, has_touch=True, **options)

    def laptop(self, url, **options):
        return self._open(url, viewport={"width": 1280, "height": 800}, **options)

    def _open(self, url, **options):
        context = self.browser.new_context(reduced_motion="reduce", **options)
        context.set_default_timeout(15_000)
        context.add_init_script(SKIP_ANIMATIONS)
        self.contexts.append(context)
        page = context.new_page()
        page.on("dialog", lambda dialog: dialog.accept())
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", self._hear)
        page.goto(url)
        return page

    def _hear(self, message):
        # Chromium notes every refused or dropped request by itself, and some tests cause those.
        is_of_a_request = message.text.startswith("Failed to load resource")
        if message.type in ("error", "warning") and not is_of_a_request:
            self.faults.append(message.text)

    def close(self):
        for context in self.contexts:
            context.close()


def press(page, name, within="body", **options):
    """Press a button, even one shown as out of reach, and wait for what comes of it."""
    button = page.locator(within).get_by_role("button", name=name, **options).first
    while not (point := button.evaluate(TO_THE_MIDDLE)):
        settle(page)
    page.mouse.click(*point)
    settle(page)


def settle(page):
    with suppress(Error):  # The answer may lead to another page.
        page.evaluate(UNTIL_ANSWERED)
    expect(page.locator(".htmx-request")).to_have_count(0)
    page.wait_for_load_state()


def go(page, name, within="body"):
    """Follow a link."""
    with page.expect_navigation():
        page.locator(within).get_by_role("link", name=name).first.click()


def wait_until_live(page):
    expect(page.locator("#events")).to_have_attribute("data-live", "")


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")
