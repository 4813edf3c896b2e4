"""Wealthy pays once a month: 10 dragons a degree, against 3."""

from campaigns.services import calendar
from campaigns.undo.plans import UndoPlan
from characters.models import Character
from tests.characters.in_play_helpers import now, veteran
from tests.coins import DRAGON
from tests.houses.months import end, latest, quietly, undo
from tests.table import rolling

INCOME = {"test": "deed:wealthy/0", "using": "status"}
TWO_DEGREES = (2, 2, 2, 2)  # With Status 4, the knight's better test.


def claim(table, knight):
    with rolling(*TWO_DEGREES):
        table.ada.does("character-roll", knight, **INCOME)


def test_income_left_unclaimed_is_rolled_as_the_month_ends(table):
    knight = veteran(table, "wealthy", coin=0)
    with rolling(*TWO_DEGREES):
        end(table)
    assert now(knight).coin == 20 * DRAGON
    assert "Ser Aldo collects 20 gd" in table.ada.reads("log")
    claim(table, knight)
    with rolling():
        end(table)
    assert now(knight).coin == 40 * DRAGON


def test_a_quiet_stretch_pays_each_month_that_was_not_claimed(table):
    knight = veteran(table, "wealthy", coin=0)
    claim(table, knight)
    with rolling(*TWO_DEGREES * 11):
        quietly(table, 12)
    assert now(knight).coin == 240 * DRAGON
    undo(table)
    assert now(knight).coin == 20 * DRAGON


def test_undoing_a_month_never_lets_income_be_collected_twice(table):
    knight = veteran(table, "wealthy", coin=0)
    claim(table, knight), end(table), claim(table, knight)
    assert "Later actions depend" in table.nora.is_refused("undo-month", ending=latest(table))
    plan = UndoPlan.of(calendar.latest_ending(table.campaign))
    table.nora.does("undo-event", plan.event, reason="A slip", seen_plan=plan.version)
    assert now(knight).coin == 20 * DRAGON
    assert "done this month" in table.ada.is_refused("character-roll", knight, **INCOME)
    end(table), claim(table, knight)
    assert now(knight).coin == 40 * DRAGON


def test_income_that_was_rolled_for_a_character_is_theirs_to_claim_again_once_undone(table):
    knight = veteran(table, "wealthy", coin=0)
    end(table), undo(table), claim(table, knight)
    assert now(knight).coin == 20 * DRAGON


def test_a_month_is_not_undone_once_its_income_is_spent(table):
    knight = veteran(table, "wealthy", coin=0)
    with rolling(*TWO_DEGREES):
        end(table)
    Character.objects.filter(pk=knight.pk).update(coin=DRAGON)
    refusal = table.nora.is_refused("undo-month", ending=latest(table))
    assert "it gave have been spent" in refusal
    assert now(knight).coin == DRAGON
