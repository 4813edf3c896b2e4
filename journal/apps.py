from django.apps import AppConfig


class JournalConfig(AppConfig):
    name = "journal"

    def ready(self) -> None:
        from journal.discord import registering as discord
        from journal.maps import registering as maps
        from journal.pages import registering as pages
        from journal.prepared import registering as prepared
        from journal.sessions import registering as sessions
        from journal.text import registering as text

        for each in (pages, text, maps, sessions, prepared, discord):
            each.register()
