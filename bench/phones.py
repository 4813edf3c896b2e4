"""Real pages in Chromium, since only their own scripts know when they fetch."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

from django.conf import settings
from playwright.sync_api import Page, sync_playwright

from bench.browser import Browser
from bench.relay import Relay, relay_to
from bench.server import Server
from campaigns.models import Seat

PATIENCE_SECONDS = 30
QUIET_SECONDS = 0.04
# People act seconds apart. The page's clock skips them, so a page gains nothing by our haste.
BETWEEN_ACTIONS_MS = 3000


@dataclass(frozen=True)
class Phone:
    page: Page
    relay: Relay

    def open(self, path: str) -> None:
        self.page.goto(self.relay.address + path)
        self.page.wait_for_selector("[data-live]", state="attached")
        self.settle()

    def tap(self, selector: str) -> None:
        with hearing(self):
            self.page.locator(selector).first.dispatch_event("click")

    def settle(self) -> None:
        """Until it has fetched all that it is going to."""
        self._until_quiet()
        asked = -1
        while asked < len(self.relay.requests):
            asked = len(self.relay.requests)
            self.page.clock.fast_forward(BETWEEN_ACTIONS_MS)
            self._until_quiet()

    def _until_quiet(self) -> None:
        _until(
            lambda: (
                self.relay.is_quiet_for(QUIET_SECONDS)
                and self.page.evaluate("!document.querySelector('.htmx-request')")
            )
        )


@contextmanager
def hearing(*phones: Phone) -> Iterator[None]:
    """Around an action. Each phone must hear of it, and then does what it will."""
    before = [len(each.relay.received) for each in phones]
    yield
    _until(lambda: all(len(e.relay.received) > was for e, was in zip(phones, before, strict=True)))
    for each in phones:
        each.settle()


@contextmanager
def chromium(server: Server) -> Iterator[Callable[[Seat], Phone]]:
    """Gives what makes a phone, signed in and with nothing cached."""
    with ExitStack() as stack:
        playwright = stack.enter_context(sync_playwright())
        browser = playwright.chromium.launch(executable_path=os.environ["CHROMIUM"])
        stack.callback(browser.close)

        def phone(seat: Seat) -> Phone:
            relay = stack.enter_context(relay_to(server.port))
            context = browser.new_context(
                viewport={"width": 360, "height": 740}, has_touch=True, reduced_motion="reduce"
            )
            name, session = settings.SESSION_COOKIE_NAME, Browser(server.port, seat).session
            context.add_cookies([{"name": name, "value": session, "url": relay.address}])
            context.clock.install()
            return Phone(context.new_page(), relay)

        yield phone


def _until(is_so: Callable[[], object]) -> None:
    ends = time.monotonic() + PATIENCE_SECONDS
    while not is_so():
        if time.monotonic() > ends:
            raise RuntimeError("A phone heard nothing of an action, or never stopped fetching.")
        time.sleep(0.005)
