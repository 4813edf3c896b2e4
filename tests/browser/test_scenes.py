"""A fight on two devices. The phone is never reloaded."""

import re
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import serving
from tests.browser.devices import add_latency, go, press, scrolls_sideways, wait_until_live
from tests.browser.sheets import open_tab
from tests.browser.sizes import PHONE, is_on_first_screen, small_text

FOE = "Tarn sellsword 1"
A_MINUTE_LATER = """() => {
  const now = performance.now.bind(performance);
  performance.now = () => now() + 60_000;
}"""


@pytest.fixture
def own_demo(data_folders):
    """With its fight as the demo leaves it."""
    with serving(data_folders.demo(), "--demo") as server:
        yield server


def start_form(devices, demo):
    nora, ben = devices.laptop(demo.link("Nora")), devices.phone(demo.link("Ben"))
    nora.goto(f"{nora.url}scene/")
    if nora.locator("#end-scene").count():
        press(nora, "End the scene")
    return nora, ben


def start(nora, ben):
    with nora.expect_navigation():
        nora.get_by_role("button", name="Start a fight").click()
    go(ben, "Roll initiative")
    for page in (nora, ben):
        wait_until_live(page)


def begin_fight(devices, demo):
    """The party, against one hidden foe."""
    nora, ben = start_form(devices, demo)
    nora.get_by_role("checkbox", name=FOE).check()
    start(nora, ben)
    return nora, ben


def row_of(page, name):
    return page.locator("#order li", has_text=name)


def side_of(page, name):
    return page.locator(".side", has=page.locator(".fighter", has_text=name)).locator("h2")


def foe_button(page, name):
    return page.locator("#sides").get_by_role("button", name=name)


def test_on_her_turn_a_player_sees_foes_attack_and_end_turn_and_taps_a_foe(devices, own_demo):
    cleo, nora = devices.phone(own_demo.link("Cleo")), devices.laptop(own_demo.link("Nora"))
    cleo.set_viewport_size(PHONE)
    go(cleo, "Sheet", ".tabs")
    cleo.evaluate("scrollTo(0, 200)")
    expect(cleo.locator("#masthead")).not_to_be_in_viewport()
    expect(cleo.locator("#banners #scene-banner")).to_be_in_viewport(ratio=1)
    go(cleo, "Your turn")
    nora.goto(cleo.url)
    for page in (cleo, nora):
        wait_until_live(page)
        expect(page.locator("button.fighter")).to_have_count(3)
        needed = page.locator("button.fighter, #blows button, #end-turn button").all()
        assert all(map(is_on_first_screen, needed))
        assert (small_text(page), scrolls_sideways(page)) == ([], False)

    odds = cleo.locator("#blows .chance").first
    against_the_knight = odds.inner_text()
    press(cleo, "Hill raider 2", "#sides")
    expect(odds).not_to_have_text(against_the_knight)
    expect(foe_button(nora, "Hill raider 2")).to_have_attribute("aria-pressed", "true")
    press(nora, "Aim", "#options")
    expect(cleo.locator("#turn-state")).to_have_text("1 action left")
    expect(foe_button(cleo, "Hill raider 2")).to_have_attribute("aria-pressed", "true")

    # The attack is tapped before the new target has been answered.
    add_latency(cleo, 400)
    foe_button(cleo, "Hill raider 1").click()
    cleo.locator("#blows [name=test]").first.click()
    expect(nora.locator("#events")).to_contain_text(re.compile("(hits|misses) Hill raider 1"))

    expect(cleo.locator(".result")).to_be_visible()
    end_turn = cleo.get_by_role("button", name="End turn")
    end_turn.click()  # Playwright refuses a button that the result covers.
    expect(nora.locator("#whose-turn")).to_contain_text("Hill raider 1")
    expect(cleo.locator(".result")).to_have_count(0)


def test_three_sides_are_set_and_changed_while_a_phone_watches(devices, demo):
    nora, ben = start_form(devices, demo)
    other = "Tarn sellsword 2"
    for name in (FOE, other):
        nora.get_by_role("checkbox", name=name).check()
    nora.get_by_label(f"Side of {other}").select_option("green")
    nora.get_by_text("Name the scene and the sides").click()
    nora.get_by_label("Name of the green side").fill("Turncoats")
    expect(nora.get_by_label(f"Side of {other}").locator("option:checked")).to_have_text(
        "Turncoats"
    )
    expect(nora.get_by_label(f"Side of {FOE}").locator("option:checked")).to_have_text("Opponents")
    start(nora, ben)
    expect(side_of(nora, other)).to_contain_text("Turncoats")
    expect(side_of(ben, other)).to_have_text("Opponents")

    nora.get_by_text("Change the sides").click()
    turncoats = nora.locator("#set-sides").get_by_role("group", name="Turncoats")
    turncoats.get_by_label("Show this side").check()
    turncoats.get_by_label("Colour").select_option("purple")
    turncoats.get_by_role("button", name="Save").click()
    expect(ben.locator(".side-purple h2")).to_have_text("Turncoats")
    expect(ben.locator("#scene .side")).to_have_count(3)

    nora.get_by_label(f"Side of {other}").select_option(label="The party")
    expect(side_of(ben, other)).to_contain_text("The party")
    expect(foe_button(ben, other)).to_have_count(0)
    nora.locator("#events .event", has_text="changes sides").locator(".permalink").click()
    nora.get_by_label("Reason").fill("He only pretended")
    nora.get_by_role("button", name="Undo", exact=True).click()
    expect(side_of(ben, other)).to_have_text("Turncoats")


def test_initiative_shows_on_every_page_and_is_not_rolled_twice(devices, demo):
    nora, ben = begin_fight(devices, demo)
    add_latency(ben, 400)
    knight = ben.locator("#acting h2").inner_text().strip()
    go(nora, knight, "#order")
    wait_until_live(nora)
    address = nora.locator("#tests").get_attribute("action")

    press(ben, "Roll initiative")
    for page in (ben, nora):
        expect(row_of(page, knight)).to_contain_text("Initiative")
        expect(page.locator("#initiative")).to_have_count(0)
    rolled = row_of(ben, knight).inner_text()

    # As if the Narrator's tap had already been on its way.
    token = nora.locator("#tests [name=csrfmiddlewaretoken]").input_value()
    again = nora.evaluate(
        """([address, token]) => fetch(address, {
            method: "POST",
            body: new URLSearchParams({csrfmiddlewaretoken: token, test: "deed:combat-initiative"}),
        }).then(answer => answer.text())""",
        [address, token],
    )
    assert "has rolled initiative already" in again

    go(nora, FOE, "#order")
    press(nora, "Roll initiative")
    expect(row_of(ben, FOE)).not_to_contain_text("Not rolled")
    assert row_of(ben, knight).inner_text() == rolled

    # His card of the initiative goes when his turn comes.
    expect(ben.locator(".result")).to_be_visible()
    ben.evaluate(A_MINUTE_LATER)
    press(nora, "Roll all remaining")
    while knight not in nora.locator("#whose-turn").inner_text():
        press(nora, re.compile("End .*turn"))
    expect(ben.locator("#whose-turn")).to_contain_text("Your turn")
    expect(ben.locator(".result")).to_have_count(0)


def test_a_hidden_foes_blow_leaves_the_phone_when_it_is_undone(devices, demo):
    nora, ben = begin_fight(devices, demo)
    add_latency(ben, 400)
    knight = ben.locator("#acting h2").inner_text().strip()
    press(nora, "Roll all remaining")
    go(nora, FOE, "#order")
    press(nora, knight, "#sides")
    press(nora, "Options for", "#blows")
    nora.get_by_text("Assistance and modifiers").click()
    nora.get_by_label("Modifier", exact=True).fill("30")
    expect(nora.locator("#roll")).to_contain_text("+30")
    press(nora, "Roll", "#verdict-of-odds")
    expect(ben.locator("#remarks")).to_contain_text(f"{knight} takes")
    cancel = nora.get_by_role("button", name="Cancel the damage")
    expect(nora.get_by_text("Choose for the player")).to_be_visible()
    expect(cancel).to_be_hidden()

    nora.goto(urljoin(nora.url, nora.locator("#result .permalink").get_attribute("href")))
    nora.get_by_label("Reason").fill("The wrong target")
    nora.get_by_role("button", name="Undo", exact=True).click()
    expect(ben.locator("#remarks form")).to_have_count(0)


def test_a_new_day_asks_before_it_ends_a_fight(devices, demo):
    nora, ben = begin_fight(devices, demo)
    nora.locator(".tabs a[href$='/screen/']").click()
    with nora.expect_event("dialog") as asked:
        nora.get_by_role("button", name="Next day").click()
    assert "The fight is still running" in asked.value.message
    expect(ben.locator("#no-scene")).to_be_visible()


def test_recovery_opens_at_rest_and_a_healers_player_can_roll_it(devices, demo):
    ben, ada = devices.phone(demo.link("Ben")), devices.phone(demo.link("Ada"))
    for page in (ben, ada):
        go(page, "Sheet")
        open_tab(page, "Combat")
    knight = ben.locator("h1").inner_text()
    press(ben, "Injuries: one more")
    press(ben, "Recover from injuries")
    expect(ben.locator("#activity option:checked")).to_have_text("At rest (6)")

    press(ada, "Heal someone")
    press(ada, knight, "#patients")
    expect(ada.locator("#panel-title")).to_contain_text("tended by")
    ada.get_by_label("Patient’s activity").select_option("9")
    expect(ada.locator("#verdict-of-odds")).to_contain_text("to reach 9")
