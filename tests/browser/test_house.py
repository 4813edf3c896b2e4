"""A Narrator on a laptop and a player on a phone found a house, and play its first year."""

from playwright.sync_api import expect

from tests.browser.devices import go, press, scrolls_sideways, wait_until_live

GOOD = ("Boon", "Blessing", "Growth")


def test_a_house_is_founded_together_and_ruled_for_a_year(devices, demo):
    nora, ben = devices.laptop(demo.link("Nora")), devices.phone(demo.link("Ben"))
    rest_the_old_house(nora)
    roll_the_house(nora, ben)
    invest_and_approve(nora, ben)
    make_the_knight_steward(nora)
    go(ben, "Month", "#leaves")
    expect(ben.locator(".tabs [aria-current]")).to_have_text("Campaign")

    # Law 34 chosen, less 10 for the North. The dice of the founding went elsewhere.
    law = 24
    propose_a_maester(nora, ben)
    for month in range(1, 7):
        if month % 3:
            take_law(nora, law)
            law += 1
        else:
            expect(nora.locator("#must-roll")).to_contain_text("must roll this month")
            law += roll_and_settle(nora, ben if month == 3 else None)
        press(nora, "End the month")
        nora.wait_for_function("() => scrollY === 0")  # The new month opens at its top.
        if month == 1:
            undo_and_play_again(nora)
    # A Maester takes 1d6 months.
    expect(ben.locator("#rolling")).to_contain_text("+3 Maester")
    pass_six_quiet_months(nora)

    expect(ben.locator("#date h2")).to_have_text("Month 6, year 299")
    go(ben, "House", "#leaves")
    expect(ben.locator("#resource-law .score")).to_have_text(str(law))
    expect(ben.locator("#origins")).to_contain_text("They held the bridge")
    expect(ben.locator("#over-time polyline")).to_have_count(7)
    assert not scrolls_sideways(ben)


def unfold(page, summary, within="#main"):
    page.locator(within).locator("summary", has_text=summary).first.click()


def take_law(nora, now):
    expect(nora.locator("#point")).to_be_visible()
    if nora.locator("#point").get_attribute("open") is None:
        unfold(nora, "Add 1 to a resource")
    press(nora, f"+1 Law, now {now}")


def rest_the_old_house(nora):
    go(nora, "House Varrow", "#houses")
    go(nora, "Edit", "#details")
    press(nora, "Stop rolling")
    go(nora, "Campaign", ".tabs")


def roll_the_house(nora, ben):
    unfold(ben, "New house")
    ben.get_by_label("Name of the new house").fill("House Quill")
    press(ben, "Create the house")
    go(nora, "House Quill", "#houses")
    go(nora, "Resources", "#steps")
    wait_until_live(nora)
    press(ben, "The North", "#realms")
    go(ben, "Resources", "#steps")
    press(ben, "Roll all")
    expect(nora.locator("#start-wealth .die")).to_have_count(7)

    # What the year depends on is chosen over the dice.
    unfold(nora, "Choose instead", "#starts")
    for resource in ("Influence", "Lands", "Law", "Wealth"):
        nora.locator("#starts").get_by_label(resource, exact=True).fill("34")
    press(nora, "Choose these")
    expect(ben.locator("#score-lands b")).to_have_text("54")
    press(ben, "Power", "#extra-dice")
    for absent in ("Ada", "Cleo"):
        press(nora, "Defense", f"#extra-dice .card:has-text('{absent}')")

    go(ben, "History", "#steps")
    press(ben, "New", "#eras")
    press(ben, "1", "#how-many", exact=True)
    unfold(ben, "Choose instead", "#event-1")
    press(ben, "Victory", "#event-1")
    press(ben, "Roll the changes")
    ben.get_by_label("What happened, in your words", exact=True).fill("They held the bridge")
    press(ben, "Save", "#event-1")


def invest_and_approve(nora, ben):
    go(ben, "Holdings", "#steps")
    unfold(ben, "Lands", "#estate")
    unfold(ben, "Add a domain")
    press(ben, "Add Hills")
    go(ben, "Arms", "#steps")
    press(ben, "Key", "#arms", exact=True)
    press(ben, "Save these arms")
    go(ben, "Review", "#steps")
    press(ben, "Send for approval")
    go(nora, "Requests", ".tabs")
    go(nora, "House Quill", "#waiting")
    expect(nora.locator("#known-by")).to_contain_text("Azure, a key or")
    press(nora, "Approve")


def make_the_knight_steward(nora):
    go(nora, "Campaign", ".tabs")
    go(nora, "Ser Tomas", "#characters")
    go(nora, "Narrator", "#leaves")
    nora.locator("select[name=house]").select_option("House Quill")
    press(nora, "Move")
    go(nora, "House Quill", "#main")
    go(nora, "Household", "#leaves")
    unfold(nora, "Edit Ser Tomas")
    press(nora, "Make Steward")
    go(nora, "Month", "#leaves")


def propose_a_maester(nora, ben):
    go(ben, "Start a project")
    ben.locator("#wealth > summary").click()
    unfold(ben, "Add a holding in")
    press(ben, "Propose Maester")
    go(ben, "Month", "#leaves")
    expect(nora.locator("#house-action")).to_contain_text("Ben proposes")
    press(nora, "Approve", "#house-action")
    expect(ben.locator("#projects")).to_contain_text("Maester")
    expect(ben.locator("#rolling")).not_to_contain_text("Maester")


def undo_and_play_again(nora):
    press(nora, "Go back to", "#ending")
    expect(nora.locator("#date h2")).to_have_text("Month 6, year 298")
    expect(nora.locator("#projects")).to_have_count(0)
    go(nora, "Start a project")
    nora.locator("#wealth > summary").click()
    unfold(nora, "Add a holding in")
    press(nora, "Add Maester")
    go(nora, "Month", "#leaves")
    take_law(nora, 24)
    press(nora, "End the month")


def pass_six_quiet_months(nora):
    unfold(nora, "Skip months")
    nora.locator("#quiet").get_by_label("Months").fill("6")
    for policy in ("Gains go to", "Losses come from"):
        nora.get_by_label(policy).select_option("defense")
    press(nora, "Skip these months")


def roll_and_settle(nora, steward):
    """Returns what the Fortune did to Law."""
    if steward:
        press(nora, "Ask Ben to roll")
    press(steward or nora, "Roll House Fortunes")
    change = 1 if nora.locator("#fortune-rolled b").inner_text() in GOOD else -1
    nora.locator("#settle").get_by_label("Law").first.check()
    for size in nora.locator(f"#settle [type=radio][value='{change}']").all():
        size.check()
    press(nora, "Apply the Fortune")
    return change
