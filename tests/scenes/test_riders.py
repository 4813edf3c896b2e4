"""Riders and beasts in a fight. The knights have passive Ride 12, and a destrier Defense 9."""

import pytest

from scenes.services import turns
from scenes.services.setup import scene_setup
from tests.characters.horse_helpers import (
    again,
    barding_for,
    beast,
    horse_for,
    is_mounted,
    with_animal,
)
from tests.characters.in_play_helpers import now, roll_options, sword
from tests.characters.undo_helpers import every_row, undo
from tests.scenes.scene_helpers import (
    TWO_DEGREES,
    armed,
    duel,
    end_turn,
    knights,
    last_roll,
    part,
    roll,
    waiting,
)
from tests.table import rolling

AT_THE_HORSE, PULL = roll_options(at_the_horse=1), roll_options(polearm_unhorse=1)


def test_mounting_takes_an_action_on_ones_own_turn(table):
    mine, theirs = duel(table)
    horse, other = horse_for(mine), horse_for(theirs)
    assert "Mount Destrier1 action" in table.ada.reads("scene")
    assert "not The Foe’s turn" in table.ben.is_refused("character-mount", theirs, horse=other.pk)
    assert not is_mounted(theirs)
    table.ada.does("character-mount", mine, horse=horse.pk)
    assert part(mine).actions_used == 1
    assert "Riding Destrier" in table.ben.reads("scene")


@pytest.mark.parametrize(("slug", "actions"), [("courser", 1), ("palfrey", 2)])
def test_moving_on_horseback_takes_the_action_that_controls_the_horse(table, slug, actions):
    mine, _ = duel(table)
    horse_for(mine, slug, place="ready")
    assert "Up to 8 yards" in table.ada.reads("scene")
    table.ada.does("scene-move", part(mine), move="move")
    assert part(mine).actions_used == actions


def test_a_rider_has_a_bonus_die_against_a_foe_on_foot(table):
    mine, theirs = duel(table)
    horse_for(mine, place="ready")
    assert "Longsword 5D+4B" in table.ada.reads("scene")
    horse_for(theirs, place="ready")
    assert "Longsword 5D+3B" in table.ada.reads("scene")


def test_the_horse_takes_a_blow_that_is_aimed_at_it(table):
    mine, theirs = duel(table)
    horse = horse_for(theirs, place="ready")
    barding_for(horse, "padded")
    assert "Attack the horse" in table.ada.reads("scene")
    roll(table.ada, mine, sword(mine), theirs, *TWO_DEGREES, **AT_THE_HORSE)
    assert "The Foe’s Destrier takes 9 damage" in table.ben.reads("scene")
    assert "must first take" in table.ben.is_refused("character-state", theirs, set="mounted=false")
    table.ben.does("scene-answer", waiting(), answer="1")
    assert (again(horse).injuries, horse.damage, now(theirs).damage) == (1, 4, 0)
    assert "Riding Destrier (Health 11/15)" in table.ada.reads("scene")


def test_a_vicious_blow_kills_the_horse_and_its_rider_fights_on_prone(table):
    mine, theirs = duel(table)
    horse = horse_for(theirs, "palfrey", place="ready", damage=8)
    axe = armed(mine, "longaxe")
    before = every_row()
    table.nora.does(
        "character-roll", mine, test=axe, opponent=theirs.pk, modifier=30, **AT_THE_HORSE
    )
    attack = last_roll()
    assert "The horse dies" in table.ben.reads("scene")
    table.ben.does("scene-answer", waiting(), answer="0")
    assert (again(horse).wounds, is_mounted(theirs), part(theirs).is_out) == (3, False, False)
    assert "prone" in now(theirs).states
    undo(table, attack)
    assert every_row() == before


def test_a_rider_is_pulled_down_and_must_stand_before_mounting(table):
    mine, theirs = duel(table)
    horse = horse_for(theirs, place="ready")
    assert "Pull the rider down" in table.ada.reads("scene")
    roll(table.ada, mine, "attack:fist/0", theirs, 3, 3, 2, 2, 2, **PULL)
    assert part(mine).actions_used == 2
    assert "is pulled from the saddle" in table.ben.reads("scene")
    assert "still has to take the fall" in table.ada.reads("scene")
    table.ben.does("scene-answer", waiting(), answer="0")
    assert (is_mounted(theirs), now(theirs).damage) == (False, 0)
    assert {"prone", "held"} & now(theirs).states.keys() == {"prone"}
    end_turn(table)
    assert "while prone" in table.ben.is_refused("character-mount", theirs, horse=horse.pk)


def test_players_learn_nothing_of_a_hidden_riders_horse_but_its_fall(table):
    mine, theirs = duel(table, hidden=True)
    barding_for(horse_for(theirs, place="ready", given_name="Nightmare", damage=14), "padded")
    panel = table.ada.reads("character-panel", mine, test=sword(mine), **AT_THE_HORSE)
    assert "The difficulty is hidden" in panel
    roll(table.ada, mine, sword(mine), theirs, *TWO_DEGREES, **AT_THE_HORSE)
    table.nora.does("scene-answer", waiting(), answer="0")
    read = panel + table.ada.reads("scene") + table.ada.reads("log")
    assert "Ser Aldo brings down The Foe’s horse." in read
    assert "The Foe is now on foot." in read
    assert not any(word in read for word in ("Nightmare", "Destrier", "barding:", "Defense 9."))


def test_a_beast_fights_and_holds_but_is_not_ransomed_or_argued_with(table):
    knight, bear, nora = knights(table)[0], beast(table, "bear"), table.nora
    cast = {"characters": [knight.pk, bear.pk]}
    assert "no part in an intrigue" in nora.is_refused("scene-begin", kind="intrigue", **cast)
    scene_setup.begin("fight", "", [knight, bear], by=nora.seat)
    assert "Tactics" not in nora.reads("scene", acting=part(bear).pk)
    for each, initiative in ((bear, 12), (knight, 5)):
        turns.set_initiative(part(each), initiative, nora.seat)
    with rolling(4, 4, 4, 4):  # Two degrees of 8, less 5 for mail. It reaches passive Athletics.
        nora.does("character-roll", bear, test="attack:claws/0")
    assert waiting().amount == 11
    table.ada.does("scene-answer", waiting(), answer="wound")
    assert "held" in now(knight).states
    nora.does("scene-defeat", part(bear))
    assert "ransom" not in nora.reads("scene")
    assert "is a beast" in nora.is_refused("scene-outcome", part(bear), outcome="ransom")
    nora.does("scene-outcome", part(bear), outcome="death")
    assert table.last_event.text == f"{bear} is killed."


def test_ticking_mounted_is_no_free_way_into_the_saddle(table):
    mine, theirs = duel(table)
    horse_for(mine)
    given = {"test": sword(mine), "opponent": theirs.pk}
    assert "Mount first" in table.ada.reads("character-panel", mine, **given)
    given |= roll_options(from_the_saddle=1)
    assert "mount first" in table.ada.is_refused("character-roll", mine, **given)
    assert not is_mounted(mine)


def test_undoing_a_mount_takes_the_attack_from_the_saddle(table):
    mine, theirs = knights(table)
    table.knights = mine, theirs
    table.ada.does("character-mount", mine, horse=horse_for(mine).pk)
    mounting = table.last_event
    mine, theirs = duel(table)
    roll(table.ada, mine, sword(mine), theirs, *TWO_DEGREES, 1)
    attack = last_roll()
    assert attack.text in undo(table, mounting)


def test_a_shattering_blow_at_a_cohort_horse_dents_its_riders_barding(table):
    knight, horse = with_animal(table, "Horse")
    barding = barding_for(knight.items.get(is_cohort=True))
    foe = table.character(player=table.ben)
    scene_setup.begin("fight", "", [foe, horse], by=table.nora.seat)
    for each, initiative in ((foe, 12), (horse, 5)):
        turns.set_initiative(part(each), initiative, table.nora.seat)
    table.nora.does(
        "character-roll", foe, test=armed(foe, "warhammer"), opponent=horse.pk, modifier=30
    )
    table.ada.does("scene-answer", waiting(), answer="wound")
    assert again(barding).dents == 2
