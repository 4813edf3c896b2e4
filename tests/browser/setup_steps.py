"""How every group starts: accounts, a campaign, a house, and the steps of a builder."""

import re

from playwright.sync_api import expect

from tests.browser.devices import go, press

PASSWORD = "winter is long"
RESOURCES = {
    "Defense": 30,
    "Influence": 35,
    "Lands": 40,
    "Law": 25,
    "Population": 35,
    "Power": 30,
    "Wealth": 20,
}


def sign_up(page, name, button):
    page.get_by_label("Your name").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    press(page, button)


def owner(devices, server):
    nora = devices.laptop(server.link("owner"))
    sign_up(nora, "Nora", "Create the account")
    return nora


def player(devices, invitation, name):
    page = devices.phone(invitation)
    sign_up(page, name, "Join the campaign")
    return page


def begin_campaign(nora, game=None):
    """Gives the link that invites the players."""
    nora.get_by_label("Name").fill("The Long Summer")
    if game:
        nora.get_by_label("Game").select_option(game)
    press(nora, "Create campaign")
    go(nora, "Invite your players")
    press(nora, "Make an invitation")
    expect(nora.locator("#invitations")).to_contain_text("serve --host 0.0.0.0")
    return nora.get_by_label("Invitation link").input_value()


def add_house(nora):
    go(nora, "Campaign", ".tabs")
    go(nora, "Enter an existing house")
    nora.get_by_label("Name", exact=True).fill("House Quill")
    nora.get_by_label("Realm").select_option("The North")
    for resource, score in RESOURCES.items():
        nora.get_by_label(resource, exact=True).fill(str(score))
    press(nora, "Put into play")
    go(nora, "Campaign", ".tabs")
    go(nora, "House Quill", "#houses")
    expect(nora.locator("h1")).to_have_text("House Quill")


def blank_draft(page, name):
    """From the campaign's home page."""
    go(page, re.compile("^(Quick|New) (character|knight)"))
    go(page, "Build step by step")
    page.get_by_label("Name", exact=True).fill(name)
    press(page, "Create")


def step(page, name):
    go(page, re.compile(f"^{name}"), "#steps")
