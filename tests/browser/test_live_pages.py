"""What a page does while others act, and when the line drops."""

from playwright.sync_api import expect

from tests.browser.devices import (
    add_latency,
    go,
    lose_next_answer,
    offline,
    press,
    settle,
    wait_until_live,
)
from tests.browser.setup_steps import blank_draft


def post(page, note):
    page.get_by_label("Note", exact=True).fill(note)
    press(page, "Post", exact=True)


def open_draft(devices, demo):
    cleo = devices.laptop(demo.link("Cleo"))
    go(cleo, "Maester Orwyn", "#characters")
    go(cleo, "Concept", "#steps")
    wait_until_live(cleo)
    return cleo


def choose_virtue(page, virtue):
    page.locator("#choose-virtue summary").click()
    press(page, virtue, "#choose-virtue")


def test_others_actions_leave_text_focus_and_scroll_alone(devices, demo):
    cleo, nora = open_draft(devices, demo), devices.laptop(demo.link("Nora"))
    cleo.locator("#choose-vice summary").click()
    box = cleo.get_by_label("Your own vice")
    box.press_sequentially("Half a thou")
    scrolled = cleo.evaluate("scrollY")
    assert scrolled > 500

    go(nora, "Dice", ".tabs")
    press(nora, "3D", exact=True)
    expect(cleo.locator("#events li").first).to_contain_text("3D")
    # This one changes her very page.
    nora.goto(cleo.url)
    choose_virtue(nora, "Wise")
    expect(cleo.locator("#chosen-virtue li")).to_contain_text("Wise")

    expect(box).to_have_value("Half a thou")
    expect(box).to_be_focused()
    assert abs(cleo.evaluate("scrollY") - scrolled) < 60


def test_a_second_page_of_a_draft_follows_its_taps_and_text(devices, demo):
    cleo, nora = open_draft(devices, demo), devices.laptop(demo.link("Nora"))
    nora.goto(cleo.url)
    ada = devices.phone(demo.link("Ada"))
    go(ada, "Catalog", ".tabs")
    for page in (nora, ada):
        wait_until_live(page)
    fetched = []
    ada.on("request", lambda request: "hx-request" in request.headers and fetched.append(request))

    choose_virtue(cleo, "Chaste")
    expect(nora.locator("#chosen-virtue li", has_text="Chaste")).to_be_visible()
    cleo.get_by_label("Looks and history").fill("Ink on both cuffs")
    expect(nora.get_by_label("Looks and history")).to_have_value("Ink on both cuffs")
    post(cleo, "Done for tonight")
    expect(ada.locator("#events li").first).to_contain_text("Done for tonight")
    assert not fetched


def test_an_old_tab_cannot_save_over_newer_text(devices, demo):
    new, old = open_draft(devices, demo), open_draft(devices, demo)
    old.get_by_label("Looks and history").focus()  # A box in use does not follow the other tab.
    for tab, text in ((new, "The newer story"), (old, "The older tab's story")):
        tab.get_by_label("Looks and history").fill(text)
        tab.get_by_label("Looks and history").blur()
        settle(tab)
    expect(old.locator("#notice")).to_contain_text("The newer story")
    expect(old.get_by_label("Looks and history")).to_have_value("The older tab's story")

    press(old, "Keep my text instead")
    expect(old.locator("#notice")).to_be_empty()
    new.reload()
    expect(new.get_by_label("Looks and history")).to_have_value("The older tab's story")


def test_text_saves_itself_without_getting_in_the_way(devices, demo):
    cleo = open_draft(devices, demo)
    box = cleo.get_by_label("Looks and history")
    for words in ("One ", "two "):
        with cleo.expect_response("**/text/"):
            (box.fill if words == "One " else box.press_sequentially)(words)
        settle(cleo)
    expect(box).to_have_value("One two ")
    expect(cleo.locator("#notice")).to_be_empty()


def test_a_lost_connection_shows_and_misses_nothing(devices, demo):
    ada, nora = devices.laptop(demo.link("Ada")), devices.laptop(demo.link("Nora"))
    ada.route("**/stream/*", lambda route: route.fulfill(status=502))
    ada.reload()
    expect(ada.locator("#connection")).to_contain_text("connection is lost")
    post(nora, "While she was away")
    ada.unroute("**/stream/*")
    expect(ada.locator("#connection")).to_be_hidden()
    expect(ada.locator("#events").get_by_text("While she was away")).to_have_count(1)


def test_a_retry_after_a_lost_answer_counts_once(devices, demo):
    ben = devices.laptop(demo.link("Ben"))
    wait_until_live(ben)
    lose_next_answer(ben, "**/note/")
    post(ben, "Said but once")
    expect(ben.locator("#notice")).to_contain_text("did not answer")
    expect(ben.get_by_label("Note", exact=True)).to_have_value("Said but once")
    press(ben, "Post", exact=True)
    post(ben, "And then this")
    expect(ben.locator("#events li").first).to_contain_text("And then this")
    expect(ben.locator("#events").get_by_text("Said but once")).to_have_count(1)


def test_a_hidden_tab_lets_go_and_catches_up(devices, demo):
    ada, nora = devices.laptop(demo.link("Ada")), devices.laptop(demo.link("Nora"))
    wait_until_live(ada)
    show = """hidden => {
        Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
        document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }"""
    ada.evaluate(show, True)
    post(nora, "Behind her back")
    expect(nora.locator("#events li").first).to_contain_text("Behind her back")
    expect(ada.locator("#events")).not_to_contain_text("Behind her back")
    ada.evaluate(show, False)
    expect(ada.locator("#events li").first).to_contain_text("Behind her back")


def test_markup_in_a_name_stays_text(devices, demo):
    ada, ben = devices.laptop(demo.link("Ada")), devices.laptop(demo.link("Ben"))
    wait_until_live(ben)
    blank_draft(ada, "<b>=1+1</b>")
    expect(ada.locator("h1")).to_have_text("<b>=1+1</b>")
    expect(ben.locator("#events li").first).to_contain_text("<b>=1+1</b>")
    expect(ben.locator("#characters")).to_contain_text("<b>=1+1</b>")


def test_a_waiting_tap_whose_form_has_gone_holds_up_none_behind_it(devices, demo):
    ben = devices.laptop(demo.link("Ben"))
    go(ben, "Sheet")
    wait_until_live(ben)
    ben.get_by_label("Note", exact=True).fill("Last in the queue")
    ben.get_by_role("button", name="Post", exact=True).evaluate(
        """post => {
            htmx.trigger(document.body, "refresh");
            document.querySelector("#tracks button").click();
            post.click();
            document.querySelector("#tracks").remove();
        }"""
    )
    expect(ben.locator("#events")).to_contain_text("Last in the queue")


def test_a_roll_is_undone_on_every_screen_at_once(devices, demo):
    nora, ben = devices.phone(demo.link("Nora")), devices.phone(demo.link("Ben"))
    ben.click(".tabs >> text=Sheet")
    ben.click('button[value="fighting.long-blades"]')
    roll = ben.locator("#result .event").get_attribute("data-event")
    nora.goto(f"{nora.url}log/?kind=rolls")
    nora.click(f'#chronicle [data-event="{roll}"] .permalink')
    nora.get_by_label("Reason").fill("The wrong sheet")
    nora.get_by_role("button", name="Undo", exact=True).click()
    expect(ben.locator(f'#events [data-event="{roll}"]')).to_contain_text("Undone")
    expect(nora.locator("#entry")).to_contain_text("Undone")


def test_a_slow_phone_that_was_offline_catches_up(devices, demo):
    ada, nora = devices.phone(demo.link("Ada")), devices.laptop(demo.link("Nora"))
    wait_until_live(ada)
    add_latency(ada)
    with offline(ada):
        post(nora, "In the tunnel")
        expect(ada.locator("#connection")).to_contain_text("connection is lost")
        expect(ada.locator("#events")).not_to_contain_text("In the tunnel")
    expect(ada.locator("#events li").first).to_contain_text("In the tunnel")
    expect(ada.locator("#connection")).to_be_hidden()


def test_a_page_that_could_not_fetch_itself_tries_again(devices, demo):
    ada, ben = devices.laptop(demo.link("Ada")), devices.laptop(demo.link("Ben"))
    wait_until_live(ben)
    lose_next_answer(ben, ben.url)
    blank_draft(ada, "Wat the Late")
    expect(ben.locator("#characters")).to_contain_text("Wat the Late")
    expect(ben.locator("#notice")).to_be_empty()


def test_a_list_is_filtered_in_any_alphabet(devices, demo):
    cleo = open_draft(devices, demo)
    go(cleo, "Specialties", "#steps")
    found = cleo.locator("#ranks [data-words]:not([hidden])")
    cleo.get_by_label("Find a specialty").fill("дракон")
    expect(found).to_have_count(0)
    expect(cleo.locator("#ranks")).to_contain_text("Nothing matches.")
    cleo.get_by_label("Find a specialty").fill("ŁØNG bládes")
    expect(found).to_contain_text(["Long Blades"])
    expect(cleo.locator("#ranks")).not_to_contain_text("Nothing matches.")


def test_older_skips_and_repeats_nothing_after_a_long_absence(devices, demo):
    ada, nora = devices.laptop(demo.link("Ada")), devices.laptop(demo.link("Nora"))
    nora.goto(f"{nora.url}scene/")
    press(nora, "End the scene")  # Or the notes would all be one entry.
    go(ada, "Search the log")
    wait_until_live(ada)
    with offline(ada):
        nora.locator("#note").evaluate(
            """async form => {
                for (let n = 1; n <= 230; n++) {
                    const body = new FormData(form);
                    body.set("text", `Missed ${n}`);
                    await fetch(form.action, {method: "POST", body});
                }
            }"""
        )
    wait_until_live(ada)
    notes = ada.locator("#chronicle .event > .text", has_text="Missed")
    read = notes.all_inner_texts()
    go(ada, "Older")
    assert read + notes.all_inner_texts() == [f"Missed {n}" for n in range(230, 0, -1)]
