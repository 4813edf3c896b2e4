from django.apps import AppConfig


class DiceConfig(AppConfig):
    name = "dice"

    def ready(self) -> None:
        from campaigns import kinds
        from dice.facts import of_amendable_roll as facts

        kinds.EVENTS["roll"] = kinds.EventKind("dice/event.html", changes_pages=False, facts=facts)
        kinds.EVENTS["consequence"] = kinds.EventKind("dice/event.html", facts=facts)
