from tests.knights.cast import knight, set_numbers
from tests.knights.fights import (
    BOTH_FAIL,
    DEATH_BLOW,
    armed,
    begin,
    chooses,
    pairs,
    part,
    saw,
    saxons,
    scene,
    taps,
    wounds,
)
from tests.table import rolling


def test_a_charge_names_its_lance_once_and_a_spear_that_breaks_as_one_says_so(table, elad):
    elad.belongings.filter(name="Lance").update(name="Spear")
    begin(table, elad, mounted="on")
    chooses(table.ada, elad, weapon="lance", tactic="charge")
    assert table.campaign.events.filter(text=f"{elad} chooses: Lance charge.").exists()
    taps(table.ada, elad, 10, 4, 4, 4, 4, 4, 4, 3, 12)
    lines = [str(line) for each in table.campaign.events.all() for line in each.change_lines]
    assert "Spear (used as a lance) gone" in lines


def test_a_rider_charges_first_and_then_draws_the_sword(table, elad):
    """The worked example: 23 against 9, and 23 damage."""
    begin(table, elad, mounted="on")
    assert "Roll: Lance charge" in table.ada.reads("scene")
    taps(table.ada, elad, 10, 4, 4, 4, 4, 4, 4, 3, 12)
    [saxon] = saxons(table)
    assert (wounds(saxon), part(saxon).is_down) == ([11], True)
    assert not elad.belongings.filter(name="Lance").exists()
    assert "20Sword" in table.ada.reads("scene")
    taps(table.ada, elad, 1, 19, 1, 1, 1, 1, 1)
    assert not part(saxon).is_down


def test_a_second_charge_needs_room(table, elad):
    begin(table, elad, mounted="on")
    taps(table.ada, elad, 1, 19, 1, 1, 1, 1, 1, 1)
    refusal = table.ada.is_refused("fight-declare", part(elad), weapon="sword", tactic="charge")
    assert "needs a run" in refusal
    table.nora.does("fight-adjust", part(elad), modifier=0, is_mounted="on", can_charge="on")
    chooses(table.ada, elad, weapon="lance", tactic="attack")
    assert part(elad).weapon == "sword"
    chooses(table.ada, elad, weapon="sword", tactic="charge")
    assert part(elad).weapon == "lance"


def test_a_skill_is_split_evenly_until_the_player_says_otherwise(table, elad):
    begin(table, elad, saxons=2)
    first, second = saxons(table)
    page = table.ada.reads("scene")
    assert f"Against {first} 8Sword" in page
    assert f"Against {second} 7Sword" in page
    choice = {"weapon": "sword", "tactic": "attack"}
    chooses(table.ada, elad, **choice, **{f"share-{second.pk}": 3})
    assert f"Against {first} 12Sword" in table.ada.reads("scene")
    too_much = {f"share-{second.pk}": 16}
    assert "at most 15" in table.ada.is_refused("fight-declare", part(elad), **choice, **too_much)
    chooses(table.ada, elad, **choice, foe=second.pk, **{f"share-{second.pk}": 3})
    assert f"Against {second} 3Sword" in table.ada.reads("scene")
    taps(table.ada, elad, 5, 19, 2, 19, 2, 2, 2, 2, 2)
    assert (wounds(first), wounds(second)) == ([], [4])
    assert f"Sword 12 against {first}" in table.ada.reads("scene")


def test_the_shares_against_three_foes_are_one_tap_away(table, elad):
    begin(table, elad, saxons=3)
    _, second, third = saxons(table)
    page = table.ada.reads("scene")
    assert f"Split the skill Skill against {second}" in page
    assert f"Skill against {third}" in page


def test_the_log_offers_fights_and_no_intrigues(table):
    page = table.ada.reads("log")
    assert "Fights" in page
    assert "intrigues" not in page


def test_a_dropped_sword_is_picked_up_in_a_round(table):
    elad = armed(table, None, "Sword", "Dagger")
    begin(table, elad)
    taps(table.ada, elad, 20, 19)
    assert "On the ground: Sword." in table.ada.reads("scene")
    assert "on the ground" in table.ada.is_refused("fight-declare", part(elad), weapon="sword")
    chooses(table.ada, elad, tactic="rearm")
    taps(table.ada, elad, 19)
    assert "15Sword" in table.ada.reads("scene")


def test_mounting_takes_a_round_in_which_the_foe_strikes_unopposed(table, elad):
    begin(table, elad)
    chooses(table.ada, elad, tactic="mount")
    taps(table.ada, elad, 5, 3, 3, 3, 2, 2)
    assert (wounds(elad), part(elad).is_mounted) == ([3], True)


def test_fleeing_needs_a_won_evade(table, elad):
    begin(table, elad)
    assert "win an Evade" in table.ada.is_refused("fight-give-up", part(elad), fate="fled")
    assert "in melee" in table.ada.is_refused("fight-pair", part(elad), foe="")
    chooses(table.ada, elad, weapon="sword", tactic="evade")
    taps(table.ada, elad, 5, 19)
    assert pairs(table) == []
    assert "Join the melee" in table.ada.reads("scene")
    assert "Nobody is paired" in table.nora.is_refused("fight-resolve", round=2)
    table.ada.does("fight-give-up", part(elad), fate="fled")
    assert "Winner: Opponents." in table.ada.reads("scene")
    assert not part(elad).is_defeated


def test_a_saxon_whose_axe_breaks_tries_to_get_away(table, elad):
    begin(table, elad)
    taps(table.ada, elad, 9, 9)
    taps(table.ada, elad, 19, 2)
    assert part(saxons(table)[0]).fate == "fled"


def test_someone_who_yields_has_a_victor_who_fights_on(table, elad, amig):
    begin(table, elad, amig)
    first, second = saxons(table)
    table.nora.does("fight-give-up", part(first), fate="yielded")
    assert part(first).victor == part(elad)
    assert pairs(table) == [[second.name, "Sir Elad", "Sir Amig"]]


def test_an_archer_stays_back_shoots_and_reloads(table, elad):
    archer = armed(table, table.ben, "Light Crossbow", name="Wat")
    set_numbers(archer, "skill", {"crossbow": 15})
    begin(table, elad, archer, saxons=1)
    [saxon] = saxons(table)
    # The shield is cover, so 10 or less hits: 1d6+10, less armor 6.
    taps(table.ben, archer, 9, 2)
    assert wounds(saxon) == [6]
    taps(table.ada, elad, *BOTH_FAIL)
    taps(table.ben, archer)
    assert "Wat reloads." in table.ben.reads("scene")
    taps(table.ada, elad, *BOTH_FAIL)
    assert "Shoot" in table.ben.reads("scene")


def test_a_latecomer_is_paired_at_once(table, elad, amig):
    begin(table, elad, saxons=2)
    table.nora.does("fight-join", characters=amig.pk)
    assert pairs(table) == [["Sir Elad", "Saxon warrior 2"], ["Saxon warrior 1", "Sir Amig"]]
    assert part(amig).side == part(elad).side


def test_surprise_lasts_a_round_and_darkness_stays(table, elad):
    begin(table, elad, saxons=2)
    modifiers = {"situations": ["surprised", "darkness"], "whole_side": "on"}
    table.nora.does("fight-adjust", part(saxons(table)[0]), modifier=0, **modifiers)
    taps(table.ada, elad, 19, 19)
    assert [part(each).situations for each in saxons(table)] == [["darkness"]] * 2


def test_changing_sides_parts_a_pair(table, elad, amig):
    begin(table, elad, amig)
    table.nora.does("fight-side", part(saxons(table)[0]), side=part(elad).side_id)
    assert pairs(table) == [["Sir Amig", "Saxon warrior 2"]]


def test_two_of_the_party_can_duel(table, elad, amig):
    begin(table, elad, amig, saxons=0)
    taps(table.ada, elad)
    taps(table.ben, amig, *BOTH_FAIL)
    assert scene(table).round == 2


def test_play_goes_on_when_someone_dies_on_their_sheet(table, elad, amig):
    begin(table, elad, amig)
    assert "in the current scene" in table.nora.is_refused("archive-subject", subject=amig.pk)
    taps(table.ada, elad, *BOTH_FAIL)
    table.nora.does("knight-leave", amig, state="dead")
    with rolling():
        table.nora.does("fight-resolve", round=1)
    assert (part(amig).fate, scene(table).round) == ("down", 2)
    assert pairs(table) == [["Sir Elad", "Saxon warrior 1", "Saxon warrior 2"]]


def test_a_tap_at_a_foe_who_fell_on_their_sheet_rolls_nothing(table, elad):
    begin(table, elad)
    seen, [saxon] = saw(elad), saxons(table)
    saxon.wounds.create(dealt=25, left=25)
    with rolling():
        table.ada.does("fight-play", part(elad), saw=seen)
    assert "Saxon warrior is struck down." in table.ada.reads("log")


def test_an_archer_with_nobody_in_front_is_reached_after_one_shot(table):
    archer = armed(table, None, "Bow", name="Wat")
    set_numbers(archer, "skill", {"bow": 15})
    begin(table, archer)
    assert pairs(table) == []
    taps(table.ada, archer, 19)
    assert pairs(table) == [["Wat", "Saxon warrior"]]


def test_someone_who_has_fought_cannot_split_another_foes_skill(table, elad, amig):
    begin(table, elad, amig)
    taps(table.ada, elad, *DEATH_BLOW)
    refusal = table.ada.is_refused("fight-pair", part(elad), foe=saxons(table)[1].pk)
    assert "has fought in this round" in refusal


def test_a_surprised_archer_shoots_in_the_next_round(table, elad):
    archer = armed(table, table.ben, "Bow", name="Wat")
    set_numbers(archer, "skill", {"bow": 15})
    begin(table, elad, archer, saxons=1)
    table.nora.does("fight-adjust", part(archer), modifier=0, situations="surprised")
    with rolling(*BOTH_FAIL):
        table.nora.does("fight-resolve", round=1)
    assert "Shoot" in table.ben.reads("scene")


def test_a_knight_with_no_gear_is_told_so(table):
    begin(table, knight(table))
    assert "has no weapon and no armor that the fight can use" in table.ada.reads("scene")
