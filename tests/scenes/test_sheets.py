"""The sheet and the scene agree. Each knight has Health 9, Composure 9 and Endurance 3."""

import re

from campaigns.models import Event
from characters.services.narrator import cast, leaving_play
from scenes.models import Blow
from scenes.services import turns
from scenes.services.setup import scene_setup
from tests.characters.in_play_helpers import now, sword
from tests.scenes.scene_helpers import (
    TWO_DEGREES,
    duel,
    end_turn,
    knights,
    last_roll,
    part,
    roll,
    strike,
    undo_with_the_rest,
    waiting,
)
from tests.table import rolling


def skirmish(table):
    """In order: Ada's knight, Ben's, and two hidden guards."""
    everyone = [
        *knights(table),
        *cast.create_from_template("guard", "Guard", 2, by=table.nora.seat),
    ]
    scene_setup.begin("fight", "", everyone, by=table.nora.seat)
    for place, character in enumerate(everyone):
        turns.set_initiative(part(character), 20 - place, table.nora.seat)
    return everyone


def chosen(response, name):
    options = re.search(f'<select name="{name}".*?</select>', response.content.decode(), re.DOTALL)
    return re.search(r"selected>(.*?)<", options[0])[1]


def last_harm():
    return Event.objects.filter(kind="harm").first()


def test_a_hit_taken_on_the_sheet_defeats_in_the_scene_until_it_is_undone(table):
    _, ally, *_ = skirmish(table)
    table.ben.does("character-hit", ally, amount=9)
    hit = last_harm()
    end_turn(table)
    assert (part(ally).is_defeated, part(ally).has_turn) == (True, False)
    assert table.ben.post("scene-outcome", part(ally), outcome="ransom").status_code == 403
    table.nora.does("scene-outcome", part(ally), outcome="ransom")
    assert undo_with_the_rest(table, hit) == ["Ser Aldo is held for ransom."]
    assert (part(ally).is_out, part(ally).outcome, now(ally).damage) == (False, "", 0)


def test_every_way_to_lose_an_intrigue_on_the_sheet_loses_it_in_the_scene(table):
    mine, foe = duel(table, kind="intrigue")
    for person, action, data in (
        (table.ben, "character-influence", {"amount": 9}),
        (table.ben, "character-track", {"set": "influence=9"}),
        (table.ben, "character-track", {"set": "frustration=4"}),
        (
            table.nora,
            "narrator-adjust",
            {"number": "influence", "way": "add", "amount": 9, "reason": "Shame"},
        ),
    ):
        person.does(action, foe, **data)
        assert part(foe).victor == part(mine)
        strike(table, Event.objects.exclude(changes=[]).first())
        assert not part(foe).is_out


def test_health_regained_returns_to_the_fight_unless_the_victor_has_chosen(table):
    _, foe = duel(table)
    table.ben.does("character-track", foe, set="damage=9")
    table.ben.does("character-track", foe, set="damage=8")
    assert not part(foe).is_out
    table.ben.does("character-track", foe, set="damage=9")
    table.ada.does("scene-outcome", part(foe), outcome="death")
    assert "is defeated" in table.ben.is_refused("character-track", foe, set="damage=8")
    assert "Restore some Health" in table.nora.is_refused("scene-join", characters=foe.pk)
    with rolling(3, 3, 3):
        table.nora.does("character-roll", foe, test="deed:catch-breath")
    assert (part(foe).is_out, now(foe).damage) == (False, 7)


def test_a_killing_critical_leaves_no_health_on_the_sheet(table):
    mine, foe = duel(table)
    roll(table.ada, mine, sword(mine), foe, 6, 6, 6, 6, 6, 1, 1, 1)
    table.ben.does("scene-answer", waiting(), answer="wound")
    assert "is defeated" in table.ben.reads("character", foe)


def test_the_narrator_declares_a_defeat_and_can_undo_it(table):
    mine, ally, *_ = skirmish(table)
    table.nora.does("scene-defeat", part(mine))
    assert (part(mine).is_defeated, now(mine).damage, part(ally).has_turn) == (True, 9, True)
    strike(table, last_harm())
    assert (part(mine).is_out, now(mine).damage) == (False, 0)


def test_someone_taken_out_of_play_gets_no_turn(table):
    _, ally, first, second = skirmish(table)
    table.nora.does("narrator-leave", ally, state="dead", reason="A falling stone")
    assert part(ally).is_out
    leaving_play.reopen(first, by=table.nora.seat)
    table.nora.does("scene-end-turn", turn=1)
    assert part(second).has_turn


def test_a_fight_is_decided_when_one_side_is_left(table):
    mine, _, first, second = skirmish(table)
    table.nora.does("scene-defeat", part(first))
    assert "Target: Guard 2" in table.ada.reads("scene")
    table.nora.does("scene-defeat", part(second))
    assert "The fight is over" in table.ben.reads("scene")
    assert "is over" in table.ada.is_refused("scene-end-turn", turn=1)
    assert "Your turn" not in table.ada.reads("character", mine)
    table.ada.does("character-roll", mine, test=sword(mine))
    assert (last_roll().target, part(mine).scene.round) == (None, 1)


def test_a_guard_who_joins_the_party_is_an_ally(table):
    mine, _, first, second = skirmish(table)
    table.nora.does("scene-side", part(first), side=part(mine).side_id)
    assert "Target: Guard 2" in table.ada.reads("scene")
    table.nora.does("scene-defeat", part(second))
    assert "The fight is over" in table.ada.reads("scene")


def test_the_narrators_controls_follow_the_turn(table):
    *_, first, second = skirmish(table)
    link = f"acting={part(first).pk}&amp;turn=1"
    assert link in table.nora.get("scene").content.decode()
    picked = {"acting": part(first).pk, "turn": 1}
    assert table.nora.get("scene", **picked).context["page"].acting.me == part(first)
    for _ in range(3):
        end_turn(table)
    assert table.nora.get("scene", **picked).context["page"].acting.me == part(second)


def test_a_blow_is_answered_before_its_target_acts(table):
    mine, foe = duel(table)
    roll(table.ada, mine, sword(mine), foe, 6, 3, 3, 3, 3, 1, 1, 1)
    end_turn(table)
    for person in (table.ben, table.nora):
        for refusal in (
            person.is_refused("character-roll", foe, test=sword(foe)),
            person.is_refused("character-roll", foe, test="deed:dodge"),
            person.is_refused("scene-move", part(foe), move="flee"),
            person.is_refused("character-hit", foe, amount=9),
        ):
            assert "must first take the damage" in refusal


def test_a_weapon_tapped_on_the_sheet_attacks_the_current_target(table):
    mine, ally, _, second = skirmish(table)
    assert "Target: Guard 1" in table.ada.reads("character", mine)
    for target in (second, ally):
        table.ada.does("scene-target", part(mine), opponent=target.pk)
    assert chosen(table.ada.get("character-panel", mine, test=sword(mine)), "opponent") == "Guard 2"
    with rolling(*TWO_DEGREES):
        table.ada.does("character-roll", mine, test=sword(mine), difficulty=9)
    assert (waiting().target, part(mine).actions_used) == (part(second), 1)


def test_a_technique_tapped_on_the_sheet_works_on_the_current_target(table):
    mine, foe = duel(table, kind="intrigue", ranks={"will": 5})
    with rolling(5, 5):
        table.ada.does("character-roll", mine, test="technique:convince", difficulty=9)
    # One degree of Will 5, less Indifferent's 4.
    assert (waiting().target, waiting().amount) == (part(foe), 1)


def test_passing_time_asks_first_only_during_a_scene(table):
    question = b'hx-confirm="The fight is still running, and this will end it.'
    assert question not in table.nora.get("narrator").content
    duel(table)
    # The scene and the day, several days, the month, and starting a prepared scene.
    assert table.nora.get("narrator").content.count(question) == 4


def test_take_influence_opens_at_the_disposition_held_in_the_intrigue(table):
    mine, _ = duel(table, kind="intrigue")
    table.ada.does("scene-stance", part(mine), disposition="friendly")
    assert chosen(table.ada.get("character", mine), "disposition") == "Friendly (2)"


def test_a_player_cannot_switch_off_what_the_fight_has_done_to_them(table):
    mine, foe = duel(table)
    roll(table.ada, mine, "deed:distract", foe, 6, 6)
    assert "only the Narrator can change" in table.ben.is_refused(
        "character-state", foe, set="distracted=false"
    )
    assert "until the scene ends" in table.ben.is_refused(
        "character-state", foe, set="combat=false"
    )
    table.nora.does("character-state", foe, set="distracted=false")
    assert "distracted" not in now(foe).states


def test_the_panel_says_who_learns_of_a_private_or_secret_attack(table):
    mine, foe = duel(table)
    attack, told = {"test": sword(mine), "opponent": foe.pk}, "Everyone sees the outcome"
    assert told not in table.ada.reads("character-panel", mine, **attack)
    assert told in table.ada.reads("character-panel", mine, audience="private", **attack)
    assert told in table.ada.reads("character", mine)
    secret = table.nora.reads("character-panel", mine, audience="secret", **attack)
    assert "does not count in the fight" in secret


def test_initiative_is_rolled_once_even_by_the_narrator(table):
    mine, foe = knights(table)
    scene_setup.begin("fight", "", [mine, foe], by=table.nora.seat)
    roll(table.ada, mine, "deed:combat-initiative", foe, 4, 4, 4)
    for person in (table.ada, table.nora):
        again = person.is_refused("character-roll", mine, test="deed:combat-initiative")
        assert "rolled initiative already" in again


def test_answering_a_blow_that_was_undone_says_so(table):
    mine, foe = duel(table)
    roll(table.ada, mine, sword(mine), foe, *TWO_DEGREES)
    blow = waiting()
    strike(table, last_roll())
    assert "no longer counts" in table.ben.is_refused("scene-answer", blow, answer=0)
    assert not Blow.objects.exists()


def test_a_drawback_that_lowers_health_defeats_until_it_is_lifted(table):
    mine, _ = duel(table, damage=7)
    table.nora.does("narrator-impose", mine, quality="flaw", **{"choice-flaw": "endurance"})
    assert part(mine).is_defeated
    table.nora.does("narrator-lift", mine, row=mine.qualities.get(origin="imposed").pk)
    assert not part(mine).is_out
