from django.apps import AppConfig


class CharactersConfig(AppConfig):
    name = "characters"

    def ready(self) -> None:
        from campaigns import kinds, people
        from campaigns.services.cast import ON_REVEAL
        from characters import tracked  # noqa: F401
        from characters.forms.entry import CharacterEntryForm
        from characters.ledger import Ledger
        from characters.pages.entry import review
        from characters.pages.glances import glances
        from characters.services import (
            asking,
            calls,
            cast,
            consequences,
            creation_rolls,
            entering_play,
            entry,
            gifts,
            household,
            rolling,
            settings,
            time,
            windfalls,
        )
        from characters.users import characters_with, rename_items
        from characters.views.rewards import party
        from characters.views.sheet import roster
        from houses.people import PAYS
        from rules.store import rulebook
        from rules.users import FINDERS, RENAMERS

        FINDERS.append(characters_with)
        RENAMERS.append(rename_items)
        ON_REVEAL.insert(0, household.check_house_known)
        kinds.ROSTERS["character"] = kinds.Roster("sifrp", "characters/roster.html", roster)
        kinds.ENTRIES["character"] = kinds.EntryKind(
            "sifrp", CharacterEntryForm, "entry/character.html", review, entry.approve
        )
        kinds.SUBJECTS["character"] = kinds.SubjectKind(
            entering_play.review, "characters/review.html", entering_play.approve, Ledger
        )
        kinds.REQUESTS[consequences.PAYOUT] = kinds.RequestKind(consequences.pay_out)
        kinds.SCREEN["party"] = kinds.Roster("sifrp", "characters/screen.html", party, 40)
        kinds.REQUESTS |= windfalls.REQUESTS | gifts.REQUESTS
        kinds.REQUESTS[asking.TAKE] = kinds.RequestKind(asking.grant_taking, asking.release)
        kinds.REQUESTS[asking.BUY_OFF] = kinds.RequestKind(asking.grant_buying_off, asking.release)
        PAYS["character"] = rolling.pay_for_the_house
        kinds.TIME_PASSES.append(time.time_passes)
        kinds.MONTHS.append(kinds.Monthly(time.month_ends))
        kinds.REQUESTS[creation_rolls.KIND] = kinds.RequestKind(creation_rolls.grant)
        settings.SETTINGS.append(calls.CallSetting())
        folk = kinds.Cast(
            "character", glances, lambda by: rulebook(by.campaign).templates, cast.muster, cast.copy
        )
        people.register("sifrp", folk, calls.CALLING)
