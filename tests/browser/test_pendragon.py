"""A year of Pendragon: a knight and a lady are made on phones, approved, roll, and winter."""

import re

from playwright.sync_api import expect

from tests.browser.devices import go, press, scrolls_sideways, wait_until_live
from tests.browser.setup_steps import begin_campaign, blank_draft, owner, player, step
from tests.browser.sheets import open_tab
from tests.browser.sizes import screens

KNIGHT, LADY = "Sir Elad", "Lady Gwenda"
FEATURES = ("A white forelock", "A ready laugh", "A broken nose")
OPEN = "[data-repeat]:not([aria-disabled])"


def test_a_knight_and_a_lady_are_made_roll_and_pass_a_winter(new_server, devices):
    nora = owner(devices, new_server)
    invitation = begin_campaign(nora, "pendragon")
    ada, ben = (player(devices, invitation, name) for name in ("Ada", "Ben"))

    make(ada, KNIGHT, "Knight", best="sword")
    make(ben, LADY, "Lady", best="chirurgery")
    approve(nora, KNIGHT, ada)
    approve(nora, LADY, ben)
    expect(ada.locator("#household")).to_contain_text("Charger")
    expect(ben.locator("#household")).to_contain_text("No squires, horses or gear")
    open_tab(ada, "Combat")
    roll(ada, "Sword", nora)
    stay_up(ada)
    open_tab(ben, "Skills")
    roll(ben, "Chirurgery", nora)

    go(nora, "Narrator", ".tabs")
    year = int(re.search(r"\d+", nora.locator("#date").inner_text())[0])
    ada.evaluate("location.hash = 'wounds'")
    ada.evaluate("scrollTo(0, 0)")
    press(nora, "Start the Winter Phase")
    # The page that follows the table does not go back to the last place jumped to.
    banner = ada.get_by_role("link", name="Winter Phase")
    expect(banner).to_be_visible()
    expect(ada.locator(".htmx-settling")).to_have_count(0)
    expect(banner).to_be_in_viewport()
    pass_the_winter(ada, KNIGHT)
    pass_the_winter(ben, LADY)
    expect(nora.locator("#wintering .tag")).to_have_text(["Done", "Done"])
    press(nora, "Start the next year")
    expect(nora.locator("#date")).to_contain_text(str(year + 1))
    expect(ben.locator("#no-winter")).to_be_visible()


def make(page, name, role, best):
    blank_draft(page, name)
    press(page, role, "#role")

    step(page, "Traits")
    press(page, "Energetic", "#chosen")
    press(page, "Roll the traits")
    # The group's own example: a British Christian of Logres.
    expect(page.locator("#pair-energetic b")).to_have_text(["20", "0"])
    for rivals in page.locator("[id^=rivals-]").all():
        press(page, None, f"#{rivals.get_attribute('id')}")
    assert not scrolls_sideways(page)

    step(page, "Attributes")
    press(page, "Roll the attributes")
    # Under the total, the points left become Glory. Over it, they must be given up.
    if "so remove" in page.locator("#step").inner_text():
        spend(page, "Lower")
        expect(page.locator("#attribute-total b")).to_have_text("63")

    step(page, "Skills")
    pick(page, "best", best)
    pick(page, "competent", "falconry", "gaming", "heraldry")
    pick(page, "raises", "falconry", "gaming", "heraldry", "swimming")
    page.locator("#weaker-skills summary").click()
    spend(page, "Raise")

    step(page, "Passions")
    press(page, "Roll 4d6+1")
    spend(page, "Raise")

    step(page, "Features")
    for words in FEATURES:
        if page.locator("#describe").count():
            page.get_by_label("A distinctive feature").fill(words)
            press(page, "Add", "#describe")

    step(page, "Glory")
    press(page, "Roll 6d6+150")
    step(page, "Review")
    expect(page.locator("#finish")).to_contain_text("No rule is broken")
    press(page, "Send for approval")


def spend(page, verb):
    """All the step's points, on whatever has room."""
    left = page.locator("#points-left b")
    for points in reversed(range(int(left.inner_text()))):
        page.locator(f"{OPEN}[aria-label^={verb}]").first.press("Enter")
        expect(left).to_have_text(str(points))


def pick(page, pool, *skills):
    for skill in skills:
        page.locator(f"#pick-{pool} select").select_option(f"skill:{skill}=1")
        press(page, "Add", f"#pick-{pool}")


def approve(nora, name, page):
    go(nora, "Requests", ".tabs")
    go(nora, f"Approve {name}", "#waiting")
    press(nora, "Approve")
    expect(page.locator("#traits")).to_be_visible()


def stay_up(page):
    """A blow of exactly the knight's Knockdown."""
    page.keyboard.press("Escape")
    knockdown = page.locator("#wounds .tally", has_text="Knockdown").locator("b").inner_text()
    page.locator("#take-blow summary").tap()
    page.get_by_label("Damage rolled").fill(knockdown)
    page.get_by_label("Shield stops").check()
    press(page, "Take the damage")
    press(page, "Riding: roll Horsemanship", "#result")
    expect(page.locator("#result .roll")).to_contain_text("Horsemanship 10")


def roll(page, skill, watcher):
    wait_until_live(watcher)
    press(page, f"Prepare a roll of {skill}")
    expect(page.locator("#chance")).to_have_text("75%")
    press(page, f"Roll {skill} 15", "#panel")
    expect(page.locator("#result")).to_contain_text(re.compile("Critical|Success|Failure|Fumble"))
    expect(watcher.locator("#events")).to_contain_text(f"{skill} 15")
    assert not scrolls_sideways(page)


def train_skills(page):
    press(page, "Roll 1d6+1 skill points")
    left, more = page.locator("#points-left"), page.get_by_role("button", name="Raise Dagger")
    points = int(left.inner_text())
    assert screens(page) <= 5
    for _ in range(points):
        more.tap()
    expect(left).to_have_text("0")
    expect(more).to_be_disabled()
    page.get_by_role("button", name="Lower Dagger").tap()
    expect(left).to_have_text("1")
    more.tap()
    press(page, "Save the training")
    expect(page.locator("#course .last-step")).to_contain_text(f"Dagger 5 → {5 + points}")


def pass_the_winter(page, name):
    go(page, "Winter", "#leaves")
    for each in ("experience", "aging", "economy", "stable", "family"):
        expect(page.locator(f"#next-{each}")).to_be_in_viewport(ratio=1)
        assert screens(page) <= 5
        press(page, None, f"#next-{each}")
        expect(page.locator("#course [id^=latest-]")).to_be_in_viewport()
    expect(page.locator("#result-aging")).to_contain_text("turns 22")
    if name == KNIGHT:
        train_skills(page)
    else:
        page.locator("#raise select").select_option("skill:gaming")
        press(page, "Raise", "#raise")
    expect(page.locator("#do-glory")).to_contain_text("Energetic 20")
    press(page, "Take", "#next-glory")
    # A point for each thousand Glory, of which the attribute dice may have left several.
    while page.locator("#do-bonus").count():
        page.locator("#do-bonus select").select_option("skill:gaming")
        press(page, "Raise", "#next-bonus")
    expect(page.locator("#wintered")).to_contain_text(f"{name} has finished the winter")
    assert not scrolls_sideways(page)
