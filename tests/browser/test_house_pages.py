"""The house pages at a glance on a phone, and a rival house made in one form."""

from playwright.sync_api import expect

from tests.browser.devices import go, press, scrolls_sideways, wait_until_live
from tests.browser.sizes import PHONE, is_on_first_screen, screens, small_text


def test_each_page_has_its_purpose_on_the_first_screen(devices, demo):
    nora = devices.phone(demo.link("Nora"))
    nora.set_viewport_size(PHONE)
    go(nora, "House Varrow", "#houses")
    for tab, purpose in (
        ("House", "#resource-wealth"),
        ("Month", "#roll .primary"),
        ("Holdings", "#wealth"),
        ("Household", ".place:nth-child(4)"),
    ):
        nora.locator("#leaves").get_by_role("link", name=tab, exact=True).click()
        expect(nora.locator(purpose)).to_be_visible()
        assert is_on_first_screen(nora.locator(purpose)), tab
        assert screens(nora) <= 3, tab
        assert not small_text(nora)
        assert not scrolls_sideways(nora)


def test_a_rival_house_is_made_and_its_lord_edited_in_place(devices, demo):
    nora = devices.phone(demo.link("Nora"))
    go(nora, "Cast", "#places")
    nora.locator("#new-rival-house summary").click()
    nora.get_by_label("Name of the house").fill("Farrow")
    press(nora, "Create house")
    expect(nora.locator("#switches")).to_contain_text("Does not roll House Fortunes")

    go(nora, "Household", "#leaves")
    nora.locator("#add-person summary").click()
    form = nora.locator("#add-person")
    form.get_by_label("Name").first.fill("Pate")
    form.get_by_label("Role").select_option("lord")
    press(nora, "Add to the household", "#add-person")
    expect(form.get_by_role("alert")).to_contain_text("already has a Head of House")
    expect(form.get_by_label("Name").first).to_have_value("Pate")

    # A refresh keeps a form's message, and brings the rest of that form up to date.
    def save_steward(page, **typed):
        page.locator("#acting-steward summary").click()
        for name, value in typed.items():
            page.locator(f"#acting-steward [name={name}]").fill(value)
        press(page, "Save the Steward")

    save_steward(nora, name="Hobb", stewardship="10")
    message = nora.locator("#acting-steward").get_by_role("alert")
    expect(message).to_be_visible()
    wait_until_live(nora)
    other_tab = nora.context.new_page()
    other_tab.goto(nora.url)
    save_steward(other_tab, name="Wat", status="7", stewardship="1")
    expect(nora.locator("#acting-steward [name=status]")).to_have_value("7")
    expect(message).to_be_visible()
    nora.locator("#acting-steward [name=stewardship]").fill("2")
    press(nora, "Save the Steward")
    expect(message).to_have_count(0)

    nora.locator("#place-lord a.name").click()
    go(nora, "Edit ranks")
    wait_until_live(nora)
    rank = nora.locator("#edit-thievery .tally")
    before = int(rank.inner_text())
    nora.get_by_role("button", name="Raise Thievery").dblclick()
    expect(rank).to_have_text(str(before + 2))
