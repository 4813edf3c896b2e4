"""A roll that Lucky or Destiny changes keeps its cost, and comes to something else."""

from scenes.services.setup import scene_setup
from tests.characters.in_play_helpers import now, roll_options, sword
from tests.scenes.scene_helpers import (
    armed,
    defense,
    duel,
    end_turn,
    knights,
    last_roll,
    part,
    roll,
    strike,
)
from tests.table import rolling

MISS = (1, 1, 1, 1, 1, 1, 1, 2)


def change(table, character, amendment, *faces, event=None):
    with rolling(*faces):
        table.ada.does(
            "character-amend", character, event=(event or last_roll()).pk, amendment=amendment
        )


def is_too_late(table, character, event):
    return table.ada.is_refused("character-amend", character, event=event.pk, amendment="burn-five")


def test_a_better_mollify_restores_more_and_all_of_it_goes_if_it_is_undone(table):
    mine, foe = duel(table, kind="intrigue", ranks={"persuasion": 3})
    table.ben.does("character-influence", foe, amount=8)
    # 12 restores Persuasion 3, and 17 one more.
    roll(table.ada, mine, "deed:mollify", foe, 4, 4, 4)
    assert now(foe).influence == 5
    change(table, mine, "burn-five")
    assert (now(foe).influence, part(mine).actions_used) == (4, 2)
    strike(table, last_roll())
    assert (now(foe).influence, part(mine).actions_used) == (8, 0)


def test_a_second_roll_that_fails_takes_away_what_the_first_won(table):
    mine, foe = duel(table, "blood-of-the-andals=status", kind="intrigue")
    roll(table.ada, mine, "deed:shield-of-reputation", foe, 3, 3, 3, 3)
    change(table, mine, "andal-second-roll", 1, 1, 1, 1)
    assert (part(foe).disposition, part(mine).actions_used) == ("indifferent", 2)


def test_a_second_roll_that_misses_takes_away_the_guard_that_the_first_won(table):
    mine, foe = duel(table, "braavosi-fighter-ii", "blood-of-the-andals=fighting")
    roll(
        table.ada, mine, armed(mine, "small-sword"), foe, *[3] * 5, **roll_options(braavosi_guard=1)
    )
    assert defense(mine) == 11
    change(table, mine, "andal-second-roll", 1, 1, 1, 1, 2)
    assert defense(mine) == 9


def test_a_dodge_stands_once_a_hidden_foe_has_rolled_against_it(table):
    mine, foe = duel(table, hidden=True)
    roll(table.ada, mine, "deed:dodge", foe, 3, 3, 3)
    dodge = last_roll()
    roll(table.nora, foe, sword(foe), mine, *MISS)
    refusal = is_too_late(table, mine, dodge)
    assert ("too late" in refusal, "Longsword" in refusal, defense(mine)) == (True, False, 8)


def test_a_roll_stands_once_its_makers_next_turn_has_begun(table):
    mine, foe = duel(table)
    roll(table.ada, mine, "deed:dodge", foe, 3, 3, 3)
    end_turn(table)
    end_turn(table)
    assert "earlier turn" in is_too_late(table, mine, last_roll())


def test_a_changed_initiative_can_change_who_begins(table):
    mine, foe = knights(table)
    scene_setup.begin("fight", "", [mine, foe], by=table.nora.seat)
    roll(table.ben, foe, "deed:combat-initiative", mine, 4, 4, 4)
    roll(table.ada, mine, "deed:combat-initiative", foe, 3, 3, 3)
    change(table, mine, "burn-five")
    assert (part(mine).has_turn, part(mine).initiative, part(mine).scene.round) == (True, 11, 1)
