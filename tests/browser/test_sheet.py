"""An evening's play on a phone: rolls with their boxes, harm, Destiny, rewards and growth."""

from playwright.sync_api import expect

from tests.browser.devices import go, press, scrolls_sideways, settle
from tests.browser.sheets import open_tab


def test_a_knight_fights_bleeds_and_grows(devices, demo):
    ben, nora = devices.phone(demo.link("Ben")), devices.laptop(demo.link("Nora"))
    go(ben, "Sheet", ".tabs")
    go(nora, "Narrator", ".tabs")
    press(nora, "Next day")

    reward_the_party(nora)
    attack_with_glory(ben)
    take_a_wound(ben)
    argue_and_burn_destiny(ben)
    grow(ben, nora)


def tick(page, label):
    page.locator("#panel").get_by_label(label).check()
    settle(page)


def reward_the_party(nora):
    award = nora.locator("#award")
    award.get_by_label("XP", exact=True).fill("60")
    award.get_by_label("Glory", exact=True).fill("1")
    award.get_by_label("Reason").fill("Holding the ford")
    press(nora, "Award to the whole party")


def attack_with_glory(ben):
    expect(ben.locator("#destiny")).to_contain_text("1 Glory")
    ben.locator("#roll-bar").get_by_label("Difficulty").select_option("21")
    open_tab(ben, "Combat")
    press(ben, "Prepare a roll of Longsword")
    # Fighting 5 and Long Blades 3, with the injury that he starts the evening with.
    expect(ben.locator("#roll")).to_have_text("Roll 5D+3B-1")
    promised, points = ben.locator("#box-glory .tag").inner_text().split(" with ")
    ben.get_by_label("Spend Glory").select_option(points)
    expect(ben.locator("#chance")).to_have_text(promised)
    tick(ben, "The target has no shield")
    expect(ben.locator("#working")).to_contain_text("+1 Long Blade Fighter I")
    assert not scrolls_sideways(ben)
    press(ben, "Roll 5D+4B")
    expect(ben.locator("#result .die")).to_have_count(9)
    expect(ben.locator("#destiny")).to_contain_text("0 Glory")
    press(ben, "Dismiss")


def take_a_wound(ben):
    ben.get_by_text("Take damage").click()
    ben.locator("#take-hit").get_by_label("Damage", exact=True).fill("20")
    ben.get_by_label("Take a wound instead").check()
    press(ben, "Take the damage", "#take-hit")
    expect(ben.locator("#track-wounds .tally b")).to_have_text("1")
    expect(ben.locator("#attacks")).to_contain_text("5D+3B-1D-1")


def argue_and_burn_destiny(ben):
    open_tab(ben, "Intrigue")
    # One kept die, less 1, cannot reach 21.
    press(ben, "Intimidate Influence 3")
    expect(ben.locator("#result")).to_contain_text("Critical failure")
    ben.locator("#result").get_by_text("Burn a Destiny Point (permanent)").click()
    press(ben, "Burn Destiny to succeed")
    # Will 3 for one degree, against Indifferent's 4.
    expect(ben.locator("#result")).to_contain_text("Marginal success")
    expect(ben.locator("#result")).to_contain_text("0 Influence")
    press(ben, "Dismiss")


def grow(ben, nora):
    go(ben, "Growth", "#leaves")
    press(ben, "+1 Destiny")
    go(ben, "Specialties", "#parts")
    press(ben, "Raise Long Blades to 4B for 10 XP")
    expect(ben.locator("#xp b")).to_have_text("0")
    go(ben, "Benefits", "#parts")
    press(ben, "Martial benefits")
    press(ben, "Long Blade Fighter II", "#can-take")
    expect(ben.locator("#reserved b")).to_have_text("1")

    go(nora, "Requests", ".tabs")
    go(nora, "Long Blade Fighter II", "#waiting")
    press(nora, "Approve")
    expect(ben.locator("#held")).to_contain_text("Long Blade Fighter II")
    go(ben, "Ledger", "#leaves")
    expect(ben.locator("#tab-content")).to_contain_text("Holding the ford")
