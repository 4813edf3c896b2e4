"""From an empty database to a House Fortune: a Narrator on a laptop, two players on phones."""

import re

from playwright.sync_api import expect

from tests.browser.devices import go, press, wait_until_live
from tests.browser.setup_steps import add_house, begin_campaign, blank_draft, owner, player, step


def test_a_group_plays_its_first_evening(new_server, devices):
    nora = owner(devices, new_server)
    invitation = begin_campaign(nora)
    ada, ben = (player(devices, invitation, name) for name in ("Ada", "Ben"))
    expect(nora.locator("#main")).to_contain_text("Ben")
    add_house(nora)

    build_character(ada)
    correct_a_mistake(ada)
    outfit_and_submit(ada)
    send_back_then_approve(nora, ada, ben)
    roll_for_all_to_see(ada, ben)
    fight(nora, ada, ben)
    house_fortunes(nora, ben)
    undo_an_award_that_was_spent(nora, ada)


def raise_ranks(page, ranks):
    for name, times in ranks.items():
        for _ in range(times):
            press(page, f"Raise {name}", exact=True)


def build_character(ada):
    blank_draft(ada, "Brynn Quill")
    expect(ada.locator("#house [aria-pressed=true]")).to_contain_text("House Quill")

    step(ada, "Concept")
    press(ada, "Roll virtue")
    expect(ada.locator("#virtue")).to_contain_text("Rolled")
    for part, line in {"goal": "Revenge", "background": "Battle", "vice": "Wrathful"}.items():
        ada.locator(f"#choose-{part} summary").click()
        press(ada, line, f"#{part}")

    # 40 + 70 + 40 + 40 + 10 + 10 is an Adult's 210.
    step(ada, "Abilities")
    raise_ranks(ada, {"Status": 2})
    press(ada, "Raise Status")
    expect(ada.locator("#notice")).to_contain_text(
        "Status cannot be 5. The house's Influence limits Status to 4"
    )
    press(ada, "Dismiss")
    raise_ranks(ada, {"Fighting": 3, "Athletics": 2, "Endurance": 2, "Agility": 1, "Will": 1})
    expect(ada.locator("#ability-xp b")).to_have_text("0")

    step(ada, "Specialties")
    raise_ranks(ada, {"Axes": 3, "Stewardship": 2, "Strength": 3})
    expect(ada.locator("#specialty-xp b")).to_have_text("0")

    step(ada, "Benefits")
    press(ada, "Martial benefits")
    ada.locator("#not-yet summary").click()
    expect(ada.locator("#not-yet #offer-axe-fighter-iii")).to_contain_text(
        "Needs Fighting 6 (you have 5), Axes 4B (you have 3B) and Axe Fighter II"
    )
    press(ada, "Pin Axe Fighter III as a goal")
    expect(ada.locator("#goals")).to_contain_text("30 ability XP, 10 specialty XP and 3 Destiny")
    press(ada, "Take Axe Fighter I", exact=True)
    press(ada, "Fate benefits")
    press(ada, "Take Heir", exact=True)
    expect(ada.locator("#destiny b")).to_have_text("2")

    step(ada, "Drawbacks")
    ada.get_by_label("Flaw: An ability").select_option("Thievery")
    press(ada, "Take Flaw")
    expect(ada.locator("#taken")).to_contain_text("Required by age")


def correct_a_mistake(ada):
    step(ada, "Abilities")
    press(ada, "Lower Fighting")
    press(ada, "Lower Fighting")
    step(ada, "Review")
    expect(ada.locator("#finish")).to_contain_text("Axe Fighter I: Needs Fighting 4 (you have 3)")
    press(ada, "Send for approval")
    expect(ada.locator("#notice")).to_contain_text("is not ready")
    step(ada, "Abilities")
    raise_ranks(ada, {"Fighting": 2})


def outfit_and_submit(ada):
    step(ada, "Possessions")
    press(ada, "Roll coin")
    dragons = int(re.search(r"(\d+) gd", ada.locator("#rolled-coin").inner_text())[1])
    # Whatever the dice gave, half of it goes on arms and on tools at a price she names.
    ada.get_by_label("Find something to buy").fill("battleaxe")
    press(ada, "Buy Battleaxe")
    ada.get_by_label("Find something to buy").fill("expert")
    to_spend = dragons * 210 // 2
    for number in range(3):
        ada.get_by_label("List price of Craftsman's Tools (Expert)").fill(
            str(to_spend // 3 + 1 + number)
        )
        press(ada, "Buy Craftsman's Tools (Expert)")
    step(ada, "Review")
    expect(ada.locator("#finish")).to_contain_text("No rule is broken")
    press(ada, "Send for approval")
    expect(ada.locator("h1")).to_contain_text("Awaiting approval")


def send_back_then_approve(nora, ada, ben):
    expect(nora.locator(".tabs .count")).to_contain_text("1")
    go(nora, "Requests", ".tabs")
    go(nora, "Approve Brynn Quill")
    expect(nora.locator("#verdict")).to_contain_text("Heir needs the permission of the Narrator")
    nora.get_by_label("Note to the player").fill("Give her a vice.")
    press(nora, "Send back")

    expect(ada.locator("#remarks")).to_contain_text("Give her a vice.")
    step(ada, "Concept")
    ada.locator("#choose-vice summary").click()
    ada.get_by_label("Your own vice").fill("Cannot let an insult pass")
    press(ada, "Add", "#vice", exact=True)
    step(ada, "Review")
    press(ada, "Send for approval")

    go(ben, "Requests", ".tabs")
    go(ben, "Approve Brynn Quill", "#waiting")
    press(ben, "I agree")
    go(nora, "Approve Brynn Quill", "#waiting")
    expect(nora.locator("#party")).to_contain_text("Ben agrees")
    expect(nora.locator("#concept")).to_contain_text("Cannot let an insult pass")
    press(nora, "Approve")
    expect(ada.locator("h1")).to_have_text("Brynn Quill")


def roll_for_all_to_see(ada, ben):
    wait_until_live(ben)
    ben.evaluate("window.neverReloaded = true")
    expect(ada.get_by_role("button", name="Axes: 5D+3B")).to_be_visible()
    press(ada, "Axes Specialty 3B")
    expect(ada.locator("#result .die")).to_have_count(8)
    kept = [int(die.get_attribute("aria-label")) for die in ada.locator("#result .die.kept").all()]
    assert len(kept) == 5
    expect(ben.locator("#latest")).to_contain_text(
        f"Brynn Quill: Fighting (Axes): {sum(kept)} against"
    )
    assert ben.evaluate("window.neverReloaded")


def fight(nora, ada, ben):
    press(ada, "Dismiss")
    go(nora, "Narrator", ".tabs")
    go(nora, "Cast", "#places")
    nora.locator("#cast-forms summary").first.click()
    nora.locator("#cast-forms [name=source]").select_option("template:guard")
    press(nora, "Create NPC")
    expect(nora.locator("h1")).to_contain_text("Guard")
    go(nora, "Narrator", ".tabs")
    nora.locator("#scenes summary").first.click()
    nora.locator("#scene-start").get_by_role("checkbox", name="Guard").check()
    press(nora, "Start a fight")
    go(ada, "Roll initiative")
    go(ben, "Go to the fight")
    press(ada, "Roll initiative")
    press(ada, "Dismiss")
    press(nora, "Roll all remaining")
    if "Guard" in nora.locator("#order [aria-current]").inner_text():
        press(nora, "turn", "#end-turn")
    expect(ben.locator("#order [aria-current]")).to_contain_text("Brynn Quill")
    press(ada, "Battleaxe", "#blows")
    expect(ben.locator("#latest")).to_contain_text(re.compile("Brynn Quill (hits|misses) Guard"))
    press(ada, "Dismiss")
    press(nora, "End the scene")
    expect(ben.locator("#no-scene")).to_be_visible()


def house_fortunes(nora, ben):
    for page in (nora, ben):
        go(page, "Campaign", ".tabs")
        go(page, "House Quill", "#houses")
    go(nora, "Household", "#leaves")
    nora.locator(".place", has_text="Brynn").get_by_text("Edit Brynn Quill").click()
    press(nora, "Make Steward")
    go(nora, "Month", "#leaves")
    # Status 4, Stewardship 2B; Heir +1, Law 25 gives -2 and Population 35 gives +3.
    expect(nora.locator("#rolling")).to_contain_text("Brynn Quill")
    expect(nora.locator("#rolling .pool")).to_have_text("4D+2B+2")
    press(nora, "Roll House Fortunes")
    fortune = nora.locator("#fortune-rolled b").inner_text()
    change = 1 if fortune in ("Boon", "Blessing", "Growth") else -1
    nora.locator("#settle").get_by_label("Wealth").first.check()
    for size in nora.locator(f"#settle [type=radio][value='{change}']").all():
        size.check()
    nora.locator("#settle").get_by_label("What happens").fill("The wool fair")
    press(nora, "Apply the Fortune")
    expect(ben.locator("#resource-wealth .score")).to_have_text(str(20 + change))
    expect(nora.locator("#events li").first).to_contain_text(f"Wealth 20 → {20 + change}")


def undo_an_award_that_was_spent(nora, ada):
    go(nora, "Narrator", ".tabs")
    nora.locator("#award").get_by_label("XP", exact=True).fill("10")
    nora.locator("#award").get_by_label("Reason").fill("The guard")
    press(nora, "Award to the whole party")
    go(ada, "Sheet", ".tabs")
    go(ada, "Growth", "#leaves")
    go(ada, "Specialties", "#parts")
    press(ada, re.compile("Axes"))
    expect(ada.locator("#latest")).to_contain_text("raises Fighting (Axes) to 4B")

    nora.locator("#events .event", has_text="is awarded 10 XP").locator(".permalink").click()
    expect(nora.locator("#undo")).to_contain_text("raises Fighting (Axes) to 4B")
    nora.get_by_label("Reason").fill("It was for the next game")
    press(nora, "Undo all of these")
    expect(ada.locator("#events .undone")).to_have_count(2)
    go(ada, "Sheet", ".tabs")
    expect(ada.get_by_role("button", name="Axes: 5D+3B")).to_be_visible()
