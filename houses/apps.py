from django.apps import AppConfig


class HousesConfig(AppConfig):
    name = "houses"

    def ready(self) -> None:
        from campaigns import kinds
        from houses.ledger import HouseLedger
        from houses.services import actions
        from houses.services.undertakings import UNDERTAKINGS
        from houses.views.house import roster

        kinds.LEDGERS["house"] = HouseLedger.of
        actions.ACTIONS.update(UNDERTAKINGS)
        kinds.EVENTS[actions.DEED] = kinds.EventKind("houses/actions/event.html")
        kinds.REQUESTS[actions.PROPOSAL] = kinds.RequestKind(actions.grant)
        kinds.ROSTERS["house"] = kinds.Roster("houses/roster.html", roster)
