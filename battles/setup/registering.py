from battles.setup import listing
from houses.pages.actions import WAR_SECTIONS


def register() -> None:
    WAR_SECTIONS["battles/setup/war.html"] = listing.of_war
