from django.apps import AppConfig


class HousesConfig(AppConfig):
    name = "houses"

    def ready(self) -> None:
        from campaigns import kinds
        from houses.ledger import HouseLedger
        from houses.services import actions
        from houses.views.house import roster

        kinds.LEDGERS["house"] = HouseLedger.of
        kinds.REQUESTS[actions.PROPOSAL] = kinds.RequestKind(actions.grant)
        kinds.ROSTERS["house"] = kinds.Roster("houses/roster.html", roster)
