from campaigns import kinds
from campaigns.games import GAMES
from journal.discord import views


def register() -> None:
    for game in GAMES:
        kinds.SETTINGS_SECTIONS[f"{game}-discord"] = kinds.PageSection(
            game, "journal/discord/settings.html", views.settings_section, 70
        )
        kinds.HOME_SECTIONS[f"{game}-discord"] = kinds.PageSection(
            game, "journal/discord/stopped.html", views.stopped_section, 1
        )
