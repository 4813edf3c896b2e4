from campaigns import kinds
from journal.discord import views
from journal.discord.kinds import CHOICES


def register() -> None:
    for game in CHOICES:
        kinds.SETTINGS_SECTIONS[f"{game}-discord"] = kinds.PageSection(
            game, "journal/discord/settings.html", views.settings_section, 70
        )
        kinds.HOME_SECTIONS[f"{game}-discord"] = kinds.PageSection(
            game, "journal/discord/stopped.html", views.stopped_section, 1
        )
