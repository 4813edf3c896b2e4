from django.apps import AppConfig


class DiceConfig(AppConfig):
    name = "dice"

    def ready(self) -> None:
        from campaigns import kinds

        kinds.EVENTS["roll"] = kinds.EventKind("dice/event.html", changes_pages=False)
        kinds.EVENTS["consequence"] = kinds.EventKind("dice/event.html")
