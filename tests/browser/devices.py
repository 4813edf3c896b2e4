"""Phones and laptops, and how a person uses them."""

from contextlib import contextmanager, suppress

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
# Chromium and htmx note every refused or dropped request by themselves, and some tests cause those.
OF_A_REQUEST = ("Failed to load resource", "htmx:sendError", "htmx:sendAbort", "htmx:afterRequest")

FAST = {"offline": False, "latency": 0, "downloadThroughput": -1, "uploadThroughput": -1}
NETWORKS = {}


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
        if message.type in ("error", "warning") and not message.text.startswith(OF_A_REQUEST):
            self.faults.append(message.text)

    def close(self):
        for context in self.contexts:
            context.close()
        NETWORKS.clear()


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


def add_latency(page, milliseconds=400):
    """From now on, each of the page's requests takes at least this long."""
    _set_network(page, latency=milliseconds)


def slow_uploads(page, bytes_a_second):
    _set_network(page, uploadThroughput=bytes_a_second)


@contextmanager
def offline(page):
    """Within this, the page's requests fail and its live log is cut off."""
    _set_network(page, offline=True)
    page.wait_for_function("() => !navigator.onLine")
    expect(page.locator("#events[data-live]")).to_have_count(0)
    yield
    _set_network(page, offline=False)


def _set_network(page, **changes):
    # One session for both, since Chromium obeys only one.
    if page not in NETWORKS:
        NETWORKS[page] = page.context.new_cdp_session(page), dict(FAST)
        NETWORKS[page][0].send("Network.enable")
    tools, conditions = NETWORKS[page]
    conditions.update(changes)
    tools.send("Network.emulateNetworkConditions", conditions)


def lose_next_answer(page, url):
    """The server acts on the next request that matches, but the page never hears of it."""
    page.route(url, lambda route: (route.fetch(), route.abort()), times=1)


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")
