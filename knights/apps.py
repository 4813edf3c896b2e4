from django.apps import AppConfig


class KnightsConfig(AppConfig):
    name = "knights"

    def ready(self) -> None:
        from campaigns import kinds, people
        from knights.forms.entry import KnightEntryForm
        from knights.ledger import KnightLedger
        from knights.pages.company import party, roster
        from knights.pages.glances import glances
        from knights.pages.winter import banner, screen, season
        from knights.services import (
            builder,
            calls,
            cast,
            directed_traits,
            entering_play,
            entry,
            rewards,
            spirits,
        )
        from rules.store import pendragon

        kinds.SUBJECTS["knight"] = kinds.SubjectKind(
            entering_play.review, "knights/builder/review.html", entering_play.approve, KnightLedger
        )
        kinds.ENTRIES["knight"] = kinds.EntryKind(
            "pendragon", KnightEntryForm, "entry/knight.html", entry.review, entry.approve
        )
        kinds.REQUESTS |= rewards.REQUESTS
        kinds.REQUESTS[builder.ANOTHER_ROLL] = kinds.RequestKind(builder.grant_another_roll)
        kinds.REQUESTS[directed_traits.KIND] = kinds.RequestKind(directed_traits.grant)
        kinds.TIME_PASSES.append(spirits.time_passes)

        kinds.BANNERS["winter"] = kinds.Roster("pendragon", "knights/winter/banner.html", banner)
        kinds.ROSTERS["winter"] = kinds.Roster("pendragon", "knights/winter/table.html", season)
        kinds.ROSTERS["knight"] = kinds.Roster("pendragon", "knights/roster.html", roster)
        kinds.SCREEN["knights"] = kinds.Roster("pendragon", "knights/rewards.html", party, 40)
        kinds.SCREEN["year"] = kinds.Roster("pendragon", "knights/winter/screen.html", screen)
        folk = kinds.Cast(
            "knight", glances, lambda by: pendragon(by.campaign).templates, cast.muster, cast.copy
        )
        people.register("pendragon", folk, calls.CALLING)
