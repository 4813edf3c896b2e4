"""Finding one's way about a sheet."""

from playwright.sync_api import expect


def open_tab(page, name):
    tab = page.get_by_role("tab", name=name)
    tab.click()
    expect(tab).to_have_attribute("aria-selected", "true")
