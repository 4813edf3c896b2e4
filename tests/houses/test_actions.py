"""One action a month: proposed, confirmed, and shown."""

import pytest

from campaigns.models import Campaign, Request
from campaigns.undo.services import undo
from houses.models import House
from houses.services import actions
from tests.houses.action_helpers import proposal, scores, stewarded
from tests.houses.holding_helpers import stored
from tests.table import rolling

SIX_WEALTH = {"first": "wealth:law", "first_points": 6}
RUSHED = SIX_WEALTH | {"second": "lands:defense", "second_points": 4}


@pytest.fixture
def stewarded_house(table):
    """Ada plays its Steward."""
    assert table.house
    return stewarded(table, table.character())


def test_six_wealth_become_three_law_and_that_is_the_months_action(table):
    table.nora.does("house-action-manage", table.house, **SIX_WEALTH)
    assert scores(table.house, "wealth", "law") == (19, 28)
    assert "converts 6 Wealth into 3 Law" in table.last_event.text
    assert actions.taken(table.house, table.campaign.month) == table.last_event
    assert "already used its action" in table.nora.is_refused(
        "house-action-war", table.house, foe="X"
    )


def test_rushed_six_wealth_become_two_law_and_undoing_it_gives_all_back(table):
    moved = ("wealth", "law", "lands", "defense")
    table.nora.does("house-action-manage", table.house, **RUSHED)
    assert scores(table.house, *moved) == (19, 27, 36, 32)
    undo(table.last_event, by=table.nora.seat)
    assert scores(table.house, *moved) == (25, 25, 40, 30)


def test_the_result_is_shown_beforehand_and_nothing_changes(table):
    shown = table.ben.reads("house-action-manage-foreseen", table.house, **RUSHED)
    assert "6 Wealth into 2 Law and 4 Lands into 2 Defense, rushed" in shown
    assert "Wealth 25 → 19 Law 25 → 27 Lands 40 → 36 Defense 30 → 32" in shown
    assert scores(table.house, "wealth") == (25,)


@pytest.mark.parametrize(
    ("given", "why"),
    [
        ({}, "choose the resources and the points"),
        (SIX_WEALTH | {"second_points": 2}, "choose the resources and the points"),
        ({"first": "law:power", "first_points": 2}, "Law cannot be converted"),
        ({"first": "wealth:law", "first_points": 26}, "has 25 available"),
    ],
)
def test_a_bad_exchange_is_explained_beforehand_and_refused(table, given, why):
    assert why in table.nora.reads("house-action-manage-foreseen", table.house, **given)
    assert why in table.nora.is_refused("house-action-manage", table.house, **given)
    assert not actions.taken(table.house, table.campaign.month)


def test_the_stewards_player_proposes_and_the_narrator_confirms(table, stewarded_house):
    table.ada.does("house-action-manage", stewarded_house, **SIX_WEALTH)
    assert scores(stewarded_house, "wealth", "law") == (25, 25)
    assert "Approve Refuse" in table.nora.reads("house-month", stewarded_house)
    seen = table.ben.reads("house-month", stewarded_house)
    assert "Ada proposes (awaiting approval)" in seen
    assert "Only the players of the Head of House and the Steward" in seen
    asked = proposal(stewarded_house)
    assert "The rules set" in table.nora.is_refused(
        "house-action-confirm", stewarded_house, asked, law=5
    )
    table.nora.does("house-action-confirm", stewarded_house, asked)
    assert scores(stewarded_house, "wealth", "law") == (19, 28)
    assert "no longer open" in table.nora.is_refused("house-action-confirm", stewarded_house, asked)
    assert "Wealth 25 → 19" in table.ben.reads("house-month", stewarded_house)


def test_a_proposal_is_checked_again_when_it_is_confirmed(table, stewarded_house):
    table.ada.does("house-action-manage", stewarded_house, **SIX_WEALTH)
    House.objects.filter(pk=stewarded_house.pk).update(wealth=5)
    assert "has 5 available" in table.nora.is_refused(
        "house-action-confirm", stewarded_house, proposal(stewarded_house)
    )
    assert proposal(stewarded_house).is_waiting


def test_taking_another_action_withdraws_what_was_proposed(table, stewarded_house):
    table.ada.does("house-action-war", stewarded_house, foe="House Vane")
    asked = proposal(stewarded_house)
    table.nora.does("house-action-manage", stewarded_house, **SIX_WEALTH)
    asked.refresh_from_db()
    assert asked.answer == Request.Answer.WITHDRAWN


def test_last_months_proposal_cannot_be_confirmed(table, stewarded_house):
    table.ada.does("house-action-war", stewarded_house, foe="House Vane")
    Campaign.objects.update(month=table.campaign.month + 1)
    assert "another month" in table.nora.is_refused(
        "house-action-confirm", stewarded_house, proposal(stewarded_house)
    )


def test_last_months_page_does_not_use_up_this_months_action(table):
    given = SIX_WEALTH | {"month": table.campaign.month}
    Campaign.objects.update(month=table.campaign.month + 1)
    assert "date has changed" in table.nora.is_refused("house-action-manage", table.house, **given)


def test_a_house_that_is_not_active_takes_no_action(table):
    House.objects.filter(pk=table.house.pk).update(is_active=False)
    assert "or take actions" in table.nora.is_refused(
        "house-action-manage", table.house, **SIX_WEALTH
    )


def test_a_tournament_is_paid_for_and_rolled_only_when_it_is_confirmed(table, stewarded_house):
    stored(stewarded_house, "tournament-field", invested={"wealth": 15})
    given = {"size": "regional", "events": ["joust", "melee"], "others": "Singing\nJOUST\n"}
    shown = table.ada.reads("house-action-tournament-foreseen", stewarded_house, **given)
    assert "Costs 7 Wealth" in shown
    assert "Gains 1d6+4 Influence" in shown
    with rolling():
        table.ada.does("house-action-tournament", stewarded_house, **given)
    with rolling(5):
        table.nora.does("answer", proposal(stewarded_house), answer="grant", version=0)
    assert scores(stewarded_house, "wealth", "influence") == (18, 54)
    hosted = stewarded_house.actions.get().event
    assert "(Joust, Melee and Singing)" in hosted.text
    assert [die["face"] for die in hosted.details["rolls"][0]["dice"]] == [5]


def test_the_prices_of_a_tournament_are_shown_as_unconfirmed(table):
    assert "These prices and events may differ" in table.nora.reads("house-month", table.house)


def test_a_player_tells_a_custom_action_and_the_narrator_gives_its_changes(table, stewarded_house):
    given = {"deed": "Hang the <b>outlaws</b>", "story": "At the crossroads."}
    assert "Narrator decides" in table.ada.is_refused(
        "house-action-custom", stewarded_house, law=9, **given
    )
    table.ada.does("house-action-custom", stewarded_house, **given)
    table.nora.does(
        "house-action-confirm", stewarded_house, proposal(stewarded_house), law=2, population=-40
    )
    assert scores(stewarded_house, "law", "population") == (27, 0)
    assert table.last_event.note == "At the crossroads."
    assert "House Test: Hang the <b>outlaws</b>" in table.ada.reads("house-month", stewarded_house)


@pytest.mark.parametrize(
    ("chapter", "words"),
    [
        ("exchanges", "Converts into Influence, Law or Population."),
        ("tournaments", "Grand 10 Wealth The host gains 1d6+6 Influence"),
        ("survivors", "0 or less Training -2"),
    ],
)
def test_the_tables_can_be_looked_up(table, chapter, words):
    assert words in table.ada.reads("catalog", chapter=chapter)
