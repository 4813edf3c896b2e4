"""A Narrator and a player on a phone fight a battle and ride a joust. Neither ever reloads."""

import re
from collections import Counter

from playwright.sync_api import expect

from tests.browser.devices import go, press, scrolls_sideways, settle, wait_until_live
from tests.browser.sizes import small_text

MOST_STEPS = 150
SEEN = "#battle-turn [name=seen]"  # It changes with each order and each step.


def fits(page):
    assert not scrolls_sideways(page)
    assert small_text(page) == []


def tap(page, selector):
    page.locator(selector).first.click()
    settle(page)


def open_month(nora):
    go(nora, "Campaign", "nav.tabs")
    go(nora, "House Fortunes", "main")


def finish_the_demos_battle(nora):
    go(nora, "Go to the battle")
    tap(nora, "#end-battle summary")
    nora.get_by_label("Who won?").select_option("neither")
    press(nora, "End the battle and roll for survivors")
    press(nora, "Record the result")
    expect(nora.locator("#battle-banner")).to_have_count(0)


def make_up_to_four(nora, host, training, kind):
    if lacking := 4 - host.locator("details[name=unit]").count():
        host.get_by_text("Add units by type").click()
        host.get_by_label("Training").select_option(label=training)
        host.get_by_role("combobox", name="Type", exact=True).select_option(label=kind)
        host.get_by_label("How many").fill(str(lacking))
        host.get_by_role("button", name="Add", exact=True).first.click()
    expect(host.locator("details[name=unit]")).to_have_count(4)


def clear_the_field(nora):
    """Each map is different, and the seeded dice alone must decide this battle."""
    setup = nora.url
    go(nora, "Paint the field")
    nora.get_by_text("Start from a domain").click()
    nora.get_by_role("combobox", name="Land").select_option(label="Empty field")
    press(nora, "Draw a new map")
    nora.goto(setup)


def give_an_order(page):
    """A unit, an order, and a target or the button: three taps. It attacks if it can."""
    fit = page.locator("#own-units a", has_text="Health")
    fresh = fit.filter(has_not_text="Has acted")
    units = fresh if fresh.count() else fit
    if not units.count():
        press(page, "Pass", "#battle-turn")
        return
    units.first.click()
    settle(page)
    wanted = (page.locator(f"#order-{each}") for each in ("attack", "charge", "defend"))
    next(each for each in wanted if each.count()).click()
    expect(page.locator("#obeys")).to_contain_text("%")
    tap(page, "#ways button:not([aria-disabled])")
    expect(page.locator("#chosen-unit")).to_have_count(0)


def fight(nora, ben):
    """Until a side is beaten. It returns how many orders each gave."""
    orders = Counter({nora: 0, ben: 0})
    while not nora.locator("#battle-over").count():
        assert orders.total() < MOST_STEPS
        seen = nora.locator(SEEN).first.input_value()
        acting = ben if "Turn: Ser Tomas" in nora.locator("#battle-turn").inner_text() else nora
        expect(acting.locator(SEEN).first).to_have_value(seen)
        if acting.locator("#pass-orders").count():
            give_an_order(acting)
            orders[acting] += 1
        else:
            tap(nora, "#next-step button")
        expect(nora.locator(f'{SEEN}[value="{seen}"]')).to_have_count(0)
    return orders


def test_a_war_of_four_units_a_side_is_fought_to_its_survivors(demo, devices):
    nora, ben = devices.laptop(demo.link("Nora")), devices.phone(demo.link("Ben"))
    wait_until_live(ben)
    finish_the_demos_battle(nora)
    open_month(nora)
    nora.get_by_text("Wage war", exact=True).click()
    nora.get_by_label("Against").select_option(label="House Tarn")
    press(nora, "the war", "#undertake-war")
    press(nora, "Set up a battle")
    ours, theirs = nora.locator("#hosts > section").all()
    make_up_to_four(nora, ours, "Elite", "Cavalry")
    make_up_to_four(nora, theirs, "Green", "Peasant Levies")
    fits(nora)
    clear_the_field(nora)
    expect(ben.locator("#battle-banner")).to_have_count(0)
    press(nora, "Begin the battle")

    before = nora.locator(SEEN).first.input_value()
    go(ben, "Roll initiative")
    press(ben, "Roll initiative")
    expect(nora.locator(f'{SEEN}[value="{before}"]')).to_have_count(0)
    expect(ben.locator("#battlefield .counter")).to_have_count(8)
    wait_until_live(ben)
    assert min(fight(nora, ben).values()) >= 3
    expect(ben.locator("#battle-turn")).to_contain_text("The Narrator will end the battle")
    fits(ben)

    tap(nora, "#battle-over button")
    for page in (nora, ben):
        expect(page.locator("#battle-verdict")).to_contain_text("Victory for House Varrow")
        expect(page.locator("#survivors .veteran")).to_have_count(8)
    expect(nora.locator("#to-be-written")).to_contain_text(re.compile(r"Tomas.*Glory", re.DOTALL))
    fits(nora)
    press(nora, "Record the result")
    expect(ben.locator("#written")).to_contain_text("Ser Tomas Varrow is awarded 2 Glory")
    expect(ben.locator("#written")).to_contain_text("Influence")
    fits(ben)


def ride_a_bout(ben):
    """One tap a pass, and one more to take each hurt."""
    for _ in range(MOST_STEPS):
        if ben.locator(".verdict.final").count():
            return
        choices = ("[name=stance]", "[name=answer]", "button:text('Keep the roll')")
        tap(ben, next(each for each in choices if ben.locator(each).count()))
    raise AssertionError("The bout does not end.")


def test_a_joust_of_eight_knights_is_ridden_to_its_champion(demo, devices):
    nora, ben = devices.laptop(demo.link("Nora")), devices.phone(demo.link("Ben"))
    go(nora, "Narrator", "nav.tabs")
    go(nora, "Tourneys", "main")
    nora.get_by_text("Hold a tourney").click()
    nora.get_by_label("Name (optional)").fill("The Snow Tourney")
    press(nora, "Prepare the tourney")
    press(nora, "Announce it")
    ben.goto(nora.url)
    wait_until_live(ben)
    press(ben, "Enter Ser Tomas Varrow in Joust")
    go(nora, "Joust", "main")
    nora.get_by_label("Fill the field to").fill("8")
    press(nora, "Add knights")
    expect(nora.locator("#field li")).to_have_count(8)
    press(nora, "Draw the bracket")
    go(ben, "Joust", "main")
    fits(ben)

    ridden = 0
    for _ in ("quarter-final", "semi-final", "final"):
        if nora.locator("#ride-together").count():
            press(nora, "between your knights")
        expect(ben.locator("#bracket")).to_have_text(nora.locator("#bracket").text_content())
        if ben.locator("#bouts-now .primary").count():
            go(ben, "Choose a stance", "#bouts-now")
            expect(ben.locator("[name=stance]").first).to_contain_text(re.compile(r"Unhorse \S+%"))
            fits(ben)
            ride_a_bout(ben)
            fits(ben)
            ridden += 1
            go(ben, "Back to the bracket")
            expect(nora.locator("#bracket")).to_have_text(ben.locator("#bracket").text_content())
    assert ridden
    champion = nora.locator("#champion .name").inner_text()
    expect(ben.locator("#champion")).to_contain_text(champion)
    expect(ben.locator("#latest")).to_contain_text(champion)
    fits(ben)
