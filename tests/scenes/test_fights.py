from scenes.models import Blow
from scenes.services.setup import scene_setup
from tests.characters.in_play_helpers import improved, now, roll_options, sword
from tests.scenes.scene_helpers import (
    TWO_DEGREES,
    defense,
    duel,
    end_turn,
    knights,
    part,
    roll,
    waiting,
)
from tests.table import rolling


def test_initiative_orders_the_turns_and_a_tie_goes_to_agility(table):
    slow, quick = knights(table)
    quick = improved(quick, ranks={"agility": 4})
    scene_setup.begin("fight", "", [slow, quick], by=table.nora.seat)
    with rolling(4, 4, 4, 3, 3, 3, 3):
        table.ada.does("character-roll", slow, test="deed:combat-initiative")
        table.nora.does("scene-initiative")
    assert (part(slow).initiative, part(quick).initiative, part(quick).has_turn) == (9, 9, True)
    assert "not your turn" in table.ada.is_refused("scene-end-turn", turn=1)
    table.ben.does("scene-end-turn", turn=1)
    assert "already over" in table.nora.is_refused("scene-end-turn", turn=1)
    assert part(slow).has_turn


def test_a_hit_is_offered_after_armor_and_its_target_may_take_an_injury(table):
    mine, foe = duel(table)
    roll(table.ada, mine, sword(mine), foe, *TWO_DEGREES)
    assert waiting().amount == 5
    assert table.ada.post("scene-answer", waiting(), answer=0).status_code == 403
    assert "Take 1 injury and 2 damage" in table.ben.reads("scene")
    table.ben.does("scene-answer", waiting(), answer=1)
    assert (now(foe).injuries, now(foe).damage) == (1, 2)


def test_a_turn_holds_two_actions_and_one_attack(table):
    mine, foe = duel(table)
    attack = {"test": sword(foe), "opponent": mine.pk}
    assert "not The Foe’s turn" in table.ben.is_refused("character-roll", foe, **attack)
    table.ada.does("scene-move", part(mine), move="aim")
    # Aim's die makes nine.
    roll(table.ada, mine, sword(mine), foe, *[1] * 8, 2)
    assert "one attack" in table.ada.is_refused(
        "character-roll", mine, test=sword(mine), opponent=foe.pk
    )
    assert "too few actions" in table.ada.is_refused("scene-move", part(mine), move="move")
    assert part(mine).granted == {}


def test_a_held_attack_is_made_once_out_of_turn(table):
    mine, foe = duel(table)
    table.ada.does("scene-move", part(mine), move="counterattack")
    end_turn(table)
    roll(table.ada, mine, sword(mine), foe, *[1] * 7, 2, **roll_options(free_attack=1))
    roll(table.ada, mine, sword(mine), foe, *TWO_DEGREES)
    assert "turn" in table.ada.is_refused("character-roll", mine, test=sword(mine), opponent=foe.pk)


def test_what_lasts_a_turn_or_a_round_ends_by_itself(table):
    mine, foe = duel(table, foe=["sinister"])
    assert defense(foe) == 11
    # A cautious attack: one die fewer is kept, for +3 Defense.
    roll(table.ada, mine, sword(mine), foe, *[1] * 7, 2, **roll_options(cautious=1))
    end_turn(table)
    # 18, less 3 for mail, and 2 for the shield.
    roll(table.ben, foe, "deed:dodge", mine, 6, 6, 6)
    assert (defense(mine), defense(foe)) == (12, 17)
    end_turn(table)
    assert (defense(mine), defense(foe)) == (9, 17)
    end_turn(table)
    assert defense(foe) == 9


def test_distraction_lasts_through_the_next_round(table):
    mine, foe = duel(table)
    roll(table.ada, mine, "deed:distract", foe, 6, 6)
    seen = []
    for _ in range(5):
        seen.append(defense(foe))
        end_turn(table)
    assert seen == [6, 6, 6, 6, 9]


def test_striking_with_a_shield_gives_up_its_defense(table):
    mine, foe = duel(table)
    shield = mine.items.get(entry="sifrp/weapons/shield")
    roll(table.ada, mine, f"attack:{shield.pk}/0", foe, 1, 1, 1, 1, 2)
    assert defense(mine) == 7


def test_a_critical_adds_damage_and_the_victor_chooses_the_outcome(table):
    mine, foe = duel(table)
    # 18 is twice the Defense, with one 6: two degrees of 5 + 2, less armor 5.
    roll(table.ada, mine, sword(mine), foe, 6, 3, 3, 3, 3, 1, 1, 1)
    assert waiting().amount == 9
    table.ben.does("scene-answer", waiting(), answer=0)
    assert "Ser Aldo defeats The Foe" in table.ben.reads("log")
    assert table.ben.post("scene-outcome", part(foe), outcome="ransom").status_code == 403
    with rolling(3, 4):
        table.ada.does("scene-outcome", part(foe), outcome="unconscious")
    assert table.last_event.text == "The Foe is unconscious for 7 hours."


def test_five_sixes_kill_whatever_is_taken_instead(table):
    mine, foe = duel(table)
    roll(table.ada, mine, sword(mine), foe, 6, 6, 6, 6, 6, 1, 1, 1)
    table.ben.does("scene-answer", waiting(), answer="wound")
    assert "is killed" in part(foe).outcome


def test_destiny_moves_a_fumble_one_row_up(table):
    mine, foe = duel(table)
    roll(table.ada, mine, sword(mine), foe, *[1] * 8)
    assert "wide open" in table.ada.reads("scene")
    table.ada.does("scene-answer", waiting(), answer="destiny")
    assert "blinded" in now(mine).states
    assert now(mine).destiny_spent == 1


def test_a_fighter_lines_wound_comes_with_the_damage(table):
    mine, foe = duel(table, "long-blade-fighter-iii")
    roll(table.ada, mine, sword(mine), foe, 4, 4, 4, 4, 4, **roll_options(long_blade_maim=1))
    table.ben.does("scene-answer", waiting(), answer=2)
    assert (now(foe).wounds, now(foe).injuries, now(foe).damage) == (1, 2, 4)
    assert "Taking 2 injuries stops 6 of the 10." in table.last_event.text


def test_changing_a_roll_replaces_its_blow_until_that_is_answered(table):
    mine, foe = duel(table, "lucky")
    roll(table.ada, mine, sword(mine), foe, *TWO_DEGREES)
    table.ada.does("character-amend", mine, event=waiting().roll_id, amendment="burn-five")
    assert (Blow.objects.count(), waiting().amount) == (1, 10)
    changed = waiting().roll_id
    table.ben.does("scene-answer", waiting(), answer="wound")
    assert table.last_event.text.endswith("Taking a wound stops all of it.")
    assert "too late" in table.ada.is_refused(
        "character-amend", mine, event=changed, amendment="lucky"
    )


def test_ending_the_scene_closes_it_and_ends_its_states(table):
    mine, _ = duel(table, damage=3)
    table.nora.does("pass-time", span="scene")
    assert "No scene is running" in table.ada.reads("scene")
    assert (now(mine).states, now(mine).damage) == ({}, 0)


def test_a_hidden_foes_numbers_show_nowhere_even_in_the_odds(table):
    mine, foe = duel(table, hidden=True, foe=["dutiful"])
    attack = {"test": sword(mine), "opponent": foe.pk}
    assert "%" in table.nora.reads("character-panel", mine, **attack)
    assert "%" not in table.ada.reads("character-panel", mine, **attack)
    assert "Dutiful" not in table.ada.reads(
        "character-panel", mine, test="technique:convince", opponent=foe.pk
    )
    roll(table.ada, mine, sword(mine), foe, *TWO_DEGREES)
    assert "The Foe takes 5 damage" in table.nora.reads("scene")
    table.nora.does("scene-answer", waiting(), answer=0)
    seen = table.ada.reads("scene")
    assert "10 damage before armor" in seen
    assert seen.count("Defense 9") == 1  # Her own.
    for secret in ("-5 armor", "5 damage", "4/9"):
        assert secret not in seen


def test_a_divided_attack_shares_its_test_dice(table):
    mine, foe = duel(table)
    roll(table.ada, mine, sword(mine), foe, 1, 1, 1, 1, 1, 2, **roll_options(divided=2))
    assert "2D left" in table.ada.is_refused(
        "character-roll", mine, test=sword(mine), opponent=foe.pk
    )
    roll(table.ada, mine, sword(mine), foe, 1, 1, 1, 2, **roll_options(divided=3))
    assert "one attack" in table.ada.is_refused(
        "character-roll", mine, test=sword(mine), opponent=foe.pk
    )


def test_dice_left_from_a_divided_attack_go_with_the_turn_and_spare_a_free_attack(table):
    mine, foe = duel(table)
    roll(table.ada, mine, sword(mine), foe, 1, 1, 1, 1, 1, 2, **roll_options(divided=2))
    roll(table.ada, mine, sword(mine), foe, *[1] * 7, 2, **roll_options(free_attack=1))
    assert part(mine).attacks_left == 2
    end_turn(table)
    assert "not Ser Aldo’s turn" in table.ada.is_refused(
        "character-roll", mine, test=sword(mine), opponent=foe.pk, **roll_options(divided=3)
    )


def test_with_real_dice_an_action_is_rolled_through_the_panel(table):
    mine, foe = duel(table)
    assert b'value="deed:dodge"' in table.ada.get("scene").content
    table.nora.does("real-dice", allowed="true")
    assert b"?test=deed:dodge" in table.ada.get("scene").content
    dodge = {"test": "deed:dodge", "opponent": foe.pk}
    assert "3 numbers" in table.ada.reads("character-panel", mine, **dodge)
    table.ada.does("character-roll", mine, faces="6 6 6", **dodge)
    assert defense(mine) == 17
