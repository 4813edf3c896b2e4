"""One game session in a new campaign. Ada and Ben play on phones, and Cleo misses it."""

import re

from playwright.sync_api import expect

from tests.browser.devices import add_latency, go, press, scrolls_sideways, wait_until_live
from tests.browser.setup_steps import begin_campaign, owner, player
from tests.browser.sizes import is_on_first_screen

SECRET = "The ferryman was paid to look away."
CHARACTERS = {"Ada": "Brynn", "Ben": "Osric", "Cleo": "Wylla"}


def test_a_session_is_prepared_played_and_read_by_the_player_who_missed_it(new_server, devices):
    nora = owner(devices, new_server)
    invitation = begin_campaign(nora)
    ada, ben, cleo = (arrive(devices, invitation, name, nora) for name in CHARACTERS)
    home = cleo.url
    cleo.goto("about:blank")
    add_latency(ada, 150)

    write_a_page_with_a_secret(nora)
    prepare_a_fight(nora)
    go(ben, "Journal", ".tabs")
    expect(ben.locator("#main")).to_contain_text("Brynn")
    expect(ben.locator("body")).not_to_contain_text(re.compile("Rush Ford|Dagget|Trouble"))

    go(nora, "Narrator", ".tabs")
    press(nora, "Start session")
    press(nora, "Start Trouble at the ford")
    fight(nora, ada)
    reveal_the_secret_to_ada(nora, ada, ben)
    end_the_session(nora)

    cleo.goto(home)
    catch_up(cleo)


def arrive(devices, invitation, name, nora):
    page = player(devices, invitation, name)
    go(page, "Quick character")
    page.get_by_label("Name", exact=True).fill(CHARACTERS[name])
    page.locator("#pick-archetype-hunter").tap()
    press(page, "Create character")
    press(page, "Send for approval")
    go(nora, "Requests", ".tabs")
    go(nora, f"Approve {CHARACTERS[name]}")
    press(nora, "Approve")
    go(page, "Campaign", ".tabs")
    return page


def write_a_page_with_a_secret(nora):
    go(nora, "Narrator", ".tabs")
    go(nora, "Cast", "#places")
    nora.locator("#new-npc summary").click()
    nora.locator("#new-npc [name=name]").fill("Dagget")
    nora.locator("#new-npc [name=source]").select_option("template:bandit")
    press(nora, "Create NPC")

    go(nora, "Journal", ".tabs")
    go(nora, "New page")
    nora.get_by_label("Name", exact=True).fill("Rush Ford")
    nora.get_by_role("radio", name="Place").check()
    press(nora, "Create page")
    go(nora, "Write on this page")
    nora.locator("#edit-text [name=text]").fill(
        "The only crossing. [[Dagget]] takes a **toll** here."
    )
    press(nora, "Save", exact=True)
    nora.get_by_text("Add a secret").click()
    nora.locator(".add-part [name=text]").fill(SECRET)
    press(nora, "Save secret")


def prepare_a_fight(nora):
    go(nora, "Narrator", ".tabs")
    go(nora, "Prepare a scene")
    nora.get_by_label("Scene name").fill("Trouble at the ford")
    nora.get_by_role("radio", name="Fight").check()
    nora.get_by_role("checkbox", name="Dagget").check()
    nora.get_by_text("Reveal to everyone at the start").click()
    nora.get_by_role("checkbox", name="Hidden characters in the cast").check()
    nora.get_by_role("checkbox", name="Rush Ford").check()
    press(nora, "Save the scene")


def fight(nora, ada):
    expect(ada.get_by_role("link", name="Roll initiative")).to_be_in_viewport(ratio=1)
    go(ada, "Roll initiative")
    press(ada, "Roll initiative")
    press(ada, "Dismiss")
    press(nora, "Roll all remaining")
    while "Brynn" not in nora.locator("#order [aria-current]").inner_text():
        press(nora, "turn", "#end-turn")
    expect(ada.locator("#order [aria-current]")).to_contain_text("Brynn")
    press(ada, re.compile("bow", re.IGNORECASE), "#blows")
    expect(nora.locator("#events")).to_contain_text(re.compile("(hits|misses) Dagget"))
    press(ada, "Dismiss")
    press(nora, "End the scene")


def reveal_the_secret_to_ada(nora, ada, ben):
    for page in (nora, ada, ben):
        go(page, "Journal", ".tabs")
        go(page, "Rush Ford", "#main")
        wait_until_live(page)
        page.evaluate("window.neverReloaded = true")
    expect(ben.locator("#text").get_by_role("link", name="Dagget")).to_be_visible()
    nora.locator(".aside-part .readers summary").click()
    press(nora, "Reveal to Ada")
    expect(ada.locator("#main")).to_contain_text(SECRET)

    # Once Ben has a later line of the log, he has all that he will get.
    nora.get_by_label("Note", exact=True).fill("The river is rising.")
    press(nora, "Post", exact=True)
    expect(ben.locator("#events")).to_contain_text("The river is rising.")
    assert not re.search("ferryman|A secret about", ben.content())
    assert "ferryman" not in ben.request.get(ben.url).text()
    assert all(page.evaluate("window.neverReloaded") for page in (ada, ben))


def end_the_session(nora):
    go(nora, "Narrator", ".tabs")
    go(nora, "End session")
    recap = nora.locator("[name=recap]")
    expect(recap).to_have_value(re.compile(r"Trouble at the ford.*\[\[Rush Ford\]\]", re.DOTALL))
    nora.get_by_label("Title").fill("The toll")
    recap.fill(f"Nobody paid.\n\n{recap.input_value()}")
    nora.get_by_label("XP for everyone").fill("4")
    nora.get_by_label("XP for Wylla").fill("2")
    press(nora, "End session 1")
    expect(nora.locator("#recap")).to_contain_text("Nobody paid.")


def catch_up(cleo):
    recap, news = cleo.locator("#last-recap"), cleo.locator("#since")
    expect(recap.locator("summary")).to_contain_text(re.compile("The toll.*Nobody paid.", re.S))
    expect(news.locator("summary")).to_contain_text("XP +2")
    assert is_on_first_screen(recap)
    assert is_on_first_screen(news)
    recap.locator("summary").click()
    expect(recap.locator(".recap")).to_contain_text("Trouble at the ford")
    expect(recap.locator(".recap")).not_to_contain_text(re.compile("turn|secret"))
    assert not scrolls_sideways(cleo)

    go(cleo, "Rush Ford", "#last-recap")
    expect(cleo.locator("#text strong")).to_have_text("toll")
    assert "ferryman" not in cleo.content()
    go(cleo, "Dagget", "#text")
    expect(cleo.locator("h1")).to_have_text("Dagget")
    expect(cleo.locator("#to-sheet")).to_have_count(0)
