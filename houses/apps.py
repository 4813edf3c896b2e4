from django.apps import AppConfig


class HousesConfig(AppConfig):
    name = "houses"

    def ready(self) -> None:
        from campaigns import kinds
        from campaigns.services import log
        from campaigns.views import screen
        from dice.facts import of_rolls, of_throws
        from houses.facts import of_stretch
        from houses.forms.entry import HouseEntryForm
        from houses.ledger import HouseLedger
        from houses.pages import chronicle, month
        from houses.pages.banner import banner
        from houses.services import (
            actions,
            entering_play,
            entry,
            fortunes,
            founding,
            months,
            projects,
            turns,
            undoing,
        )
        from houses.services.undertakings import UNDERTAKINGS
        from houses.users import houses_with
        from houses.views.house import roster
        from rules.users import FINDERS

        FINDERS.append(houses_with)
        actions.ACTIONS[projects.KIND] = projects.ACTION
        log.HOUSE_OF["house"] = lambda house: house.pk
        kinds.UNDOING.append(undoing.undoing)
        kinds.ARCHIVING.append(turns.check_settled)
        kinds.LEDGERS["house"] = HouseLedger.of
        actions.ACTIONS.update(UNDERTAKINGS)
        kinds.EVENTS[actions.DEED] = kinds.EventKind("houses/actions/event.html", facts=of_rolls)
        kinds.REQUESTS[actions.PROPOSAL] = kinds.RequestKind(actions.grant)
        kinds.ROSTERS["house"] = kinds.Roster("sifrp", "houses/roster.html", roster)
        kinds.REQUESTS[fortunes.PROPOSAL] = kinds.RequestKind(fortunes.grant)
        kinds.EVENTS[chronicle.STRETCH] = kinds.EventKind(
            "houses/month/stretch.html", facts=of_stretch
        )
        kinds.MONTHS.append(kinds.Monthly(months.end, months.reopen, months.owed, months.rename))
        kinds.BANNERS["fortunes"] = kinds.Roster("sifrp", "houses/month/banner.html", banner)
        # First on the screen, with the calendar above.
        months_turns = kinds.Roster("sifrp", "houses/month/screen.html", month.screen)
        time = kinds.Roster("sifrp", "campaigns/time.html", screen.time)
        kinds.SCREEN = {"time": time, "month": months_turns} | kinds.SCREEN
        kinds.ENTRIES["house"] = kinds.EntryKind(
            "sifrp", HouseEntryForm, "entry/house.html", entry.review, entry.approve
        )
        kinds.SUBJECTS["house"] = kinds.SubjectKind(
            entering_play.review, "houses/founding/review.html", entering_play.approve
        )
        kinds.REQUESTS[founding.ANOTHER_ROLL] = kinds.RequestKind(founding.grant_another_roll)
        kinds.EVENTS[founding.ROLLS] = kinds.EventKind("dice/throws.html", facts=of_throws)
