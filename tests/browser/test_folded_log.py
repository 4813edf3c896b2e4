"""A fight in the log, as it happens and afterwards."""

from playwright.sync_api import expect

from tests.browser.devices import add_latency, go, press, wait_until_live

RAID = "Fight: Raid on the forge"


def test_a_fight_is_one_entry_that_folds_when_it_ends_and_opens_on_a_tap(devices, demo):
    nora, ben = devices.laptop(demo.link("Nora")), devices.phone(demo.link("Ben"))
    home = ben.url
    nora.goto(f"{home}scene/")
    ben.goto(f"{home}log/")
    wait_until_live(ben)
    raid = ben.locator(".scene-entry", has=ben.locator("summary .name", has_text=RAID))
    turns = raid.locator("[data-part=turn]")
    so_far = turns.count()
    press(nora, "End turn")
    expect(turns).to_have_count(so_far + 1)
    expect(turns.first).to_be_hidden()
    raid.get_by_label("Show turn changes").check()
    expect(turns.first).to_be_visible()
    ben.get_by_role("heading", name="The log").click()

    press(nora, "End the scene")
    expect(raid.locator(".results")).to_contain_text("The fight ends")
    expect(raid.locator(".event:visible")).to_have_count(0)

    # The next scene gets an entry of its own, on a page that has not been loaded since.
    nora.get_by_role("checkbox", name="Tarn sellsword 1").check()
    press(nora, "Start a fight")
    expect(ben.locator("#events > li").first.locator(".name")).to_have_text("Fight")
    expect(ben.locator("#events > li").first.locator("[data-part=start]")).to_be_visible()
    expect(raid).to_have_count(1)

    # Someone who missed it all.
    ada = devices.phone(demo.link("Ada"))
    ada.goto(f"{home}log/")
    add_latency(ada)
    raid = ada.locator(".scene-entry", has=ada.locator("summary .name", has_text=RAID))
    expect(raid.locator(".event:visible")).to_have_count(0)
    raid.get_by_text(RAID).first.click()
    expect(raid.locator("[data-part=start]")).to_be_visible()
    shown = raid.locator(".event").evaluate_all("all => all.map(each => each.dataset.event)")
    assert len(shown) == len(set(shown))
    raid.locator("[data-part=start] .permalink").click()
    go(ada, RAID, "main")
    expect(ada.locator("#one-scene")).to_contain_text(RAID)
