"""Reading the journal on a phone, while the Narrator reveals and hides."""

from playwright.sync_api import expect

from tests.browser.devices import go, press, scrolls_sideways, wait_until_live
from tests.browser.sizes import is_on_first_screen, small_text

MINE = "The Old Silver Mine"


def opened(page, demo, *links):
    page.goto(demo.address)
    go(page, "The Grey Fells", "main")
    for each in links:
        go(page, each, ".tabs" if each in ("Journal", "Sheet") else "main")
    wait_until_live(page)
    return page


def test_a_page_revealed_in_two_taps_reaches_one_player_and_is_taken_away_again(demo, devices):
    nora = opened(devices.phone(demo.link("Nora")), demo, "Journal", "Places", MINE)
    ada = opened(devices.phone(demo.link("Ada")), demo, "Sheet")
    ben = opened(devices.phone(demo.link("Ben")), demo, "Journal")

    nora.locator("#page-readers summary").click()
    press(nora, "Reveal to Ada", "#page-readers")

    expect(nora.locator("#page-readers")).to_contain_text("Only Ada can read this page")
    expect(ada.locator("#news")).to_contain_text(MINE)
    with ada.expect_response("**/read/"):
        go(ada, "Read", "#news")
    expect(ada.locator("h1")).to_have_text(MINE)
    assert is_on_first_screen(ada.locator("#text > :first-child"))
    for page in (nora, ada):
        assert not scrolls_sideways(page)
        assert not small_text(page)
    expect(ben.locator("body")).not_to_contain_text(MINE)

    wait_until_live(ada)
    press(nora, "Hide from Ada", "#page-readers")
    expect(ada.locator("h1")).to_have_text("Page not found")


def test_a_secret_appears_on_the_open_page(demo, devices):
    nora = opened(devices.laptop(demo.link("Nora")), demo, "Journal", "Places", "Greywatch")
    ben = opened(devices.phone(demo.link("Ben")), demo, "Journal", "Places", "Greywatch")
    secret = nora.locator(".aside-part", has_text="The well is going bad")

    secret.locator("summary").click()
    secret.get_by_role("button", name="Reveal to everyone").click()
    expect(ben.locator(".aside-part")).to_contain_text("The well is going bad")
    expect(ben.locator("#news")).to_contain_text("Greywatch")

    secret.get_by_role("button", name="Hide from everyone").click()
    expect(ben.locator(".aside-part")).to_have_count(0)
    expect(ben.locator("#news")).to_be_empty()


def test_a_passed_note_arrives_and_stays_in_the_journal(demo, devices):
    nora = opened(devices.phone(demo.link("Nora")), demo, "Journal")
    cleo = opened(devices.phone(demo.link("Cleo")), demo, "Journal")

    nora.get_by_text("Pass a note").click()
    nora.locator("#pass-note textarea").fill("The ale is salted.")
    press(nora, "Send to Cleo")

    expect(cleo.locator("#news")).to_contain_text("A note from the Narrator")
    expect(cleo.locator("#list-new")).to_contain_text("The ale is salted.")
    press(cleo, "Close", "#news")
    press(cleo, "Mark all as read")
    expect(cleo.locator("#list-new")).to_have_count(0)
    expect(cleo.locator("#list-note")).to_contain_text("Note for Cleo")
    for page in (nora, cleo):
        assert not scrolls_sideways(page)
        assert not small_text(page)


def test_the_notice_of_an_npcs_reveal_closes_when_the_npc_is_hidden_again(demo, devices):
    nora = opened(devices.laptop(demo.link("Nora")), demo, "Journal", "Houses", "House Dunmoor")
    ben = opened(devices.phone(demo.link("Ben")), demo, "Sheet")

    nora.locator("#page-readers summary").click()
    press(nora, "Reveal to Ben", "#page-readers")
    press(nora, "Reveal to everyone", "#page-readers")
    expect(ben.locator("#news .name")).to_have_text(["House Dunmoor"] * 2)
    press(nora, "Hide from everyone", "#page-readers")
    expect(ben.locator("#news")).to_be_empty()


def test_a_secrets_notice_closes_with_that_secret_or_when_its_pages_reveal_is_undone(demo, devices):
    nora = opened(devices.laptop(demo.link("Nora")), demo, "Journal", "Places", MINE)
    cleo = opened(devices.phone(demo.link("Cleo")), demo, "Sheet")
    notices = cleo.locator("#news .notice")

    nora.locator("#page-readers summary").click()
    press(nora, "Reveal to Cleo", "#page-readers")
    revealed = notices.get_attribute("data-of")
    for text in ("A second shaft.", "A ghost."):
        nora.get_by_text("Add a secret").click()
        nora.locator(".add-part textarea").fill(text)
        press(nora, "Save secret")
        secret = nora.locator(".aside-part", has_text=text)
        secret.locator("summary").click()
        secret.get_by_role("button", name="Reveal to Cleo").click()
        expect(secret).to_contain_text("Only Cleo can read this secret")
    expect(notices).to_have_count(3)
    secret.get_by_role("button", name="Hide from Cleo").click()
    expect(notices).to_have_count(2)

    with nora.expect_navigation():
        nora.click(f'#events [data-event="{revealed}"] .permalink')
    nora.get_by_label("Reason").fill("Too soon")
    press(nora, "Undo", exact=True)
    expect(notices).to_have_count(0)


def test_a_notice_waits_for_typing_and_goes_once_its_page_is_opened(demo, devices):
    nora = opened(devices.laptop(demo.link("Nora")), demo, "Journal", "Places", MINE)
    ada = opened(devices.phone(demo.link("Ada")), demo, "Journal", "Places", "Varrowdale")
    notice, box = ada.locator("#news .notice"), ada.locator(".add-part textarea")
    ada.get_by_text("Add a private note").click()
    box.fill("Ask about the toll.")
    box.evaluate("box => scrollBy(0, box.getBoundingClientRect().bottom - innerHeight + 110)")

    nora.locator("#page-readers summary").click()
    press(nora, "Reveal to Ada", "#page-readers")
    expect(notice).to_have_count(1)
    expect(notice).to_be_hidden()
    press(ada, "Save note")
    expect(notice).to_be_visible()

    go(ada, "Journal", ".tabs")
    expect(notice).to_be_visible()
    go(ada, MINE, "#list-new")
    wait_until_live(ada)
    expect(notice).to_have_count(0)
