"""A fight on two devices. The phone is never reloaded."""

from urllib.parse import urljoin

from playwright.sync_api import expect

from tests.browser.devices import add_latency, go, press, settle, wait_until_live
from tests.browser.sheets import open_tab

FOE = "Tarn sellsword 1"


def begin_fight(devices, demo):
    """The party, against one hidden foe."""
    nora, ben = devices.laptop(demo.link("Nora")), devices.phone(demo.link("Ben"))
    nora.goto(f"{nora.url}scene/")
    if nora.locator("#end-scene").count():
        press(nora, "End the scene")
    nora.get_by_label(FOE).check()
    with nora.expect_navigation():
        nora.get_by_role("button", name="Begin a fight").click()
    go(ben, "Go to it")
    for page in (nora, ben):
        wait_until_live(page)
    return nora, ben


def row_of(page, name):
    return page.locator("#order .fighter", has_text=name)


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
    expect(row_of(ben, FOE)).not_to_contain_text("Yet to roll")
    assert row_of(ben, knight).inner_text() == rolled


def test_a_hidden_foes_blow_leaves_the_phone_when_it_is_struck_out(devices, demo):
    nora, ben = begin_fight(devices, demo)
    add_latency(ben, 400)
    knight = ben.locator("#acting h2").inner_text().strip()
    press(nora, "Roll for the rest")
    go(nora, FOE, "#order")
    nora.get_by_label("Target").select_option(label=knight)
    settle(nora)
    press(nora, "Prepare a roll of", "#blows")
    nora.get_by_text("Assistance and modifiers").click()
    nora.get_by_label("Modifier", exact=True).fill("30")
    expect(nora.locator("#roll")).to_contain_text("+30")
    press(nora, "Roll", "#verdict-of-odds")
    expect(ben.locator("#remarks")).to_contain_text(f"damage for {knight}")

    nora.goto(urljoin(nora.url, nora.locator("#result .permalink").get_attribute("href")))
    nora.get_by_label("Reason").fill("The wrong target")
    nora.get_by_role("button", name="Undo", exact=True).click()
    expect(ben.locator("#remarks form")).to_have_count(0)


def test_a_new_day_asks_before_it_ends_a_fight(devices, demo):
    nora, ben = begin_fight(devices, demo)
    nora.locator(".tabs a[href$='/screen/']").click()
    with nora.expect_event("dialog") as asked:
        nora.get_by_role("button", name="A new day").click()
    assert "The fight is still under way" in asked.value.message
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
