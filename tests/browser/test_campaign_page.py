"""The sizes and the order of the Campaign, Narrator and Cast pages, on the demo."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import add_latency, go, press, scrolls_sideways, wait_until_live
from tests.browser.setup_steps import player
from tests.browser.sizes import LAPTOP, PHONE, is_on_first_screen, screens, small_text

SIFRP, PENDRAGON = "The Grey Fells", "The Vale of Salisbury"


def enter(devices, demo, who, size, campaign=SIFRP):
    page = (devices.phone if size == PHONE else devices.laptop)(demo.link(who))
    page.set_viewport_size(size)
    page.goto(demo.address)
    go(page, campaign, "#main")
    return page


def tops(page, *selectors):
    return [page.locator(each).bounding_box()["y"] for each in selectors]


def call_a_roll(nora, test):
    nora.locator("#call-for [name=test]").select_option(label=test)
    press(nora, "Ask the whole party")


def test_the_party_and_their_house_come_first_and_then_what_needs_you(devices, demo):
    ada = enter(devices, demo, "Ada", PHONE)
    order = tops(ada, "#characters", "#houses", "#needs")
    assert order == sorted(order)
    expect(ada.locator("#characters li").first).to_contain_text("Lady Maren Varrow")
    expect(ada.locator("#characters li:not(:has(.face))")).to_have_count(0)
    expect(ada.locator("#characters")).not_to_contain_text("Black Harl")
    assert is_on_first_screen(ada.locator("#houses .arms"))
    assert is_on_first_screen(ada.locator("#needs .called"))
    assert small_text(ada) == []
    go(ada, "House Fortunes for House Varrow", "#needs")
    assert ada.url.endswith("/month/")


def test_a_winter_that_is_owed_is_one_tap_from_the_campaign_page(devices, demo):
    ben = enter(devices, demo, "Ben", PHONE, PENDRAGON)
    owed = ben.locator("#needs .banner[href*='/winter/']")
    assert is_on_first_screen(owed)
    owed.click()
    expect(ben.locator("#do-experience")).to_be_visible()


@pytest.mark.parametrize(
    ("campaign", "tools"),
    [
        (SIFRP, "#calls #scenes #rewards #time"),
        (PENDRAGON, "#calls #scenes #time #rewards #winter"),
    ],
)
def test_the_narrator_page_is_one_screen_with_requests_and_calls_waiting(
    devices, demo, campaign, tools
):
    nora = enter(devices, demo, "Nora", LAPTOP, campaign)
    go(nora, "Narrator", ".tabs")
    expect(nora.locator("#waiting-for-you")).to_be_visible()
    assert screens(nora) <= 1.3
    for each in ("#party", *tools.split()):
        assert is_on_first_screen(nora.locator(f"{each} h2")), each
    for reason in ("Hoofbeats", "Smoke", "A shout"):  # The same again would be a double tap.
        nora.locator("#call-for [name=reason]").fill(reason)
        call_a_roll(nora, "Awareness")
    expect(nora.locator("#earlier-calls")).to_be_visible()
    assert screens(nora) <= 1.3
    assert small_text(nora) == []

    nora.set_viewport_size(PHONE)
    assert not scrolls_sideways(nora)
    nora.locator("#shortcuts").get_by_role("link", name="Reward").click()
    expect(nora.get_by_role("button", name="Award to the whole party")).to_be_in_viewport()


def test_days_pass_and_a_reward_is_given_with_the_defaults_left_alone(devices, demo):
    nora = enter(devices, demo, "Nora", LAPTOP, PENDRAGON)
    go(nora, "Narrator", ".tabs")
    press(nora, "Pass days")
    expect(nora.locator("#notice")).to_contain_text("7 days pass.")
    nora.locator("#award [name=glory]").fill("35")
    press(nora, "Award to the whole party")
    expect(nora.locator("#events")).to_contain_text("Lady Gwenda of Wylye is awarded 35 Glory.")


def test_banners_take_two_rows_of_a_phone_however_many_wait(devices, demo):
    nora, ben = enter(devices, demo, "Nora", LAPTOP), enter(devices, demo, "Ben", PHONE)
    go(ben, "Sheet", ".tabs")
    wait_until_live(ben)
    go(nora, "Narrator", ".tabs")
    nora.locator("#call-for").get_by_label("Reason").fill("A very long reason indeed. " * 6)
    for test in ("Agility", "Cunning", "Will"):
        call_a_roll(nora, test)
    expect(ben.locator("#banners > .called")).to_contain_text("Roll Will")
    expect(ben.locator("#scene-banner")).to_be_visible()
    assert ben.locator("#banners").bounding_box()["height"] <= 96
    press(ben, "Roll Will", "#banners")
    expect(ben.locator("#banners > .called")).to_contain_text("Roll Cunning")


def test_the_cast_is_searched_while_typing_and_a_reveal_reaches_a_players_list(devices, demo):
    nora, ada = enter(devices, demo, "Nora", LAPTOP), enter(devices, demo, "Ada", PHONE)
    for page in (nora, ada):
        go(page, "Cast", "#places")
    wait_until_live(ada)
    control = nora.get_by_role("group", name="What players see of House Tarn")
    expect(ada.locator("#cast-houses")).to_contain_text("House Tarn")
    # His open sheet would name the house.
    press(nora, "Known", "[aria-label='What players see of Ser Corwyn Tarn']")
    control.get_by_text("Hidden").click()
    expect(ada.locator("#cast")).not_to_contain_text("House Tarn")
    add_latency(nora, 300)
    search = nora.get_by_label("Search the cast")
    search.press_sequentially("house tarn still", delay=120)
    expect(nora.locator("#cast .name")).to_have_text(["House Tarn"])
    control.get_by_text("Known").click()
    expect(ada.locator("#cast-houses")).to_contain_text("House Tarn")
    expect(nora.locator("#cast .name")).to_have_text(["House Tarn"])
    expect(search).to_have_value("house tarn still")


def test_a_new_player_first_meets_creating_a_character(devices, demo):
    nora = enter(devices, demo, "Nora", LAPTOP)
    go(nora, "Group", "#places")
    dana = player(devices, nora.get_by_label("Invitation link").input_value(), "Dana")
    dana.goto(nora.url.removesuffix("group/"))
    first, party = tops(dana, "#create-first", "#characters")
    assert first < party
    assert is_on_first_screen(dana.locator("#create-first a").first)
