from campaigns.models import Event
from scenes.models import Blow
from scenes.services import scene_setup
from tests.characters.in_play_helpers import improved, now, roll_options, sword
from tests.scenes.scene_helpers import (
    TWO_DEGREES,
    armed,
    defense,
    duel,
    end_turn,
    go_back,
    knights,
    last_roll,
    part,
    roll,
    strike,
    waiting,
)


def hit(table, mine, foe):
    """The harm that Ben takes."""
    roll(table.nora, mine, sword(mine), foe, *TWO_DEGREES)
    table.ben.does("scene-answer", waiting(), answer=0)
    return Event.objects.filter(kind="harm").first()


def test_undoing_the_blow_that_defeated_someone_lifts_the_defeat_and_offers_it_again(table):
    mine, foe = duel(table)
    first, second = hit(table, mine, foe), hit(table, mine, foe)
    assert part(foe).is_out
    assert "defeated The Foe first" in table.nora.is_refused("undo-event", first, reason="No")
    table.nora.does("undo-event", second, reason="He meant to take a wound")
    assert (part(foe).is_out, part(foe).victor, now(foe).damage) == (False, None, 5)
    table.ben.does("scene-answer", waiting(), answer="wound")
    assert (now(foe).damage, now(foe).wounds) == (5, 1)


def test_a_struck_attack_deals_nothing_and_can_be_made_again_with_its_aim(table):
    mine, foe = duel(table)
    table.ada.does("scene-move", part(mine), move="aim")
    roll(table.ada, mine, sword(mine), foe, *TWO_DEGREES, 1)
    table.nora.does("undo-event", waiting().roll, reason="The wrong target")
    assert not Blow.objects.exists()
    roll(table.ada, mine, sword(mine), foe, *TWO_DEGREES, 1)
    assert (part(mine).actions_used, waiting().amount) == (2, 5)


def test_a_struck_distraction_goes_unless_an_attack_has_been_made_against_it(table):
    mine, foe = duel(table)
    roll(table.ada, mine, "deed:distract", foe, 6, 6)
    distraction = last_roll()
    roll(table.ada, mine, sword(mine), foe, *[1] * 7, 2)
    attack = last_roll()
    end_turn(table)
    # The foe's own attack owes nothing to it.
    roll(table.ben, foe, sword(foe), mine, *[1] * 7, 2)
    refusal = table.nora.is_refused("undo-event", distraction, reason="No")
    assert (attack.text in refusal, last_roll().text in refusal, defense(foe)) == (True, False, 6)
    strike(table, attack)
    strike(table, distraction)
    assert defense(foe) == 9


def test_a_struck_renewal_leaves_the_first_distraction_to_run_its_course(table):
    mine, foe = duel(table)
    for _ in range(2):
        roll(table.ada, mine, "deed:distract", foe, 6, 6)
        end_turn(table)
        end_turn(table)
    assert defense(foe) == 6
    strike(table, last_roll())
    assert defense(foe) == 9


def test_what_a_struck_roll_did_in_an_intrigue_goes_with_it(table):
    mine, foe = duel(table, kind="intrigue", ranks={"persuasion": 3})
    roll(table.nora, mine, "deed:shield-of-reputation", foe, 3, 3, 3, 3)
    shield = last_roll()
    roll(table.nora, mine, "deed:read-target", foe, 6, 6, 6)
    reading = last_roll()
    roll(table.nora, mine, "deed:fast-talk", foe, 6, 6, 5)
    end_turn(table)
    end_turn(table)
    assert "bewildered" in now(foe).states
    strike(table, last_roll())
    assert reading.text in table.nora.is_refused("undo-event", shield, reason="No")
    strike(table, reading)
    strike(table, shield)
    assert (now(foe).states, part(foe).disposition) == (["intrigue"], "indifferent")
    assert (part(mine).has_read, part(mine).moves_made) == ([], [])


def test_a_foe_knocked_down_by_a_struck_roll_is_on_their_feet(table):
    mine, foe = duel(table, "polearm-fighter-i", ranks={"athletics": 1})
    halberd = armed(mine, "halberd")
    # Untrained and one-handed, two dice are kept: 12, less 2 for the sweep. Mail stops it all.
    roll(table.ada, mine, halberd, foe, *[6] * 5, **roll_options(polearm_sweep=1))
    table.ben.does("scene-answer", waiting(), answer=0)
    assert "prone" in now(foe).states
    strike(table, last_roll())
    assert "prone" not in now(foe).states


def test_a_struck_initiative_is_rolled_again_and_can_change_who_begins(table):
    mine, foe = knights(table)
    scene_setup.begin("fight", "", [mine, foe], by=table.nora.seat)
    roll(table.ben, foe, "deed:combat-initiative", mine, 3, 3, 3)
    roll(table.ada, mine, "deed:combat-initiative", foe, 6, 6, 6)
    strike(table, last_roll())
    assert (part(mine).initiative, part(mine).has_turn, part(mine).scene.round) == (None, False, 0)
    roll(table.ada, mine, "deed:combat-initiative", foe, 2, 2, 2)
    assert part(foe).has_turn
    # Once dice have fallen in a turn, that turn stands.
    initiative = last_roll()
    roll(table.ben, foe, "deed:dodge", mine, 6, 6, 6)
    strike(table, initiative)
    assert (part(mine).initiative, part(foe).has_turn) == (None, True)


def test_tactics_cannot_be_struck_while_an_initiative_stands_on_it(table):
    mine, ally = knights(table)
    mine = improved(mine, ranks={"warfare": 2})
    scene_setup.begin("fight", "", [mine, ally], by=table.nora.seat)
    roll(table.ada, mine, "deed:tactics", ally, 5, 5)
    tactics = last_roll()
    roll(table.ben, ally, "deed:combat-initiative", mine, 3, 3, 3, 3)
    assert last_roll().text in table.nora.is_refused("undo-event", tactics, reason="No")
    strike(table, last_roll())
    strike(table, tactics)
    assert (part(mine).initiative, part(ally).granted) == (None, {})


def test_going_back_a_turn_restores_the_round_its_states_and_the_actions_left(table):
    mine, foe = duel(table)
    assert "No turn has ended" in table.nora.is_refused("scene-go-back", turn=1)
    roll(table.ada, mine, "deed:dodge", foe, 6, 6, 6)
    end_turn(table)
    table.ben.does("scene-move", part(foe), move="move")
    end_turn(table)
    table.ada.does("scene-move", part(mine), move="aim")
    roll(table.ada, mine, "deed:distract", foe, 6, 6)
    assert last_roll().text in table.nora.is_refused("scene-go-back", turn=3)
    strike(table, last_roll())
    go_back(table)
    assert "has changed" in table.nora.is_refused("scene-go-back", turn=3)
    assert (part(foe).has_turn, part(foe).actions_used, part(foe).scene.round) == (True, 1, 1)
    assert (defense(mine), part(mine).granted) == (17, {})
    end_turn(table)
    assert (part(mine).has_turn, part(mine).scene.round, defense(mine)) == (True, 2, 9)


def test_going_back_does_not_revive_what_a_struck_roll_had_left(table):
    mine, foe = duel(table)
    roll(table.ada, mine, "deed:dodge", foe, 6, 6, 6)
    end_turn(table)
    end_turn(table)
    strike(table, last_roll())
    go_back(table)
    assert defense(mine) == 9


def test_a_blow_answered_after_a_defeat_is_undone_before_it(table):
    """Each deals 6, less 5 for mail, and dents the shield."""
    mine, foe = duel(table)
    improved(foe, damage=8)
    crowbill = armed(mine, "crowbill")
    for _ in range(2):
        roll(table.nora, mine, crowbill, foe, 3, 3, 3, 3, 3, 1, 1)
    for blow in Blow.objects.all():
        table.ben.does("scene-answer", blow, answer=0)
    for harm in list(Event.objects.filter(kind="harm")):
        strike(table, harm)
    assert (now(foe).damage, defense(foe), part(foe).is_out) == (8, 9, False)


def test_undoing_one_of_a_days_two_injuries_leaves_the_wait_for_the_other(table):
    mine, _ = knights(table)
    for count in (1, 2):
        table.nora.does("character-track", mine, set=f"injuries={count}")
    strike(table, Event.objects.filter(kind="harm").last())
    assert (now(mine).injuries, now(mine).harmed_on) == (1, {"injuries": table.campaign.day})


def test_a_technique_tried_twice_is_forgotten_whichever_is_struck_first(table):
    mine, foe = duel(table, kind="intrigue")
    for _ in range(2):
        roll(table.nora, mine, "technique:bargain", foe, 1, 1)
    for each in list(Event.objects.filter(details__plan__test="technique:bargain"))[::-1]:
        strike(table, each)
    assert part(mine).technique == ""
