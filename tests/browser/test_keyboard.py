"""Building and rolling with no pointer, a screen reader, and the console open."""

from playwright.sync_api import expect

from tests.browser.devices import settle, wait_until_live

MOST_TABS = 120


def tab_to(page, control):
    for _ in range(MOST_TABS):
        if control.evaluate("control => control === document.activeElement"):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {control}")


def follow(page, link):
    tab_to(page, link)
    with page.expect_navigation():
        page.keyboard.press("Enter")


def listen(page):
    """What scripts log. The browser's own line about a response's status comes from no script."""
    said = []
    page.on("console", lambda message: message.args and said.append(message.text))
    return said


def test_a_draft_is_built_by_keyboard_and_a_refusal_is_no_error(devices, demo):
    cleo = devices.laptop(demo.link("Cleo"))
    console = listen(cleo)
    follow(cleo, cleo.locator("#characters a", has_text="Maester Orwyn"))
    follow(cleo, cleo.locator("#steps a", has_text="Abilities"))
    more = cleo.get_by_label("Raise Agility")
    tab_to(cleo, more)
    for rank in ("3", "4", "5"):
        cleo.keyboard.press("Enter")
        expect(cleo.locator("#rank-agility .tally b")).to_have_text(rank)

    # The old stop at rank 5.
    cleo.keyboard.press("Enter")
    expect(cleo.get_by_role("alert")).to_contain_text("Agility")
    cleo.keyboard.press("Escape")
    expect(cleo.locator("#notice")).to_be_empty()
    expect(more).to_be_focused()
    assert console == []


def test_the_roll_panel_holds_the_focus_and_the_roll_is_announced(devices, demo):
    ben, ada = devices.laptop(demo.link("Ben")), devices.phone(demo.link("Ada"))
    console = listen(ben)
    follow(ben, ben.locator(".tabs a", has_text="Sheet"))
    wait_until_live(ben)
    opener = ben.get_by_label("Prepare a roll of Agility")
    tab_to(ben, opener)
    ben.keyboard.press("Enter")
    expect(ben.locator("#panel-title")).to_be_focused()
    for key in ["Shift+Tab"] * 3 + ["Tab"] * 25:
        ben.keyboard.press(key)
        assert ben.locator(":is(#page, #log) :focus").count() == 0
    ben.keyboard.press("Escape")
    expect(opener).to_be_focused()

    ben.keyboard.press("Enter")
    tab_to(ben, ben.locator("#roll"))
    ben.keyboard.press("Enter")
    settle(ben)
    expect(ben.locator("#result")).to_contain_text("Agility")
    expect(opener).to_be_focused()
    for page in (ben, ada):
        expect(page.locator("#announcer[aria-live]")).to_contain_text("Agility")
    assert console == []
