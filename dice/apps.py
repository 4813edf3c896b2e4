from django.apps import AppConfig


class DiceConfig(AppConfig):
    name = "dice"

    def ready(self) -> None:
        from dice import events  # noqa: F401
