from django.apps import AppConfig


class CharactersConfig(AppConfig):
    name = "characters"

    def ready(self) -> None:
        from campaigns import kinds
        from characters.ledger import Ledger
        from characters.services import (
            asking,
            consequences,
            creation_rolls,
            entering_play,
            gifts,
            time,
            windfalls,
        )
        from characters.views.rewards import party
        from characters.views.sheet import roster

        kinds.ROSTERS["character"] = kinds.Roster("sifrp", "characters/roster.html", roster)
        kinds.SUBJECTS["character"] = kinds.SubjectKind(
            entering_play.review, "characters/review.html", entering_play.approve
        )
        kinds.REQUESTS[consequences.PAYOUT] = kinds.RequestKind(consequences.pay_out)
        kinds.SCREEN["party"] = kinds.Roster("sifrp", "characters/screen.html", party)
        kinds.REQUESTS |= windfalls.REQUESTS | gifts.REQUESTS
        kinds.REQUESTS[asking.TAKE] = kinds.RequestKind(asking.grant_taking, asking.release)
        kinds.REQUESTS[asking.BUY_OFF] = kinds.RequestKind(asking.grant_buying_off, asking.release)
        kinds.LEDGERS["character"] = Ledger.of
        kinds.TIME_PASSES.append(time.time_passes)
        kinds.MONTHS.append(kinds.Monthly(time.month_ends, time.month_reopens))
        kinds.EVENTS["income"] = kinds.EventKind("characters/income.html")
        kinds.REQUESTS[creation_rolls.KIND] = kinds.RequestKind(creation_rolls.grant)
