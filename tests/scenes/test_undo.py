from campaigns.models import Change, Event
from characters.models import Character
from characters.services.narrator import cast
from scenes.models import Blow, Hold, Participant, Reading, Scene, Side
from scenes.services import turns
from scenes.services.setup import scene_setup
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
    latest,
    part,
    roll,
    strike,
    tags_for,
    undo_with_the_rest,
    waiting,
)

MISS = (1, 1, 1, 1, 1, 1, 1, 2)


def hit(table, mine, foe):
    """The harm that Ben takes."""
    roll(table.nora, mine, sword(mine), foe, *TWO_DEGREES)
    table.ben.does("scene-answer", waiting(), answer=0)
    return Event.objects.filter(kind="harm").first()


def test_undoing_the_blow_that_defeated_someone_lifts_the_defeat_and_offers_it_again(table):
    mine, foe = duel(table)
    first, second = hit(table, mine, foe), hit(table, mine, foe)
    assert part(foe).is_out
    assert second.text in table.nora.is_refused("undo-event", first, reason="No")
    table.nora.does("undo-event", second, reason="He meant to take a wound")
    assert (part(foe).is_out, part(foe).victor, now(foe).damage) == (False, None, 5)
    table.ben.does("scene-answer", waiting(), answer="wound")
    assert (now(foe).damage, now(foe).wounds) == (5, 1)


def test_an_undone_attack_deals_nothing_and_can_be_made_again_with_its_aim(table):
    mine, foe = duel(table)
    table.ada.does("scene-move", part(mine), move="aim")
    roll(table.ada, mine, sword(mine), foe, *TWO_DEGREES, 1)
    table.nora.does("undo-event", waiting().roll, reason="The wrong target")
    assert not Blow.objects.exists()
    roll(table.ada, mine, sword(mine), foe, *TWO_DEGREES, 1)
    assert (part(mine).actions_used, waiting().amount) == (2, 5)


def test_an_undone_distraction_goes_unless_an_attack_has_been_made_against_it(table):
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


def test_an_undone_renewal_leaves_the_first_distraction_to_run_its_course(table):
    mine, foe = duel(table)
    for _ in range(2):
        roll(table.ada, mine, "deed:distract", foe, 6, 6)
        end_turn(table)
        end_turn(table)
    assert defense(foe) == 6
    strike(table, last_roll())
    assert defense(foe) == 9


def test_what_an_undone_roll_did_in_an_intrigue_goes_with_it(table):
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
    assert (list(now(foe).states), part(foe).disposition) == (["intrigue"], "indifferent")
    assert (part(mine).readings.count(), part(mine).moves_made) == (0, [])


def test_a_foe_knocked_down_by_an_undone_roll_is_on_their_feet(table):
    mine, foe = duel(table, "polearm-fighter-i", ranks={"athletics": 1})
    halberd = armed(mine, "halberd")
    # Untrained and one-handed, two dice are kept: 12, less 2 for the sweep. Mail stops it all.
    roll(table.ada, mine, halberd, foe, *[6] * 5, **roll_options(polearm_sweep=1))
    table.ben.does("scene-answer", waiting(), answer=0)
    assert "prone" in now(foe).states
    assert undo_with_the_rest(table, last_roll()) == ["The Foe takes no damage from Ser Aldo."]
    assert "prone" not in now(foe).states


def test_an_undone_initiative_is_rolled_again_and_can_change_who_begins(table):
    mine, foe = knights(table)
    scene_setup.begin("fight", "", [mine, foe], by=table.nora.seat)
    roll(table.ben, foe, "deed:combat-initiative", mine, 3, 3, 3)
    roll(table.ada, mine, "deed:combat-initiative", foe, 6, 6, 6)
    strike(table, last_roll())
    assert "Not rolled yet" in table.ada.reads("scene")
    roll(table.ada, mine, "deed:combat-initiative", foe, 2, 2, 2)
    assert (part(foe).has_turn, part(foe).scene.round) == (True, 1)
    # Once dice have fallen in a turn, that turn stands.
    initiative = last_roll()
    roll(table.ben, foe, "deed:dodge", mine, 6, 6, 6)
    strike(table, initiative)
    assert (part(mine).initiative, part(foe).has_turn) == (None, True)
    roll(table.ada, mine, "deed:combat-initiative", foe, 6, 6, 6)
    assert part(foe).has_turn


def test_tactics_cannot_be_undone_while_an_initiative_stands_on_it(table):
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
    assert "has just changed" in table.nora.is_refused("scene-go-back", turn=3)
    assert (part(foe).has_turn, part(foe).actions_used, part(foe).scene.round) == (True, 1, 1)
    assert (defense(mine), part(mine).granted) == (17, {})
    end_turn(table)
    assert (part(mine).has_turn, part(mine).scene.round, defense(mine)) == (True, 2, 9)


def test_going_back_does_not_revive_what_an_undone_roll_had_left(table):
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


def test_a_technique_tried_twice_is_forgotten_whichever_is_undone_first(table):
    mine, foe = duel(table, kind="intrigue")
    for _ in range(2):
        roll(table.nora, mine, "technique:bargain", foe, 1, 1)
    for each in list(Event.objects.filter(details__plan__test="technique:bargain"))[::-1]:
        strike(table, each)
    assert part(mine).technique == ""


def in_force(table, person):
    seen = Event.objects.seen_by(person.seat).to_show().filter(undoes=None)
    return " ".join(each.text for each in seen if not each.is_undone)


def test_undoing_a_blow_crosses_out_its_hit_defeat_and_death_for_all_who_saw_them(table):
    mine, foe = duel(table, hidden=True)
    roll(table.ada, mine, sword(mine), foe, 6, 3, 3, 3, 3, 1, 1, 1)
    table.nora.does("scene-answer", waiting(), answer=0)
    table.ada.does("scene-outcome", part(foe), outcome="death")
    lines = ("hits The Foe", "defeats The Foe", "is killed", "is over")
    assert all(each in in_force(table, table.ben) for each in lines)
    undo_with_the_rest(table, latest("hits The Foe"))
    for person in (table.ben, table.nora):
        assert not any(each in in_force(table, person) for each in lines)
    assert (part(foe).is_out, part(foe).outcome, now(foe).damage) == (False, "", 0)


def test_a_changed_hit_stands_once_in_the_log(table):
    mine, foe = duel(table)
    roll(table.ada, mine, sword(mine), foe, *TWO_DEGREES)
    table.ada.does("character-amend", mine, event=last_roll().pk, amendment="burn-five")
    assert in_force(table, table.ben).count("hits The Foe") == 1


def test_an_injury_is_undone_after_the_scene_and_the_scene_stays_ended(table):
    mine, foe = duel(table)
    roll(table.ada, mine, sword(mine), foe, *TWO_DEGREES)
    table.ben.does("scene-answer", waiting(), answer=1)
    table.nora.does("pass-time", span="scene")
    strike(table, latest("takes 5 damage"))
    strike(table, last_roll())
    foe = now(foe)
    assert (foe.injuries, foe.damage, foe.harmed_on, foe.states) == (0, 0, {}, {})
    assert "No scene is running" in table.ada.reads("scene")


def test_undoing_the_scenes_end_takes_it_up_again_unless_another_has_begun(table):
    mine, foe = duel(table, damage=3)
    table.nora.does("pass-time", span="scene")
    ending = latest("The scene ends")
    scene_setup.begin("intrigue", "The feast", [mine, foe], by=table.nora.seat)
    assert "The feast starts" in undo_with_the_rest(table, ending)[0]
    assert (part(mine).has_turn, now(mine).damage, "combat" in now(mine).states) == (True, 3, True)


def test_a_roll_undone_some_turns_later_takes_no_turn_with_it_and_gives_no_action(table):
    mine, foe = duel(table)
    attacks = []
    for _ in range(3):
        table.ada.does("scene-move", part(mine), move="aim")
        roll(table.ada, mine, sword(mine), foe, *MISS, 1)
        attacks.append(last_roll())
        if len(attacks) < 3:
            end_turn(table)
            end_turn(table)
    strike(table, attacks[0])
    me = part(mine)
    assert (me.scene.round, me.actions_used, me.has_attacked, me.granted) == (3, 2, True, {})


def test_an_undone_attack_gives_back_no_divided_dice_and_no_held_attack_in_a_later_turn(table):
    mine, foe = duel(table)
    roll(table.ada, mine, sword(mine), foe, 1, 1, 1, 1, 1, 2, **roll_options(divided=2))
    roll(table.ada, mine, sword(mine), foe, 1, 1, 1, 2, **roll_options(divided=3))
    divided = last_roll()
    end_turn(table)
    strike(table, divided)
    table.ben.does("scene-move", part(foe), move="counterattack")
    end_turn(table)
    assert part(mine).attacks_left == 0
    roll(table.ben, foe, sword(foe), mine, *MISS)
    end_turn(table)
    strike(table, last_roll())
    assert "countering" not in now(foe).states


def test_a_renewed_state_survives_going_back_over_the_end_of_the_round(table):
    mine, foe = duel(table)
    for _ in range(2):
        roll(table.ada, mine, "deed:distract", foe, 6, 6)
        end_turn(table)
        end_turn(table)
    go_back(table)
    seen = [defense(foe)]
    for _ in range(3):
        end_turn(table)
        seen.append(defense(foe))
    assert seen == [6, 6, 6, 9]


def test_going_back_gives_no_turn_to_someone_who_has_been_defeated_since(table):
    mine, ally = knights(table)
    guards = cast.create_from_template("guard", "Guard", 1, by=table.nora.seat)
    scene_setup.begin("fight", "", [mine, ally, *guards], by=table.nora.seat)
    for place, character in enumerate([mine, ally, *guards]):
        turns.set_initiative(part(character), 20 - place, table.nora.seat)
    end_turn(table)
    table.nora.does("scene-defeat", part(mine))
    assert "no Health left" in table.nora.is_refused("scene-go-back", turn=2)


def test_the_first_turn_can_be_begun_again_after_it_is_undone(table):
    mine, _ = duel(table)
    strike(table, latest("The turn order is"))
    assert "Start the first turn" in table.nora.reads("scene")
    table.nora.does("scene-initiative")
    assert part(mine).has_turn


def rows():
    sheets = Character.objects.values("pk", "states", "damage", "influence", "wounds", "harmed_on")
    tables = (each.objects.values() for each in (Scene, Side, Participant, Blow, Hold, Reading))
    return [list(each.order_by("pk")) for each in (sheets, *tables)]


def test_each_action_in_a_scene_is_undone_to_the_rows_before_it(table):
    mine, foe = knights(table)
    (guard,) = cast.create_from_template("guard", "Guard", 1, by=table.nora.seat)
    nora, ada, ben = table.nora, table.ada, table.ben
    before = []
    for act in (
        lambda: nora.does("scene-begin", kind="intrigue", characters=[mine.pk, foe.pk]),
        lambda: ada.does("scene-stance", part(mine), disposition="friendly", objective="Peace"),
        lambda: roll(ada, mine, "deed:intrigue-initiative", foe, 6, 6, 6, 6),
        lambda: roll(ben, foe, "deed:intrigue-initiative", mine, 1, 1, 1, 1),
        lambda: roll(ada, mine, "deed:read-target", foe, 6, 6, 6),
        lambda: nora.does("scene-join", characters=guard.pk),
        lambda: nora.does("scene-side", part(guard), side="new"),
        lambda: nora.does("scene-edit-side", part(guard).side, name="Watch", colour="gold"),
        lambda: nora.does("scene-side", part(guard), side=part(mine).side_id),
        lambda: nora.does("scene-side", part(foe), side="new"),
        lambda: ada.does("scene-target", part(mine), opponent=foe.pk),
        lambda: nora.does("scene-come-to-blows"),
        lambda: nora.does("scene-initiative"),
        lambda: roll(nora, mine, "attack:fist/0", foe, 4, 3, 3, 3, 3),
        lambda: ben.does("scene-answer", waiting(), answer=0),
        lambda: nora.does("scene-move", part(mine), move="let-go"),
        lambda: end_turn(table),
        lambda: roll(nora, mine, sword(mine), foe, *TWO_DEGREES),
        lambda: nora.does("scene-answer", waiting(), answer="set-aside"),
        lambda: nora.does("scene-move", part(guard), move="flee"),
        lambda: nora.does("scene-defeat", part(foe)),
        lambda: nora.does("scene-outcome", part(foe), outcome="ransom"),
        lambda: nora.does("pass-time", span="scene"),
    ):
        before.append((Event.objects.first().number, rows()))
        act()
        assert rows() != before[-1][1]
    for number, was in reversed(before):
        while event := Event.objects.in_force().filter(number__gt=number).first():
            nora.does("undo-event", event, reason="A slip", alone="on")
        assert rows() == was


def test_a_players_page_follows_a_hidden_foes_place_but_not_their_stance(table):
    _, foe = duel(table, kind="intrigue", hidden=True)
    assert " log.scene " in table.ada.get("scene").content.decode()
    since = Event.objects.first()
    table.nora.does("scene-stance", part(foe), disposition="malicious")
    assert tags_for(table.ada, since) == set()
    table.nora.does("scene-defeat", part(foe))
    assert "log.scene" in tags_for(table.ada, since)
    since = Event.objects.first()
    strike(table, latest("no Composure left"))
    assert "log.scene" in tags_for(table.ada, since)


def test_a_secret_attack_leaves_no_trace(table):
    mine, foe = duel(table)
    table.ada.does("scene-move", part(mine), move="aim")
    since, was, changes = Event.objects.first(), rows(), Change.objects.count()
    roll(table.nora, mine, sword(mine), foe, *TWO_DEGREES, 1, audience="secret")
    assert (rows(), Change.objects.count(), tags_for(table.ada, since)) == (was, changes, set())


def test_someone_in_the_open_scene_is_not_archived(table):
    mine, _ = duel(table)
    assert "is in the current scene" in table.nora.is_refused("archive-subject", subject=mine.pk)
    table.ada.does("scene-move", part(mine), move="flee")
    table.nora.does("archive-subject", subject=mine.pk)
    assert now(mine).state == "archived"
