from django.apps import AppConfig


class CharactersConfig(AppConfig):
    name = "characters"

    def ready(self) -> None:
        from campaigns import kinds, people
        from characters import events, tracked  # noqa: F401
        from characters.forms.entry import CharacterEntryForm
        from characters.ledger import Ledger
        from characters.pages import family, home
        from characters.pages.entry import review
        from characters.pages.summary_rows import summary_rows
        from characters.residents import next_in_line, residents
        from characters.services.builder import creation_rolls, entering_play, entry
        from characters.services.gear import narrator_grants
        from characters.services.growth import animals, quality_requests
        from characters.services.household import gifts, on_the_tree
        from characters.services.narrator import cast, revealing
        from characters.services.play import calls, consequences, time
        from characters.views import npcs
        from characters.views.rewards import party
        from families import kinds as family_kinds
        from families.tree.households import NEXT_IN_LINE, RESIDENTS
        from rules.store import rulebook

        RESIDENTS["sifrp"], NEXT_IN_LINE["sifrp"] = residents, next_in_line
        kinds.HOME_SECTIONS["character"] = kinds.PageSection(
            "sifrp", "characters/roster.html", home.party, 10
        )
        kinds.CAST_LISTS["character"] = kinds.CastList("sifrp", "People", home.cast)
        kinds.ENTRIES["character"] = kinds.EntryKind(
            "sifrp", CharacterEntryForm, "entry/character.html", review, entry.approve
        )
        kinds.SUBJECTS["character"] = kinds.SubjectKind(
            entering_play.review,
            "characters/review.html",
            entering_play.approve,
            Ledger,
            revealing.opened,
            revealing.why_not,
            animals.why_no_player,
        )
        kinds.REQUESTS[consequences.PAYOUT] = kinds.RequestKind(consequences.pay_out)
        kinds.NARRATOR_SECTIONS["party"] = kinds.PageSection(
            "sifrp", "characters/rewards.html", party, 40
        )
        kinds.REQUESTS |= narrator_grants.REQUESTS | gifts.REQUESTS
        kinds.REQUESTS[quality_requests.TAKE] = kinds.RequestKind(
            quality_requests.grant_taking, quality_requests.release
        )
        kinds.REQUESTS[quality_requests.BUY_OFF] = kinds.RequestKind(
            quality_requests.grant_buying_off, quality_requests.release
        )
        family_kinds.SHEETS["character"] = on_the_tree.CHARACTERS
        family_kinds.DEATH_PAGES.append(on_the_tree.succession_page)
        family_kinds.DYING.append(on_the_tree.leave_post)
        family_kinds.SHOWS.update(("log.succession", "log.household"))
        kinds.NEEDS["sifrp"].append(on_the_tree.successors_needed)
        kinds.NEEDS["sifrp"].append(home.left_out)
        family.register()
        kinds.TIME_PASSES.append(time.time_passes)
        kinds.MONTHS.append(kinds.Monthly(time.month_ends))
        kinds.REQUESTS[creation_rolls.KIND] = kinds.RequestKind(creation_rolls.grant)
        folk = kinds.Cast(
            "character",
            summary_rows,
            lambda by: rulebook(by.campaign).templates,
            cast.create_from_template,
            cast.copy,
        )
        people.register("sifrp", folk, calls.CALL_RULES)
        # Its form for an NPC offers the templates and copies too.
        kinds.CAST_FORMS["sifrp-template"] = kinds.PageSection(
            "sifrp", "characters/new_npc.html", npcs.npc_form, 10
        )
        kinds.CAST_FORMS["rival-house"] = kinds.PageSection(
            "sifrp", "characters/new_rival_house.html", npcs.rival_house_form, 30
        )
