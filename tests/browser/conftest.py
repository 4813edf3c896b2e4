"""A real Chromium, against the real server."""

import pytest
from playwright.sync_api import sync_playwright

from tests.browser import chromium
from tests.browser.devices import Devices
from tests.server import Server


# For a module, not the session: Playwright's event loop would get in other tests' way.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium.find(), args=chromium.QUIET)


@pytest.fixture
def devices(browser):
    devices = Devices(browser)
    yield devices
    devices.close()
    assert devices.faults == []


@pytest.fixture(scope="module")
def demo(prepared):
    """The sample campaign, shared by a module's tests."""
    with Server(prepared.demo(), "--demo") as server:
        yield server
    assert "Traceback" not in server.said
