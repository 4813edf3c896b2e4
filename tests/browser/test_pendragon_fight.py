"""Five knights against five Saxons. Two players tap once a round, on phones never reloaded."""

import re

from playwright.sync_api import expect

from tests.browser.devices import go, press, scrolls_sideways, settle, wait_until_live
from tests.browser.setup_steps import begin_campaign, owner, player
from tests.browser.sizes import small_text

MOST_ROUNDS = 20
ABOVE_THE_LOG = """part => {
  const {top} = part.getBoundingClientRect();
  return top >= 0 && top + 20 <= document.querySelector("#log").getBoundingClientRect().top;
}"""


def test_five_knights_fight_five_saxons_at_one_tap_a_player_a_round(new_server, devices):
    nora = owner(devices, new_server)
    invitation = begin_campaign(nora, "pendragon")
    home = re.match(r".*/c/[^/]+/", nora.url)[0]
    phones = {name: player(devices, invitation, name) for name in ("Ada", "Ben")}
    muster(nora, home, phones)
    start(nora, home)
    for phone in phones.values():
        go(phone, "Your turn")
        wait_until_live(phone)
    expect(nora.locator("#melees .facing")).to_have_count(5)

    taps = dict.fromkeys(phones, 0)
    for number in range(1, MOST_ROUNDS + 1):
        for name, phone in phones.items():
            expect(phone.locator("#round")).to_contain_text(re.compile(f"Round {number}|over"))
            if phone.locator("#whose-turn").count():
                tap_once(phone, has_fought=bool(taps[name]))
                taps[name] += 1
        nora.reload()
        if f"Round {number}" in nora.locator("#round").inner_text():
            press(nora, "Resolve the rest")
        if nora.locator("#decided").count():
            break
    for page in (nora, *phones.values()):
        expect(page.locator("#decided")).to_contain_text("Winner: The party.")
    assert all(taps.values())
    expect(nora.locator("#fallen .fighter", has_text="Saxon warrior")).to_have_count(5)


def muster(nora, home, players):
    nora.goto(home + "cast/")
    nora.locator("#new-from-template summary").click()
    form = nora.locator("#from-template")
    form.get_by_label("Based on").select_option("average-knight")
    form.get_by_label("Name").fill("Knight")
    form.get_by_label("How many").fill("5")
    press(nora, None, "#from-template")
    for number, name in enumerate(players, 1):
        nora.goto(home + "scene/")
        knight = nora.get_by_role("checkbox", name=f"Knight {number}").input_value()
        nora.goto(f"{home}knights/{knight}/narrator/")
        nora.get_by_label("Played by").select_option(label=name)
        press(nora, "Hand over")


def start(nora, home):
    nora.goto(home + "scene/")
    for number in (3, 4, 5):
        nora.get_by_role("checkbox", name=f"Knight {number}").check()
        nora.get_by_label(f"Side of Knight {number}").select_option("blue")
    nora.get_by_label("New foes from the catalog").select_option("saxon-warrior")
    nora.get_by_label("How many").first.fill("5")
    nora.get_by_label("Show the new foes’ numbers").check()
    press(nora, "Start the fight")


def tap_once(phone, has_fought):
    """With no scrolling: the foe, the odds, the button and the last result are all in sight."""
    expect(phone.locator("#own-foes")).to_contain_text("Saxon warrior")
    expect(phone.locator("#own-odds")).to_contain_text("to hit")
    for part in ("#own-foes", "#own-odds", "#one-tap", *["#just-now"] * has_fought):
        assert phone.locator(part).evaluate(ABOVE_THE_LOG), part
    assert (scrolls_sideways(phone), small_text(phone)) == (False, [])
    phone.locator("#one-tap").tap()
    settle(phone)
    expect(phone.locator("#notice .refusal")).to_have_count(0)
