"""The roll panel, and what is paid for a roll. The knight has Will 3 and 4 free Destiny."""

from dataclasses import replace

from campaigns.services import calendar
from characters.models import Item
from tests.characters.in_play_helpers import now, roll_options, sword, veteran
from tests.table import KNIGHT, rolling


def test_the_panel_shows_the_exact_chance_and_what_glory_would_make_it(table):
    knight = veteran(table, glory=1)
    shown = table.ada.reads("character-panel", knight, test="will", difficulty=9)
    # Three dice reach 9 in 160 of 216 ways; the best three of four in 1,160 of 1,296.
    assert "74.1%to reach 9" in shown
    assert "Spend Glory: +1B for each point 89.5%" in shown


def test_a_box_is_offered_only_where_it_could_apply(table):
    knight = veteran(table, "favored-of-nobles")
    assert "Status 4 or more" in table.ada.reads("character-panel", knight, test="persuasion.charm")
    assert "Status 4 or more" not in table.ada.reads("character-panel", knight, test="will")
    refusal = table.ada.is_refused(
        "character-roll", knight, test="will", **roll_options(against_nobles=1)
    )
    assert "does not apply" in refusal


def test_a_box_that_no_longer_applies_is_dropped_from_the_panel(table):
    knight = veteran(table, "favored-of-nobles")
    assert "Roll 3D" in table.ada.reads(
        "character-panel", knight, test="will", **roll_options(against_nobles=1)
    )


def test_a_trade_without_bonus_dice_is_barred_before_the_click(table):
    knight = veteran(table, "long-blade-fighter-i", ranks={"fighting.long-blades": 0})
    assert "paid for with bonus dice" in table.ada.reads(
        "character-panel", knight, test=sword(knight)
    )


def test_two_taps_on_spend_glory_with_one_glory_give_one_die(table):
    knight = veteran(table, glory=1)
    with rolling(1, 2, 3, 4):
        table.ada.does("character-roll", knight, test="will", **roll_options(glory=1))
        assert "no Glory" in table.ada.is_refused(
            "character-roll", knight, test="will", **roll_options(glory=1)
        )
    assert (now(knight).glory, table.last_event.details["roll"]["total"]) == (0, 9)


def test_a_spent_point_of_destiny_buys_a_die(table):
    knight = veteran(table)
    with rolling(1, 6, 6, 6):
        table.ada.does("character-roll", knight, test="will", **roll_options(destiny_bonus=1))
    assert (now(knight).destiny, now(knight).destiny_spent) == (3, 1)
    assert table.last_event.details["roll"]["total"] == 18


def test_a_cursed_point_is_wasted_on_a_one(table):
    knight = veteran(table, "cursed")
    with rolling(1, 2, 2, 2):
        table.ada.does("character-roll", knight, test="will", **roll_options(destiny_bonus=1))
    assert (now(knight).destiny, table.last_event.details["roll"]["notation"]) == (3, "3D")
    assert "the Destiny Point is wasted" in table.ada.reads("log")


def test_a_daily_use_comes_back_with_the_day_and_not_the_scene(table):
    knight = veteran(table, "pious=The Warrior")
    faith = {"test": "will", "tick-pious:The Warrior": 1}
    table.ada.does("character-roll", knight, **faith)
    assert table.last_event.details["roll"]["notation"] == "4D"
    calendar.end_scene(by=table.nora.seat)
    assert "used today" in table.ada.is_refused("character-roll", knight, **faith)
    calendar.pass_days(1, by=table.nora.seat)
    table.ada.does("character-roll", knight, **faith)


def test_a_secret_roll_cannot_leave_a_mark_on_the_sheet(table):
    knight = veteran(table, glory=1)
    refusal = table.nora.is_refused(
        "character-roll", knight, test="will", audience="secret", **roll_options(glory=1)
    )
    assert "cannot be rolled in secret" in refusal
    assert now(knight).glory == 1


def test_an_attack_on_a_character_meets_their_defense_and_armor(table):
    knight, foe = veteran(table), veteran(table, player=table.ben)
    # Defense 3 + 4 + 3, less 3 for mail, and 2 for the shield. Two degrees of 5, less armor 5.
    with rolling(3, 3, 3, 3, 3, 1, 1, 1):
        table.ada.does("character-roll", knight, test=sword(knight), opponent=foe.pk, difficulty=0)
    roll = table.last_event.details["roll"]
    assert (roll["difficulty"], roll["degrees"], roll["blow"]["text"]) == (9, 2, "5 damage")


def test_an_opponents_quality_bears_on_the_roll(table):
    knight, foe = veteran(table), veteran(table, "dutiful", player=table.ben)
    table.ada.does("character-roll", knight, test="technique:convince", opponent=foe.pk)
    assert table.last_event.details["roll"]["notation"] == "2D-1D"


def test_a_double_shot_is_two_tests_and_glory_helps_the_first(table, book):
    archer = veteran(
        table, "double-shot", glory=1, ranks={"marksmanship": 5, "marksmanship.bows": 3}
    )
    bow = Item.of(table.campaign, book.weapons["hunting-bow"], character=archer, place="ready")
    bow.save()
    archer.items.exclude(pk=bow.pk).update(place="stored")
    table.ada.does(
        "character-roll", archer, test=f"attack:{bow.pk}/0", **roll_options(double_shot=1, glory=1)
    )
    second, first = (event.details["roll"]["notation"] for event in archer.events.all()[:2])
    assert (first, second) == ("5D+4B-1D", "5D+3B-1D")


def test_the_other_characters_are_offered_by_name_as_opponents(table):
    knight = table.character()
    bran = table.character(replace(KNIGHT, name="Ser Bran"), table.ben)
    page = table.ada.get("character-panel", knight, test="awareness").content.decode()
    assert f'<option value="{bran.pk}">Ser Bran</option>' in page
    assert f'<option value="{knight.pk}"' not in page
