"""A hidden Steward or Head of House, whose numbers the house's pages must not tell."""

from dataclasses import replace

import pytest

from campaigns.models import Event
from characters.models import Character
from characters.services.play import house_fortunes
from tests.characters.households import listed
from tests.characters.in_play_helpers import improved
from tests.houses.action_helpers import stewarded
from tests.houses.months import FIRST, quietly, scores, settle
from tests.loaded_dice import always
from tests.table import KNIGHT, RESOURCES


@pytest.fixture
def hidden_steward(table):
    spy = table.character()
    stewarded(table, spy)
    Character.objects.filter(pk=spy.pk).update(visibility="hidden", player=None)
    return spy


def test_quiet_months_do_not_tell_their_totals(table, hidden_steward):
    quietly(table, 2, every=1)
    months = table.house.events.get(kind="house-stretch").details["months"]
    assert [("no roll" in each["told"], "(" in each["told"]) for each in months] == [
        (False, False)
    ] * 2


def test_their_head_for_numbers_adds_wealth_and_only_the_narrator_is_told(table, hidden_steward):
    improved(hidden_steward, "head-for-numbers")
    roll = house_fortunes.roll(table.house, 0, FIRST, by=table.nora.seat, dice=always(1))
    assert "If Wealth rises, it gains 1 more: Head for Numbers" in table.nora.reads(
        "house-month", table.house
    )
    assert "If Wealth rises" not in table.ada.reads("house-month", table.house)

    settle(table, roll, override="true", wealth=2, story="A good harvest.")
    assert scores(table)["wealth"] == RESOURCES["wealth"] + 2 + 1
    assert "If Wealth rises" not in table.ada.reads("house-month", table.house)


def test_taking_the_turn_back_strikes_out_their_secret_dice_too(table, hidden_steward):
    house_fortunes.roll(table.house, 0, FIRST, by=table.nora.seat, dice=always(1))
    secret = table.house.events.get(audience="secret")
    table.nora.does("month-take-back", table.house, month=FIRST)
    assert Event.objects.get(undoes=secret).audience == "secret"


@pytest.mark.parametrize("status", [5, 6], ids=["one above the heir's", "two above"])
def test_an_heir_learns_nothing_of_a_hidden_heads_status(table, hidden_steward, status):
    improved(hidden_steward, ranks={"status": status}, is_head=True)
    heir = table.draft(replace(KNIGHT, qualities=["flaw=thievery", "heir"]))
    finish = table.ada.reads("character-builder", heir, "derived")
    assert "1 below the Head of House's. The Narrator will check." in finish
    assert "not 4" not in finish


def test_a_name_with_a_hidden_character_behind_it_is_listed_like_any_other(table, hidden_steward):
    listed(table.house, "Quiet Wat", "other", sheet=hidden_steward)
    shown = table.ada.get("house", table.house).context
    assert [(each.name, each.subject) for each in shown["household"]] == [("Quiet Wat", None)]


def test_changing_such_a_name_does_not_offer_the_characters_own_in_its_place(table, hidden_steward):
    listed(table.house, "Quiet Wat", "other", sheet=hidden_steward)
    page = table.nora.get("house-household", table.house).content.decode()
    assert 'value="Quiet Wat"' in page
    assert 'value="Ser Aldo"' not in page
