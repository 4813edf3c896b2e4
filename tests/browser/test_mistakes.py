from playwright.sync_api import expect


def test_a_roll_is_struck_out_on_every_screen_at_once(devices, demo):
    nora, ben = devices.phone(demo.link("Nora")), devices.phone(demo.link("Ben"))
    ben.click(".tabs >> text=Sheet")
    ben.click('button[value="fighting.long-blades"]')
    roll = ben.locator("#result .event").get_attribute("data-event")
    nora.goto(f"{nora.url}log/?kind=rolls")
    nora.click(f'#chronicle [data-event="{roll}"] .permalink')
    nora.get_by_label("Reason").fill("The wrong sheet")
    nora.get_by_role("button", name="Strike out").click()
    expect(ben.locator(f'#events [data-event="{roll}"]')).to_contain_text("Struck out")
    expect(nora.locator("#entry")).to_contain_text("Struck out")
