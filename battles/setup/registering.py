from battles.setup import pages
from houses.pages.actions import WAR_SECTIONS


def register() -> None:
    WAR_SECTIONS["battles/setup/war.html"] = pages.of_war
