"""A real Chromium, against the real server."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import sync_playwright

from tests.browser import chromium
from tests.browser.devices import Devices
from tests.server import ROOT, Server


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


@contextmanager
def serving(data, *arguments):
    program = ROOT / "tests" / "browser" / "seeded.py"
    with Server(data, *arguments, program=program, PYTHONPATH=str(ROOT)) as server:
        yield server
    assert "Traceback" not in server.said


@pytest.fixture(scope="module")
def demo(data_folders):
    """The sample campaign, shared by a module's tests."""
    with serving(data_folders.demo(), "--demo") as server:
        yield server


@pytest.fixture
def new_server(data_folders):
    """With no account yet."""
    with serving(data_folders.empty()) as server:
        yield server
