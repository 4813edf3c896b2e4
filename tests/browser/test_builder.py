"""A newcomer's first character, and the builder's pages on a phone."""

from playwright.sync_api import expect

from tests.browser.devices import go, press, scrolls_sideways, settle
from tests.browser.setup_steps import add_house, begin_campaign, blank_draft, owner, player, step
from tests.browser.sizes import PHONE, is_on_first_screen, screens, small_text

# Kept for the tab, so that the count outlasts each page.
COUNT_TAPS = (
    'addEventListener("pointerdown", () => sessionStorage.taps = +(sessionStorage.taps ?? 0) + 1)'
)


def test_an_invitation_leads_to_a_submitted_character_within_ten_taps(new_server, devices):
    nora = owner(devices, new_server)
    invitation = begin_campaign(nora)
    add_house(nora)
    ada = player(devices, invitation, "Ada")
    ada.set_viewport_size(PHONE)
    ada.add_init_script(COUNT_TAPS)
    ada.reload()

    assert is_on_first_screen(ada.get_by_role("link", name="Quick character"))
    assert is_on_first_screen(ada.get_by_role("link", name="Build step by step"))
    go(ada, "Quick character")
    ada.get_by_label("Name", exact=True).tap()
    ada.keyboard.type("Brynn Quill")
    ada.locator("#pick-archetype-hunter").tap()
    press(ada, "Create character")
    expect(ada.locator("#overview")).to_contain_text("House Quill")
    assert is_on_first_screen(ada.get_by_role("button", name="Send for approval"))
    press(ada, "Send for approval")

    expect(ada.locator("#main")).to_contain_text("Awaiting approval")
    expect(nora.locator(".tabs .count")).to_contain_text("1")
    assert 0 < int(ada.evaluate("sessionStorage.taps")) <= 10


def test_each_step_is_at_most_five_screens_with_the_next_in_reach(demo, devices):
    cleo = devices.phone(demo.link("Cleo"))
    cleo.set_viewport_size(PHONE)
    go(cleo, "Maester Orwyn", "#characters")
    for name in ("Concept", "Abilities", "Specialties", "Benefits", "Drawbacks", "Possessions"):
        step(cleo, name)
        assert screens(cleo) <= 5, name
        assert is_on_first_screen(cleo.get_by_role("link", name="Next")), name
        assert small_text(cleo) == []
        assert not scrolls_sideways(cleo), name
    step(cleo, "Benefits")
    press(cleo, "Martial benefits")  # The largest group.
    assert screens(cleo) <= 5


def test_the_open_group_and_the_search_outlast_taking_a_benefit(demo, devices):
    ada = devices.phone(demo.link("Ada"))
    blank_draft(ada, "Wat")
    step(ada, "Benefits")
    press(ada, "Fate benefits")
    press(ada, "Take Night Eyes", "#offers")
    expect(ada.locator("#taken")).to_contain_text("Night Eyes")
    expect(ada.locator("#offer-wealthy")).to_be_visible()

    ada.get_by_label("Find a benefit").fill("axe fighter")
    press(ada, "Pin Axe Fighter I as a goal")
    expect(ada.get_by_label("Find a benefit")).to_have_value("axe fighter")
    expect(ada.locator("#offer-wealthy")).to_have_count(0)

    ada.locator("#finish-for-me summary").click()
    press(ada, "Finish all steps")
    settle(ada)
    expect(ada.locator("#report")).to_contain_text("Axe Fighter I")
    expect(ada.locator("#summary")).to_contain_text("Ready")


def test_suggested_benefits_start_on_the_first_screen_with_their_marks_explained(demo, devices):
    ada, cleo = (devices.phone(demo.link(name)) for name in ("Ada", "Cleo"))
    blank_draft(ada, "Wyl")
    go(cleo, "Maester Orwyn", "#characters")
    for page in (ada, cleo):
        page.set_viewport_size(PHONE)
        step(page, "Benefits")
        first = page.locator("#suggested .name").first.bounding_box()
        assert first["y"] + first["height"] <= page.locator("#turn").bounding_box()["y"]
        expect(page.locator("#marks")).to_contain_text("Narrator decides")
    expect(ada.locator("#suggested")).not_to_contain_text("archetype")
