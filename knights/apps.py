from django.apps import AppConfig


class KnightsConfig(AppConfig):
    name = "knights"

    def ready(self) -> None:
        from campaigns import kinds
        from knights.ledger import KnightLedger

        kinds.LEDGERS["knight"] = KnightLedger.of
