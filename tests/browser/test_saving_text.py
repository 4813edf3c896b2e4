"""Text that saves itself, on a line that is slow or gone."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import add_latency, lose_next_answer, offline, press, settle
from tests.browser.setup_steps import step
from tests.browser.test_live_pages import choose_virtue, open_draft


def history(page):
    return page.get_by_label("Looks and history")


@pytest.fixture
def cleo(devices, demo):
    return open_draft(devices, demo)


@pytest.fixture
def is_saved(devices, demo):
    """As a second browser sees it."""
    other = open_draft(devices, demo)

    def check(text):
        # Typing makes no event, so nothing tells this page to look again.
        other.evaluate("setInterval(() => htmx.trigger(document.body, 'refresh'), 500)")
        expect(history(other)).to_have_value(text)

    return check


def test_text_typed_offline_is_marked_and_then_saved(cleo, is_saved):
    with offline(cleo):
        history(cleo).fill("Born at sea")
        expect(cleo.locator(".unsaved")).to_contain_text("Not saved")
    choose_virtue(cleo, "Wise")
    is_saved("Born at sea")
    expect(cleo.locator(".unsaved")).to_have_count(0)
    expect(cleo.locator("#notice")).to_be_empty()


def test_refused_text_stays_marked_after_another_action(devices, demo, cleo):
    other = open_draft(devices, demo)
    history(cleo).focus()
    history(other).fill("The other story")
    history(other).blur()
    settle(other)
    history(cleo).fill("My story")
    history(cleo).blur()
    expect(cleo.locator("#notice")).to_contain_text("The other story")
    choose_virtue(cleo, "Devoted")
    expect(cleo.locator(".unsaved")).to_be_visible()
    press(cleo, "Save it now")
    press(cleo, "Keep my text instead")
    expect(cleo.locator(".unsaved")).to_have_count(0)
    other.reload()
    expect(history(other)).to_have_value("My story")


@pytest.mark.parametrize("way", ["link", "back"])
def test_text_left_within_a_slow_save_is_saved(cleo, is_saved, way):
    add_latency(cleo)
    with cleo.expect_request("**/text/"):
        history(cleo).fill(f"Left by {way}")
    history(cleo).fill(f"Left by {way},\nin haste")
    if way == "link":
        step(cleo, "Abilities")
    else:
        cleo.go_back()
    is_saved(f"Left by {way},\nin haste")


def test_text_does_not_conflict_with_its_own_unanswered_save(cleo, is_saved):
    lose_next_answer(cleo, "**/text/")
    history(cleo).fill("The first half")
    expect(cleo.locator(".unsaved")).to_be_visible()
    history(cleo).fill("The first half, and the second")
    is_saved("The first half, and the second")
    expect(cleo.locator(".unsaved")).to_have_count(0)
