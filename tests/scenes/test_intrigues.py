"""Each knight has Intrigue Defense 9, Composure 9, Persuasion 2 and Will 3."""

from rules.sifrp.character.derived import Derived
from tests.characters.in_play_helpers import now
from tests.scenes.scene_helpers import duel, end_turn, part, roll, waiting
from tests.table import validation


def defense(character):
    return Derived(validation(character).sheet).intrigue_defense.value


def test_influence_is_offered_after_disposition_and_frustration_softens_it(table):
    mine, foe = duel(table, kind="intrigue")
    table.ada.does("scene-stance", part(mine), disposition="affectionate")
    table.ben.does("scene-stance", part(foe), disposition="friendly")
    assert "2D+5" in table.ada.reads("scene")
    # 10 + 5 is two degrees of Will 3, less Friendly's 2. The form's dispositions count for nothing.
    roll(table.ada, mine, "technique:convince", foe, 5, 5, their_disposition="affectionate")
    assert waiting().amount == 4
    table.ben.does("scene-answer", waiting(), answer=1)
    assert (now(foe).frustration, now(foe).influence) == (1, 1)


def test_defeat_announces_what_the_technique_wins(table):
    mine, foe = duel(table, kind="intrigue", ranks={"will": 7, "persuasion": 3})
    roll(table.ada, mine, "technique:intimidate", foe, 6, 6, 6)
    table.ben.does("scene-answer", waiting(), answer=0)
    assert part(foe).outcome.startswith("Won with Intimidate: “The target flees")


def test_consider_helps_one_test_unless_a_cautious_diplomat_keeps_it(table):
    mine, foe = duel(table, kind="intrigue", foe=["cautious-diplomat"])
    for person, character in ((table.ada, mine), (table.ben, foe)):
        person.does("scene-move", part(character), move="consider")
        end_turn(table)
    roll(table.ada, mine, "technique:charm", foe, 1, 1, 1, 1)
    end_turn(table)
    roll(table.ben, foe, "technique:charm", mine, 1, 1, 1, 1)
    assert (part(mine).granted, part(foe).granted) == ({}, {"considered": 1})


def test_reading_a_target_tells_the_reader_alone_and_adds_a_die(table):
    mine, foe = duel(table, kind="intrigue", hidden=True)
    table.nora.does("scene-stance", part(foe), disposition="malicious")
    roll(table.ada, mine, "deed:read-target", foe, 3, 3, 2)
    assert "The Foe is Malicious" in table.ada.reads("log")
    assert "Malicious" not in table.ben.reads("log")
    assert "Roll 3D" in table.ada.reads(
        "character-panel", mine, test="technique:charm", opponent=foe.pk
    )


def test_withdrawing_replaces_defense_through_the_next_exchange(table):
    mine, foe = duel(table, kind="intrigue")
    roll(table.ada, mine, "deed:withdraw", foe, 5, 5, 5)
    seen = []
    for _ in range(5):
        seen.append(defense(mine))
        end_turn(table)
    assert seen == [15, 15, 15, 15, 9]


def test_fast_talk_mollify_and_a_shield_of_reputation(table):
    mine, foe = duel(table, kind="intrigue", ranks={"persuasion": 3}, influence=5)
    roll(table.nora, mine, "deed:fast-talk", foe, 6, 6, 5)
    assert defense(foe) == 7
    roll(table.nora, foe, "deed:mollify", mine, 6, 6)
    assert now(mine).influence == 3
    roll(table.nora, mine, "deed:shield-of-reputation", foe, 3, 3, 3, 3)
    assert part(foe).disposition == "amiable"
    again = {"test": "deed:shield-of-reputation", "opponent": foe.pk}
    assert "once in a scene" in table.nora.is_refused("character-roll", mine, **again)


def test_opening_with_the_wrong_technique_costs_the_threatening_their_defense(table):
    mine, foe = duel(table, "threatening", kind="intrigue")
    roll(table.ada, mine, "technique:convince", foe, 1, 1)
    assert defense(mine) == 7


def test_an_eloquent_speaker_goes_first_and_an_intrigue_can_come_to_blows(table):
    mine, foe = duel(table, kind="intrigue", foe=["eloquent"])
    assert "own turn" in table.ada.is_refused("scene-come-to-blows")
    table.ben.does("scene-come-to-blows")
    assert part(mine).scene.is_fight
    assert sorted(now(foe).states) == ["combat", "first-round"]
