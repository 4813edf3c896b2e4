"""A list that grows long takes nothing that was typed or ticked, and is printed whole."""

from playwright.sync_api import expect

from tests.browser.devices import press, wait_until_live
from tests.browser.setup_steps import begin_campaign, owner


def open_the_form(page, home):
    page.goto(home + "cast/")
    wait_until_live(page)
    page.locator("#new-from-template summary").click()
    return page.locator("#from-template")


def add_twelve(page, home, name):
    form = open_the_form(page, home)
    form.get_by_label("Based on").select_option("average-knight")
    form.get_by_label("Name").fill(name)
    form.get_by_label("How many").fill("12")
    press(page, None, "#from-template")


def test_a_growing_cast_keeps_a_typed_name_and_a_tick(new_server, devices):
    nora = owner(devices, new_server)
    begin_campaign(nora, "pendragon")
    home = "/".join(nora.url.split("/")[:5]) + "/"
    other_tab = nora.context.new_page()
    add_twelve(other_tab, home, "Warden")

    # Past 20, the form is no longer sent with the page.
    form = open_the_form(nora, home)
    form.get_by_label("Name").fill("Half typed")
    add_twelve(other_tab, home, "Rider")
    expect(form.locator("option", has_text="Rider 12")).to_have_count(1)
    expect(form.get_by_label("Name")).to_have_value("Half typed")

    # Past 30, the list is cut short. The archers come before the last row that it shows.
    add_twelve(other_tab, home, "Guard")
    other_tab.goto(home + "scene/")
    rows = other_tab.locator("#scene-cast").get_by_role("checkbox")
    expect(rows).to_have_count(30)
    # Paper gets every row, and the browser does not wait for a refresh.
    printed = """() => {
        dispatchEvent(new Event("beforeprint"));
        return document.querySelectorAll("#scene-cast [type=checkbox]").length;
    }"""
    assert other_tab.evaluate(printed) == 36

    nora.goto(home + "scene/")
    wait_until_live(nora)
    warden = nora.get_by_role("checkbox", name="Warden 6")
    warden.check()
    add_twelve(other_tab, home, "Archer")
    expect(nora.get_by_role("checkbox", name="Archer 12")).to_have_count(1)
    expect(warden).to_be_checked()
