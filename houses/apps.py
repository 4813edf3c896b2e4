from django.apps import AppConfig


class HousesConfig(AppConfig):
    name = "houses"

    def ready(self) -> None:
        from campaigns import kinds
        from campaigns.ledger import rows
        from campaigns.live.banners import BANNER_VALUES
        from campaigns.views import narrator
        from families import kinds as family_kinds
        from houses import events, people, tracked  # noqa: F401
        from houses.forms.entry import HouseEntryForm
        from houses.ledger import HouseLedger
        from houses.pages import home, month
        from houses.pages.banner import banner
        from houses.services import (
            actions,
            entering_play,
            entry,
            fortunes,
            founding,
            months,
            positions,
        )

        rows.FOLLOWERS["family-member"].append(rows.Follower(changed=positions.follow))
        family_kinds.REMOVING.append(positions.let_go)
        family_kinds.MERGING.append(positions.merge)
        kinds.REQUESTS[actions.PROPOSAL] = kinds.RequestKind(actions.grant)
        kinds.HOME_SECTIONS["house"] = kinds.PageSection(
            "sifrp", "houses/roster.html", home.party, 20
        )
        kinds.CAST_LISTS["house"] = kinds.CastList("sifrp", "Houses", home.cast)
        kinds.NEEDS["sifrp"].append(home.fortunes_owed)
        kinds.REQUESTS[fortunes.PROPOSAL] = kinds.RequestKind(fortunes.grant)
        kinds.MONTHS.append(
            kinds.Monthly(months.end, months.actions_of, months.owed, months.rename)
        )
        kinds.BANNERS["fortunes"] = kinds.PageSection("sifrp", "houses/month/banner.html", banner)
        BANNER_VALUES["fortunes"] = lambda seat: [banner(seat)["fortunes_due"]]
        kinds.NARRATOR_SECTIONS["month"] = kinds.PageSection(
            "sifrp",
            "houses/month/narrator.html",
            lambda seat: narrator.time(seat) | month.narrator_section(seat),
        )
        kinds.ENTRIES["house"] = kinds.EntryKind(
            "sifrp", HouseEntryForm, "entry/house.html", entry.review, entry.approve
        )
        kinds.SUBJECTS["house"] = kinds.SubjectKind(
            entering_play.review,
            "houses/founding/review.html",
            entering_play.approve,
            HouseLedger,
            positions.opened,
            people.why_not_visibility,
        )
        kinds.REQUESTS[founding.ANOTHER_ROLL] = kinds.RequestKind(founding.grant_another_roll)
