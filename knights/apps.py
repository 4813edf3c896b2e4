from django.apps import AppConfig


class KnightsConfig(AppConfig):
    name = "knights"

    def ready(self) -> None:
        from campaigns import kinds, people
        from campaigns.ledger import rows
        from campaigns.models import State
        from families import kinds as family_kinds
        from knights import events, melee_events, tracked  # noqa: F401
        from knights.family_events import FamilyNews
        from knights.forms.entry import KnightEntryForm
        from knights.ledger import KnightLedger
        from knights.pages import family
        from knights.pages.cast import npc_form
        from knights.pages.company import npcs, party, roster
        from knights.pages.healing import before_a_new_day
        from knights.pages.summary_rows import summary_rows
        from knights.pages.winter import banner, narrator_section, season
        from knights.services import calls, directed_traits, narrating, passion_states, rewards
        from knights.services.creation import builder, cast, entering_play, entry
        from knights.services.family import ages, inheriting, relatives
        from knights.services.health import healing
        from knights.services.winter.family import consent, weddings
        from rules.pendragon import lineage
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
        kinds.REQUESTS[weddings.KIND] = weddings.REQUEST
        kinds.NEEDS["pendragon"].append(consent.needs)
        family_kinds.SHOWS.add(f"log.{FamilyNews.kind}")
        kinds.TIME_PASSES.extend((passion_states.time_passes, healing.time_passes))

        family_kinds.SHEETS["knight"] = family_kinds.SheetKind(
            ages.details,
            lambda knight, note, by: narrating.leave(knight, State.DEAD, note, by=by),
            ages.follow_tree,
            lambda knight: knight.as_foe.get("kind") != "beast",
            lambda knight: lineage.sex_of(knight.gender, knight.role),
            ages.have_aged,
        )
        family_kinds.SHOWS.add("knight.age")
        family_kinds.LINKS["pendragon"].append(family.links)
        family_kinds.CHANGED.append(relatives.tree_changed)
        kinds.TIME_PASSES.append(ages.time_passes)
        kinds.MONTHS.append(kinds.Monthly(lambda ending, months, by: None, rename=ages.date_set))
        for kind in ("subject", "knight", "calendar"):
            rows.FOLLOWERS[kind].append(rows.Follower(restored=ages.after_undo))
        kinds.REQUESTS[inheriting.KIND] = kinds.RequestKind(inheriting.grant)
        kinds.NEEDS["pendragon"].append(family.heirs_owed)

        kinds.BANNERS["winter"] = kinds.PageSection(
            "pendragon", "knights/winter/banner.html", banner
        )
        kinds.HOME_SECTIONS["winter"] = kinds.PageSection(
            "pendragon", "knights/winter/table.html", season
        )
        kinds.HOME_SECTIONS["knight"] = kinds.PageSection(
            "pendragon", "knights/roster.html", roster, 10
        )
        kinds.CAST_LISTS["knight"] = kinds.CastList("pendragon", "People", npcs)
        kinds.NARRATOR_SECTIONS["knights"] = kinds.PageSection(
            "pendragon", "knights/rewards.html", party, 40
        )
        kinds.NARRATOR_SECTIONS["days"] = kinds.PageSection(
            "pendragon", "knights/healing/time.html", before_a_new_day, 30
        )
        kinds.NARRATOR_SECTIONS["year"] = kinds.PageSection(
            "pendragon", "knights/winter/narrator.html", narrator_section
        )
        kinds.CAST_FORMS["pendragon-npc"] = kinds.PageSection(
            "pendragon", "knights/npc_form.html", npc_form, 10
        )
        folk = kinds.Cast(
            "knight",
            summary_rows,
            lambda by: pendragon(by.campaign).foes,
            cast.create_from_template,
            cast.copy,
        )
        people.register("pendragon", folk, calls.CALL_RULES)
