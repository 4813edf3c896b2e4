"""The long forms that enter an existing sheet, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import add_latency, go, lose_next_answer, press, scrolls_sideways
from tests.browser.setup_steps import add_house, begin_campaign, owner, player, sign_up

SEND = "Send for approval"


@pytest.fixture
def group(new_server, devices):
    nora = owner(devices, new_server)
    invitation = begin_campaign(nora)
    return nora, player(devices, invitation, "Ada"), invitation


def open_form(page, kind):
    with page.expect_navigation():
        page.locator(f'a[href*="bring-in/{kind}"]').first.click()
    return page.url


def box(page, name):
    return page.locator(f'#entry [name="{name}"]')


def type_lines(page, first, *lines):
    box(page, first).click()
    for line in lines:
        was = page.locator(":focus").get_attribute("name")
        page.keyboard.type(line)
        page.keyboard.press("Enter")
        expect(box(page, was)).not_to_be_focused()


def test_a_slow_phone_keeps_everything_through_a_reload_a_fault_and_a_live_update(group):
    nora, ada, _ = group
    address = open_form(ada, "character")
    add_latency(ada, 400)
    box(ada, "name").fill("Ser Oswin")
    type_lines(ada, "benefits-0-name", "Tough", "Talented", "Will")
    type_lines(ada, "gear-0-name", "50 ft rope", "A mistake", "A letter, sealed")
    ada.locator('[data-row="gear-1"] [data-remove]').click()
    fighting = ada.locator("#specialties-fighting > summary")
    fighting.click()
    box(ada, "fighting.axes").fill("99")

    ada.reload()
    expect(ada.locator("#restored")).to_be_visible()
    expect(box(ada, "benefits-1-choice")).to_have_value("Will")
    expect(box(ada, "gear-1-name")).to_be_hidden()
    fighting.click()
    expect(box(ada, "fighting.axes")).to_be_hidden()

    ada.get_by_role("button", name=SEND).click()
    box(ada, "gear-3-name").fill("1,000 arrows")  # While the answer is on its way.
    message = ada.get_by_text("Axes: Enter a whole number from 0 to 10.")
    expect(box(ada, "fighting.axes")).to_be_focused()
    expect(message).to_be_in_viewport()
    assert not scrolls_sideways(ada)

    add_house(nora)
    expect(box(ada, "house")).to_contain_text("House Quill")
    expect(message).to_be_visible()
    box(ada, "fighting.axes").fill("2")
    expect(message).to_be_hidden()
    press(ada, SEND)
    entered = ada.locator("#as-entered")
    for line in ("Axes 2B", "Talented (Will)", "50 ft rope", "A letter, sealed", "1,000 arrows"):
        expect(entered).to_contain_text(line)
    expect(entered).not_to_contain_text("A mistake")

    ada.goto(address)
    expect(box(ada, "name")).to_have_value("")
    expect(ada.locator("#restored")).to_be_hidden()


def test_lists_within_lists_are_kept_and_a_lost_answer_counts_once(group):
    nora, ada, _ = group
    open_form(ada, "house")
    box(ada, "name").fill("House Reed")
    for name, label in {
        "domain-0-holding": "Plains",
        "domain-1-holding": "Hills",
        "domain-1-contents-0-holding": "Stream",
        "domain-1-contents-1-holding": "Mine",
    }.items():
        box(ada, name).select_option(label=label)
    lose_next_answer(ada, "**/send/")
    press(ada, SEND)
    expect(ada.locator("#notice")).to_contain_text("did not answer")
    ada.reload()
    press(ada, SEND)
    expect(ada.locator("#as-entered")).to_contain_text("Hills, Stream, Mine")
    nora.goto(ada.url)
    nora.locator('.tabs a[href*="desk"]').click()
    expect(nora.locator("#waiting").get_by_role("link", name="House Reed")).to_have_count(1)


def test_what_was_typed_can_be_discarded_and_never_reaches_the_next_account(group):
    _, ada, invitation = group
    address = open_form(ada, "character")
    box(ada, "name").fill("A slip")
    ada.reload()
    with ada.expect_navigation():
        press(ada, "Clear the form")
    expect(box(ada, "name")).to_have_value("")

    box(ada, "name").fill("A secret")
    go(ada, "Ada", "#masthead")
    press(ada, "Sign out")
    ada.goto(invitation)
    sign_up(ada, "Ben", "Join the campaign")
    ada.goto(address)
    expect(box(ada, "gear-0-name")).to_be_visible()
    expect(box(ada, "name")).to_have_value("")
    assert "A secret" not in ada.evaluate("JSON.stringify(sessionStorage)")


def test_a_narrators_slip_is_shown_first_with_nothing_typed_lost(group):
    nora, _, _ = group
    go(nora, "Campaign", ".tabs")
    nora.get_by_text("Already have a sheet?").click()
    open_form(nora, "character")
    box(nora, "name").fill("Ser Oswin")
    type_lines(nora, "gear-0-name", "50 ft rope", "A letter")
    nora.locator("#specialties-fighting > summary").click()
    box(nora, "fighting.axes").fill("5")
    press(nora, "Put into play")
    broken = nora.locator("#broken")
    expect(broken).to_contain_text("This sheet breaks 1 rule")
    expect(broken).to_be_in_viewport()
    expect(box(nora, "gear-1-name")).to_have_value("A letter")

    box(nora, "fighting.axes").fill("6")
    press(nora, "Enter it anyway")
    expect(broken).to_contain_text("6")
    with nora.expect_navigation():
        press(nora, "Enter it anyway")
    expect(nora.locator("#notice")).to_contain_text("Ser Oswin is in play")
