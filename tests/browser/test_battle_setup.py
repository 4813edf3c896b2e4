"""What a battle's setup does without a button of its own form."""

from playwright.sync_api import expect

from tests.browser.devices import press, scrolls_sideways, settle


def test_a_commander_is_saved_when_chosen_and_a_unit_is_removed_from_its_fold(devices, demo):
    nora = devices.phone(demo.link("Nora"))
    nora.goto(f"{nora.url}battles/")
    nora.locator("#new-battle").evaluate("fold => fold.open = true")
    expect(nora.get_by_label("Name of the blue host")).to_be_hidden()
    nora.get_by_label("Name of the red host").fill("Reavers")
    press(nora, "Set up the battle")

    commander = nora.get_by_label("Commander of Reavers", exact=True)
    [chosen] = commander.select_option(index=1)
    settle(nora)
    nora.reload()
    expect(commander).to_have_value(chosen)

    units = nora.locator(".host.side-red details[name=unit]")
    before = units.count()
    units.first.locator("summary").click()
    press(nora, "from the battle", ".host.side-red")
    expect(units).to_have_count(before - 1)
    assert not scrolls_sideways(nora)
