"""Ser Aldo is an Adult, which is 18 to 30 years. Middle Age asks for a Flaw of the body."""

import pytest

from campaigns.models import Campaign, Event
from campaigns.services import calendar
from campaigns.undo.services import undo
from families.models import Person
from tests.characters.family_helpers import year
from tests.characters.growth_helpers import grant, held
from tests.characters.in_play_helpers import now
from tests.table import validation

POINTED_OUT = "Ser Aldo is now 31"


@pytest.fixture
def aldo(table):
    character = table.character()
    table.ada.does("character-born", character, years=30)
    return character


def pass_years(table, years):
    month = Campaign.objects.get(pk=table.campaign.pk).month
    return calendar.end_month(month, months=12 * years, by=table.nora.seat)


def test_the_sheet_shows_the_years_for_no_more_queries(table):
    character = table.character()
    table.ada.reads("character", character)
    before = table.ada.queries("character", character)
    table.ada.does("character-born", character, born=year(table) - 24)
    assert f"Born{year(table) - 24} (24 years old)" in table.ada.reads("character", character)
    assert Person.objects.get(sheet=character).born == year(table) - 24
    assert table.ada.queries("character", character) == before


def test_nobody_is_born_in_the_future(table, aldo):
    assert f"to {year(table)}." in table.ada.is_refused(
        "character-born", aldo, born=year(table) + 1
    )


def test_years_choose_a_drafts_band_and_put_nobody_on_the_tree(table):
    draft = table.blank()
    table.ada.does("character-born", draft, years=12)
    assert "Adolescent, 12 years old" in table.ada.reads("character-builder", draft, "concept")
    assert not Person.objects.exists()
    table.ada.does("draft-age", draft, age="old")
    assert "At 12, the age would be Adolescent, and not Old." in validation(draft).callouts


def test_approval_takes_the_year_to_the_tree(table):
    draft = table.draft()
    table.ada.does("character-born", draft, years=20)
    table.ada.does("submit", draft)
    grant(table, draft.requests.last())
    assert Person.objects.get(sheet=draft).born == year(table) - 20


def test_a_new_band_is_pointed_out_to_the_narrator_alone_and_nothing_changes(table, aldo):
    assert "Ser Aldo is now" not in table.nora.reads("campaign")
    pass_years(table, 1)
    assert POINTED_OUT in table.nora.reads("campaign")
    assert "1 character reached a new age" in table.nora.reads("narrator")
    assert "Ser Aldo is 31 (Middle Age)" in table.nora.reads("character-narrator", aldo)
    assert "Ser Aldo is 31 (Middle Age)" in table.nora.reads("log")
    assert "is 31" not in table.ada.reads("log")
    assert POINTED_OUT not in table.ada.reads("campaign")
    assert (now(aldo).present_age, held(aldo)) == ("adult", ["flaw"])
    pass_years(table, 1)
    assert Event.objects.filter(kind="age-noticed").count() == 1


def test_setting_the_date_points_it_out_too_until_that_is_undone(table, aldo):
    event = calendar.set_date(table.campaign.month + 12, by=table.nora.seat)
    assert POINTED_OUT in table.nora.reads("campaign")
    undo(event, by=table.nora.seat)
    assert "Nobody is waiting" in table.nora.reads("character-ages")


def test_the_narrator_applies_the_band_with_a_flaw_in_one_action(table, aldo):
    pass_years(table, 1)
    destiny = now(aldo).destiny
    assert "would start with 1 more drawback" in table.nora.reads("character-ages")
    table.nora.does("age-apply", aldo, band="middle-age", **{"flaw-1": "agility"})
    assert "Concept Middle Age" in table.ada.reads("character", aldo)
    assert (held(aldo), now(aldo).destiny) == (["flaw", "flaw"], destiny)
    assert not validation(aldo).problems
    assert "has changed" in table.nora.is_refused("age-apply", aldo, band="middle-age")
    undo(table.last_event, by=table.nora.seat)
    assert (now(aldo).present_age, held(aldo)) == ("adult", ["flaw"])


def test_a_reopened_character_keeps_creations_budgets(table, aldo):
    pass_years(table, 1)
    table.nora.does("age-apply", aldo, band="middle-age")
    table.nora.does("narrator-reopen", aldo)
    assert not validation(aldo).problems
    assert "has become Middle Age" in table.ada.reads("character-builder", aldo, "concept")


def test_one_who_is_left_is_pointed_out_again_at_the_next_band(table, aldo):
    pass_years(table, 1)
    table.nora.does("age-decline", aldo, band="middle-age")
    assert POINTED_OUT not in table.nora.reads("campaign")
    assert "Left as they were" in table.nora.reads("character-ages")
    pass_years(table, 19)
    assert "Ser Aldo is now 50" in table.nora.reads("campaign")
