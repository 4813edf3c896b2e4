"""What was begun, proposed or rolled before things changed."""

import pytest

from houses.models import House
from tests.characters.households import member, succeed
from tests.houses.holding_helpers import granted
from tests.houses.months import GROWTH, end, month, moved, rolled, settle, take_point
from tests.table import hidden

PROPOSALS = [
    ("house-action-custom", {"deed": "Clear the wood"}),
    ("month-point", {"resource": "law"}),
]


def proposed(table, url, **form):
    table.ada.does(url, table.house, month=month(table), **form)
    return table.house.requests.last()


def test_a_house_with_an_unsettled_fortune_neither_stops_nor_is_archived(table):
    roll = rolled(table, *GROWTH)
    settle_first = "Apply the Fortune of House Test first"
    assert settle_first in table.nora.is_refused("house-active", table.house, on="false")
    assert settle_first in table.nora.is_refused("archive-subject", subject=table.house.pk)
    settle(table, roll, first="law", first_by=1)
    table.nora.does("house-active", table.house, on="false")
    assert moved(table) == {"law": 1}


def test_a_fortune_left_unsettled_by_a_stopped_house_holds_up_the_month(table):
    roll = rolled(table, *GROWTH)
    House.objects.filter(pk=table.house.pk).update(is_active=False)
    assert "First apply the Fortune" in table.nora.is_refused("end-month", month=month(table))
    assert "Apply the Fortune" in table.nora.reads("house-month", table.house)
    settle(table, roll, first="law", first_by=1)
    end(table)


def test_stopping_its_turns_withdraws_a_houses_proposals(table):
    member(table, "Maren", "head-of-house")
    proposed(table, "month-point", resource="law")
    table.nora.does("house-active", table.house, on="false")
    assert table.house.requests.get().answer == "withdrawn"


def test_a_tab_that_missed_the_months_end_starts_no_project(table):
    seen = hidden(table.nora.get("house-holdings", table.house), "month")
    take_point(table)
    end(table)
    refusal = table.nora.is_refused("holding-build", table.house, holding="tower", month=seen)
    assert "The date has changed" in refusal
    assert not table.house.holdings.exists()


def test_a_tab_that_missed_the_houses_approval_takes_no_action(table):
    stale = {"holding": "tower", "for_draft": "true"}
    assert "no longer a draft" in table.nora.is_refused("holding-build", table.house, **stale)


def test_last_months_battle_is_not_recorded_in_this_months_war(table):
    was = month(table)
    take_point(table)
    end(table)
    table.nora.does("house-action-war", table.house, foe="House Tarn")
    battle = {"month": was, "seen": 0, "story": "A rout"}
    assert "date has changed" in table.nora.is_refused("house-action-battle", table.house, **battle)


@pytest.mark.parametrize(("url", "form"), PROPOSALS)
def test_a_retired_heads_proposal_is_out_of_date(table, url, form):
    maren = member(table, "Maren", "head-of-house")
    asked = proposed(table, url, **form)
    succeed(table, maren, state="retired")
    assert "out of date" in table.nora.is_refused("answer", asked, answer="grant", version=1)
    assert not table.house.turns.exists()


def test_a_proposal_whose_price_has_changed_is_out_of_date(table):
    member(table, "Maren", "head-of-house")
    asked = proposed(table, "holding-build", holding="banner", name="House Reed")
    granted(table, "banner", name="House Marsh")
    assert "for 10 Power" in table.nora.is_refused("house-action-confirm", table.house, asked)


@pytest.mark.parametrize(("url", "form"), PROPOSALS)
def test_a_proposal_sent_back_shows_its_note_to_the_proposer_until_the_next(table, url, form):
    member(table, "Maren", "head-of-house")
    asked = proposed(table, url, **form)
    table.nora.does("answer", asked, answer="refuse", reply="Not in winter", version=1)

    def callouts(person):
        return person.get("house-month", table.house).content.decode().count('id="sent-back-')

    assert "Note: “Not in winter”" in table.ada.reads("house-month", table.house)
    assert (callouts(table.ada), callouts(table.ben)) == (1, 0)
    proposed(table, url, **form)
    assert callouts(table.ada) == 0


@pytest.mark.parametrize(
    ("url", "form", "page"),
    [
        ("growth-take", {"quality": "lucky"}, "character-growth"),
        ("gear-pay", {"way": "in", "gd": 1, "reason": "A wager"}, "character-gear"),
        ("give-glory", {"law": 1}, "house-household"),
    ],
)
def test_a_characters_request_sent_back_shows_its_note_where_it_was_made(table, url, form, page):
    aldo = member(table, "Aldo", glory=1)
    table.ada.does(url, aldo, **form)
    table.nora.does("answer", aldo.requests.last(), answer="refuse", reply="Not yet", version=1)
    of = table.house if page == "house-household" else aldo
    assert "Note: “Not yet”" in table.ada.reads(page, of)


def test_a_tournaments_own_event_may_have_a_comma(table):
    given = {"size": "local", "others": "Archery, mounted"}
    table.nora.does("house-action-tournament", table.house, **given)
    assert moved(table)["wealth"] == -3  # 2 for a local one, and 1 for its one event.
