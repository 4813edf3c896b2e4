"""A group in the middle of a campaign moves in, bends a rule, and plays on with real dice."""

from playwright.sync_api import expect

from tests.browser.devices import go, press, scrolls_sideways
from tests.browser.setup_steps import add_house, begin_campaign, owner, player

OSWIN = {"fighting": 4, "athletics": 4, "will": 6, "destiny": 1, "arms-0-name": "Longsword"}
OSWIN["benefits-0-name"] = "Accurate"  # Without the Marksmanship that it requires.


def test_a_campaign_under_way_is_brought_in_and_played(new_server, devices):
    nora = owner(devices, new_server)
    ada = player(devices, begin_campaign(nora), "Ada")
    add_house(nora)
    bring_in_a_veteran(nora, ada)
    bend_the_rules(nora, ada)
    fight(nora, ada)
    undo_the_blow(nora, ada)
    intrigue(nora, ada)


def bring_in_a_veteran(nora, ada):
    go(nora, "Narrator", ".tabs")
    go(nora, "Settings", "#places")
    press(nora, "Allow real dice")
    go(nora, "Narrator", ".tabs")
    go(nora, "Cast", "#places")
    nora.locator("#cast-forms summary").first.click()
    nora.locator("#new-npc").get_by_label("Based on").select_option("template:bandit")
    press(nora, "Create NPC")
    expect(nora.locator("h1")).to_contain_text("Bandit")

    ada.locator('a[href*="bring-in"][href*="character"]').first.click()
    ada.locator('#entry [name="name"]').fill("Ser Oswin")
    for name, value in OSWIN.items():
        ada.locator(f'#entry [name="{name}"]').fill(str(value))
    press(ada, "Send for approval")
    go(nora, "Requests", ".tabs")
    go(nora, "Ser Oswin", "#waiting")
    press(nora, "Waive all and approve")


def prepare_to_persuade(ada):
    go(ada, "Sheet", ".tabs")
    ada.locator("#roll-bar").get_by_label("Difficulty").select_option("9")
    press(ada, "Prepare a roll of Persuasion")


def throw(page, faces):
    page.locator("#panel").get_by_label("Real dice").fill(faces)
    press(page, "Roll", "#verdict-of-odds")


def bend_the_rules(nora, ada):
    prepare_to_persuade(ada)
    expect(ada.locator("#chance")).to_contain_text("27.8%")  # 10 of 36 throws reach 9.
    press(ada, "Close", "#panel")

    go(nora, "Narrator", ".tabs")
    go(nora, "Settings", "#places")
    go(nora, "House rules", "#main")
    go(nora, "Benefit", "#add")
    nora.locator('#editor [name="name"]').fill("Honeyed Words")
    nora.get_by_label("Effects, row 1").select_option("Add to the result of a roll")
    nora.locator('[name="effects-0-times"]').fill("2")
    nora.locator('[name="effects-0-on0"]').select_option("persuasion")
    expect(nora.locator("#reading")).to_contain_text("On Persuasion, +2 to the result")
    press(nora, "Add to the catalog")
    expect(nora.locator("#rules")).to_contain_text("Honeyed Words")

    go(ada, "Growth", "#leaves")
    go(ada, "Benefits", "#parts")
    ada.get_by_label("Find a benefit").fill("honeyed")
    press(ada, "Honeyed Words", "#can-take")
    go(nora, "Requests", ".tabs")
    go(nora, "Honeyed Words", "#waiting")
    press(nora, "Approve")
    expect(ada.locator("#held")).to_contain_text("Honeyed Words")

    prepare_to_persuade(ada)
    expect(ada.locator("#chance")).to_contain_text("58.3%")  # 21 of 36 reach 7.
    throw(ada, "4 3")
    for words in ("Real dice", "+2 Honeyed Words", "Total 9", "Marginal success"):
        expect(ada.locator("#result")).to_contain_text(words)
    press(ada, "Dismiss")


def begin(nora, ada, scene):
    """Up to Ser Oswin's turn, whoever wins the initiative."""
    go(ada, "Campaign", ".tabs")
    go(nora, "Narrator", ".tabs")
    nora.locator("#scenes summary").first.click()
    nora.locator("#scene-start").get_by_role("checkbox", name="Bandit").check()
    press(nora, f"Start {scene}")
    go(ada, "Roll initiative")
    press(ada, "Roll initiative")
    throw(ada, "6 6")
    press(ada, "Dismiss")
    press(nora, "Roll all remaining")
    if "Bandit" in nora.locator("#order [aria-current]").inner_text():
        press(nora, "turn", "#end-turn")
    expect(ada.locator("#order [aria-current]")).to_contain_text("Ser Oswin")


def fight(nora, ada):
    begin(nora, ada, "a fight")
    press(ada, "Options for Longsword")
    expect(ada.locator("#panel")).to_contain_text("The difficulty is hidden")
    assert not scrolls_sideways(ada)
    # 12 against Defense 7 is two degrees of 5 damage. Soft leather stops 2, and Health is 6.
    throw(ada, "3 3 3 3")
    press(ada, "Dismiss")
    press(nora, "Take 8", "#remarks")
    expect(ada.locator("#remarks")).to_contain_text("Bandit is defeated by Ser Oswin")


def undo_the_blow(nora, ada):
    scene = nora.url
    nora.locator("#events .event", has_text="takes 8 damage").locator(".permalink").click()
    nora.get_by_label("Reason").fill("He might have taken an injury")
    press(nora, "Undo")
    expect(ada.locator("#remarks")).to_contain_text("Bandit still has to take the damage")
    expect(ada.locator("#sides")).not_to_contain_text("Defeated")

    nora.goto(scene)
    press(nora, "Take 8", "#remarks")
    press(ada, "Ransom", "#remarks")
    expect(nora.locator("#sides .out")).to_contain_text("Defeated. Bandit")
    press(nora, "End the scene")


def intrigue(nora, ada):
    begin(nora, ada, "an intrigue")
    press(ada, "Options for Convince")
    # 10 + 2 against Defense 5 is two degrees of Will 6. Indifference stops 4, and Composure is 6.
    throw(ada, "5 5")
    press(nora, "Take 8", "#remarks")
    expect(ada.locator("#sides .out")).to_contain_text("Won with Convince")
