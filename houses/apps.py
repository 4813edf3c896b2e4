from django.apps import AppConfig


class HousesConfig(AppConfig):
    name = "houses"

    def ready(self) -> None:
        from campaigns import kinds
        from houses.views import roster

        kinds.ROSTERS["house"] = kinds.Roster("houses/roster.html", roster)
