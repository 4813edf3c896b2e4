"""Each tap counts once and is answered, however slow the line."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import add_latency, go, lose_next_answer, press, settle, wait_until_live
from tests.browser.setup_steps import begin_campaign, blank_draft, owner, step
from tests.browser.sheets import open_tab, post


def tap(page, button, times=1):
    """Without waiting for any answer."""
    button.evaluate("button => button.scrollIntoView({block: 'center'})")
    box = button.bounding_box()
    for _ in range(times):
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.wait_for_timeout(100)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def at(devices, demo, name, tab):
    page = devices.phone(demo.link(name))
    go(page, tab, ".tabs")
    wait_until_live(page)
    return page


@pytest.fixture
def noras_page(devices, demo):
    """Watches the log, and is never reloaded."""
    page = devices.laptop(demo.link("Nora"))
    wait_until_live(page)
    return page


def rolls_seen(nora, ada):
    """The tray's rolls since Nora's page opened. A note marks the end of them."""
    ada.locator(".peek").click()
    ada.get_by_label("Note", exact=True).fill("That is all")
    button(ada, "Post").press("Enter")
    expect(nora.locator("#events > li").first).to_contain_text("That is all")
    return nora.locator("#events .new.is-roll")


def test_six_quick_taps_on_a_rank_count_six(devices, demo):
    cleo = devices.phone(demo.link("Cleo"))
    go(cleo, "Maester Orwyn", "#characters")
    step(cleo, "Abilities")
    nora = devices.laptop(demo.link("Nora"))
    add_latency(cleo, 250)
    for name, times in (("Lower Knowledge", 3), ("Raise Knowledge", 3), ("Lower Healing", 2)):
        tap(cleo, button(cleo, name), times)
    # Leaving waits for the taps.
    step(cleo, "Concept")
    nora.goto(cleo.url.replace("concept", "abilities"))
    expect(nora.locator("#rank-knowledge .tally b")).to_have_text("5")
    expect(nora.locator("#rank-healing .tally b")).to_have_text("2")


def test_six_quick_taps_on_health_count_six_and_stop_at_the_end(devices, demo):
    ben, nora = at(devices, demo, "Ben", "Sheet"), devices.laptop(demo.link("Nora"))
    open_tab(ben, "Combat")
    nora.goto(ben.url)
    health = nora.locator(".stepper:has([aria-label='Lose 1 Health']) .tally")
    left, most = map(int, re.findall(r"\d+", health.inner_text()))
    add_latency(ben, 250)
    tap(ben, button(ben, "Lose 1 Health"), 6)
    expect(health.locator("b")).to_have_text(str(left - 6))
    settle(ben)
    tap(ben, button(ben, "Regain 1 Health"), most - left + 8)
    settle(ben)
    expect(health.locator("b")).to_have_text(str(most))
    expect(ben.locator("#notice")).to_be_empty()


def test_six_quick_taps_on_a_knights_skill_count_six(devices, new_server):
    nora = owner(devices, new_server)
    begin_campaign(nora, "pendragon")
    nora.goto(re.match(r".*/c/[^/]+/", nora.url)[0])
    blank_draft(nora, "Sir Elad")
    step(nora, "Skills")
    nora.locator("#weaker-skills summary").click()
    left = int(nora.locator("#points-left b").inner_text())
    add_latency(nora, 250)
    tap(nora, button(nora, "Raise Falconry"), 6)
    settle(nora)
    expect(nora.locator("#points-left b")).to_have_text(str(left - 6))


def test_the_same_roll_after_going_back_is_a_new_roll(devices, demo, noras_page):
    ada = devices.phone(demo.link("Ada"))
    # As from the browser's cache: the very same page both times.
    tray = ada.locator(".tabs").get_by_role("link", name="Dice").evaluate("link => link.href")
    cached = ada.request.get(tray)
    ada.route(tray, lambda route: route.fulfill(response=cached))
    go(ada, "Dice", ".tabs")
    press(ada, "3D", exact=True)
    go(ada, "Catalog", ".tabs")
    ada.go_back()
    press(ada, "3D", exact=True)
    expect(ada.locator("#result .die")).to_have_count(3)
    expect(rolls_seen(noras_page, ada)).to_have_count(2)


def test_a_retried_roll_shows_its_first_result(devices, demo, noras_page):
    ada = at(devices, demo, "Ada", "Dice")
    lose_next_answer(ada, "**/roll/")
    press(ada, "3D", exact=True)
    expect(ada.locator("#notice")).to_contain_text("did not answer")
    press(ada, "3D", exact=True)
    expect(ada.locator("#notice")).to_be_empty()
    shown = ada.locator("#result .event").get_attribute("data-event")
    expect(rolls_seen(noras_page, ada)).to_have_attribute("data-event", shown)


def test_waiting_taps_go_as_they_were_tapped_and_an_impatient_one_not_at_all(
    devices, demo, noras_page
):
    ada = at(devices, demo, "Ada", "Dice")
    add_latency(ada)
    ada.evaluate(
        """() => {
            const tap = (dice) => document.querySelector(`button[value="${dice}"]`).click();
            const label = document.querySelector("[name=label]");
            htmx.trigger(document.body, "refresh");
            label.value = "Climb";
            ["3D", "3D", "4D", "3D"].forEach(tap);
            label.value = "Swim";
        }"""
    )
    settle(ada)
    newest_first = [re.compile(rf"(?=.*Climb).*{dice}", re.DOTALL) for dice in ("3D", "4D", "3D")]
    expect(rolls_seen(noras_page, ada)).to_have_text(newest_first)


def test_a_waiting_tap_does_not_wipe_the_refusal_before_it(devices, demo):
    ada = at(devices, demo, "Ada", "Dice")
    ada.locator("#written").fill("nonsense")
    add_latency(ada)
    ada.evaluate("['.primary', '[value=\"3D\"]'].map(each => main.querySelector(each).click())")
    expect(ada.locator("#result .die")).to_have_count(3)
    expect(ada.locator("#notice .refusal")).to_be_visible()


def test_a_request_made_from_a_refusal_is_confirmed(devices, demo):
    cleo = devices.phone(demo.link("Cleo"))
    go(cleo, "Maester Orwyn", "#characters")
    step(cleo, "Specialties")
    add_latency(cleo)
    # A specialty may not pass its ability, and his Agility is 2.
    cleo.get_by_label("Find a specialty").fill("Dodge")
    tap(cleo, button(cleo, "Raise Dodge"), 3)
    settle(cleo)
    cleo.locator("#notice summary").click()
    cleo.locator("#notice [name=reason]").fill("He is very learned")
    press(cleo, "Ask", "#notice", exact=True)
    expect(cleo.locator("#notice")).to_have_text("Your request is sent to the Narrator.")


@pytest.mark.parametrize("is_dismissed", [False, True])
def test_a_check_asked_for_from_a_result_is_confirmed(devices, demo, is_dismissed):
    ben = devices.phone(demo.link("Ben"))
    ben.goto(ben.url.partition("/c/")[0])
    go(ben, "Pendragon", "#main")
    go(ben, "Sheet", ".tabs")
    ask = button(ben, "Ask for an experience check")
    for each in ben.locator("#personality .rollable:not(:has(.checked))").all()[is_dismissed::2]:
        each.press("Enter")
        settle(ben)
        if ask.count():
            break
    add_latency(ben)
    ask.click()
    if is_dismissed:
        ben.keyboard.press("Escape")
    expect(ben.locator("#notice")).to_have_text("Your request is sent to the Narrator.")
    expect(ben.locator("#result")).to_be_empty()


def test_quick_taps_on_a_units_rank_count_each(devices, demo):
    nora = devices.laptop(demo.link("Nora"))
    go(nora, "House Varrow", "#houses")
    go(nora, "Holdings", ".leaves")
    nora.locator("#power > summary").click()
    unit = nora.locator(".holding:has(.stepper [aria-label^=Raise]:not([aria-disabled]))").first
    unit.locator("summary").first.click()
    row = unit.locator(".stepper").first.element_handle()
    rank = int(row.query_selector(".tally").inner_text())
    add_latency(nora, 250)
    tap(nora, row.query_selector("[aria-label^=Raise]"), 2)
    settle(nora)
    assert int(row.query_selector(".tally").inner_text()) == rank + 2


def test_a_tap_shows_at_once_and_never_waits_behind_a_refresh(devices, demo, noras_page):
    ben = at(devices, demo, "Ben", "Sheet")
    noras_page.goto(ben.url)
    open_tab(noras_page, "Combat")
    health = ben.locator("#track-damage .tally b")
    left, held = int(health.text_content()), []
    # The slowest line of all: nothing gets through until the test lets it.
    ben.route("**/c/**", lambda route: held.append(route))
    with ben.expect_request(ben.url):
        press(noras_page, "Lose 1 Health", exact=True)

    roll = ben.locator('button[value="fighting.long-blades"]')
    with ben.expect_request(lambda request: request.method == "POST"):
        tap(ben, roll)
    expect(roll).to_have_attribute("aria-busy", "true")
    with ben.expect_request(ben.url):  # The refresh is only put off.
        held[-1].continue_()
    expect(ben.locator("#result .event")).to_be_visible()
    expect(ben.locator("[aria-busy]")).to_have_count(0)
    expect(health).to_have_text(str(left))
    held[-1].continue_()
    expect(health).to_have_text(str(left - 1))


def test_minus_during_a_refresh_goes_first_and_keeps_the_damage_it_had_not_seen(
    devices, demo, noras_page
):
    ben = at(devices, demo, "Ben", "Sheet")
    noras_page.goto(ben.url)
    for page in (ben, noras_page):
        open_tab(page, "Combat")
    health = ben.locator("#track-damage .tally b")
    left, held = int(health.text_content()), []
    ben.route(ben.url.partition("#")[0], lambda route: held.append(route))  # No refresh gets by.
    with ben.expect_request(lambda request: "hx-request" in request.headers):
        press(noras_page, "Lose 1 Health", exact=True)
    expect(health).to_have_text(str(left))
    tap(ben, button(ben, "Lose 1 Health"))
    expect(health).to_have_text(str(left - 2))


def test_an_action_that_is_answered_with_the_page_fetches_nothing_more(devices, demo, noras_page):
    ben, asked = at(devices, demo, "Ben", "Sheet"), []
    open_tab(ben, "Combat")
    ben.on("request", lambda request: asked.append(request.method))
    add_latency(ben, 250)
    press(ben, "Lose 1 Health", exact=True)
    noras_page.get_by_label("Note", exact=True).fill("After the tap")
    press(noras_page, "Post", exact=True)
    expect(ben.locator("#events")).to_contain_text("After the tap")
    assert asked == ["POST"]


def test_a_banner_is_fetched_when_its_words_change_and_not_before(devices, demo, noras_page):
    home = noras_page.url
    post(noras_page, f"{home}screen/time/", span="scene")
    noras_page.goto(f"{home}scene/")
    press(noras_page, "Start a fight")
    ben, asked = at(devices, demo, "Ben", "Catalog"), []
    expect(ben.locator("#scene-banner")).to_contain_text("Roll initiative")
    ben.on("request", lambda request: asked.append(request.url))
    post(noras_page, f"{home}dice/roll/", written="7d4")
    expect(ben.locator("#events")).to_contain_text("7d4")
    press(noras_page, "Roll all remaining initiatives")
    expect(ben.locator("#scene-banner")).not_to_contain_text("Roll initiative")
    assert asked == [ben.url]
