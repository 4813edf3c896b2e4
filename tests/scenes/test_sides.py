"""Sides: how they are set, what follows them, and what players learn of them."""

import re

from campaigns.models import Event
from characters.services.narrator import cast
from scenes.models import Participant, Scene, Side
from scenes.services import turns
from tests.characters.in_play_helpers import improved, now, sword
from tests.scenes.scene_helpers import duel, knights, latest, part, roll, strike, tags_for


def guards(table, count):
    return cast.create_from_template("guard", "Guard", count, by=table.nora.seat)


def three_sides(table, kind="fight", **more):
    """In order: Ada's knight, Ben's, a hidden Wolf and a hidden Crow."""
    everyone = *_, wolf, crow = [*knights(table), *guards(table, 2)]
    table.nora.does(
        "scene-begin",
        kind=kind,
        characters=[each.pk for each in everyone],
        **{f"side-{wolf.pk}": "gold", f"side-{crow.pk}": "teal"},
        **{"name-gold": "Wolves", "name-teal": "Crows"},
        **more,
    )
    for place, character in enumerate(everyone):
        turns.set_initiative(part(character), 20 - place, table.nora.seat)
    return everyone


def seen_by(person):
    groups = person.get("scene").context["page"].groups
    return [(str(each.side), each.side.colour, len(each.rows)) for each in groups]


def test_left_alone_the_party_is_against_the_rest(table):
    everyone = [*knights(table), *guards(table, 2)]
    table.nora.does("scene-begin", kind="fight", characters=[each.pk for each in everyone])
    usual = [("The party", "blue", 2), ("Opponents", "red", 2)]
    assert (seen_by(table.nora), seen_by(table.ada)) == (usual, usual)


def test_a_fight_goes_on_until_one_side_of_three_is_left(table):
    mine, ally, wolf, crow = three_sides(table, shows_sides="on")
    assert seen_by(table.ada) == [
        ("The party", "blue", 2),
        ("Wolves", "gold", 1),
        ("Crows", "teal", 1),
    ]
    for each in (mine, ally):
        table.nora.does("scene-defeat", part(each))
    assert "Target: Guard 2" in table.nora.reads("scene")
    table.nora.does("scene-defeat", part(crow))
    table.nora.does("pass-time", span="scene")
    ending = Event.objects.get(scene_part="end")
    assert ending.text == "The fight ends after 1 round. Winner: Wolves."
    assert Participant.objects.get(is_out=False).character == wolf


def test_a_fight_is_won_when_the_last_foe_changes_sides_until_that_is_undone(table):
    mine, foe = duel(table, hidden=True)
    table.nora.does("scene-side", part(foe), side=part(mine).side_id)
    assert "Winner: The party." in table.ada.reads("scene")
    strike(table, latest("changes sides"))
    assert "Target: The Foe" in table.ada.reads("scene")


def test_sides_of_only_hidden_fighters_look_like_one_and_change_unnoticed(table):
    *_, wolf, crow = three_sides(table)

    def page():
        html = table.ada.get("scene").content.decode()
        return re.sub(r'name="(csrfmiddlewaretoken|key)" value="[^"]*"', "", html)

    assert seen_by(table.ada) == [("The party", "blue", 2), ("Opponents", "red", 2)]
    since, before = table.last_event, page()
    table.nora.does("scene-edit-side", part(wolf).side, name="Assassins", colour="green")
    table.nora.does("scene-side", part(crow), side=part(wolf).side_id)
    table.nora.does("scene-side", part(crow), side="new")
    strike(table, table.last_event)
    assert (tags_for(table.ada, since), page()) == (set(), before)
    assert "log.sides" in tags_for(table.nora, since)
    for each in knights(table):
        table.nora.does("scene-defeat", part(each))
    table.nora.does("pass-time", span="scene")
    told = " ".join(Event.objects.seen_by(table.ada.seat).values_list("text", flat=True))
    assert "Winner: Opponents." in told
    assert not re.search("Wolves|Crows|Assassins", told + before)


def test_a_hidden_side_is_shown_when_the_narrator_says_so_or_someone_in_view_joins_it(table):
    _, ally, wolf, crow = three_sides(table)
    since = table.last_event
    table.nora.does("scene-edit-side", part(wolf).side, name="Wolves", colour="red", is_shown="on")
    assert seen_by(table.ada)[1:] == [("Wolves", "red", 1), ("Opponents", "grey", 1)]
    assert "log.sides" in tags_for(table.ada, since)
    table.nora.does("scene-side", part(ally), side=part(crow).side_id)
    assert seen_by(table.ada)[2] == ("Crows", "teal", 2)


def test_a_great_critical_heartens_only_the_attackers_side(table):
    mine, ally, wolf, crow = three_sides(table)
    table.nora.does("scene-side", part(ally), side="new")
    table.nora.does("scene-side", part(crow), side=part(mine).side_id)
    roll(table.ada, mine, sword(mine), wolf, *[6] * 7, 1)  # Seven 6s: allies have +1B.
    assert ["heartened" in now(each).states for each in (ally, wolf, crow)] == [False, False, True]


def test_only_an_ally_can_be_assisted(table):
    mine, ally, wolf, _ = three_sides(table, "intrigue")
    assist = {"test": "deed:back-up", "opponent": wolf.pk}
    assert "on another side" in table.ada.is_refused("character-roll", mine, **assist)
    roll(table.ada, mine, "deed:back-up", ally, 5, 5)
    assert part(ally).granted == {"backed": 1}  # Half of Persuasion 2.


def test_an_intrigue_keeps_its_sides_when_it_becomes_a_fight(table):
    three_sides(table, "intrigue")
    before = seen_by(table.nora)
    table.nora.does("scene-come-to-blows")
    assert (Scene.objects.get(is_open=True).kind, seen_by(table.nora)) == ("fight", before)


def test_newcomers_oppose_the_party_unless_a_side_is_chosen(table):
    mine, foe = duel(table)
    first, second, third = guards(table, 3)
    assert "Target: The Foe" in table.ada.reads("scene")
    table.nora.does("scene-join", characters=first.pk)
    assert "Target: Guard 1" in table.ada.reads("scene")
    table.nora.does("scene-join", characters=[second.pk, third.pk], side="new")
    assert seen_by(table.nora)[1:] == [("Opponents", "red", 1), ("Green side", "green", 2)]
    assert part(mine).side == part(foe).side


def test_sides_differ_in_name_and_colour_and_are_at_most_six(table):
    mine, _, wolf, _ = three_sides(table)
    refused, side = table.nora.is_refused, part(wolf).side
    assert "already teal" in refused("scene-edit-side", side, name="Wolves", colour="teal")
    assert "its own name" in refused("scene-edit-side", side, name="CROWS", colour="gold")
    for each in cast.create_from_template("bandit", "Bandit", 3, by=table.nora.seat):
        table.nora.does("scene-join", characters=each.pk, side="new")
    assert "at most 6 sides" in refused("scene-side", part(mine), side="new")
    table.nora.does("scene-side", part(wolf), side=part(mine).side_id)
    assert Side.objects.count() == 5
    assert "no longer in the fight" in refused("scene-side", part(wolf), side=side.pk)


def test_the_odds_beside_an_attack_follow_the_target(table):
    mine, ally, wolf, _ = three_sides(table)
    table.nora.does("scene-side", part(ally), side="new")
    improved(ally, ranks={"agility": 7, "awareness": 7, "athletics": 7})

    def chance(target):
        table.ada.does("scene-target", part(mine), opponent=target.pk)
        return table.ada.get("scene").context["page"].acting.common_attacks[0].chance

    panel = table.ada.get("character-panel", mine, test=sword(mine), opponent=ally.pk)
    assert 0 < chance(ally) == panel.context["panel"].success < 1
    assert chance(wolf) is None


def test_the_banner_says_what_a_player_has_to_do(table):
    mine, foe = duel(table)
    assert "Your turn" in table.ada.reads("campaign")
    assert "Go to the fight" in table.ben.reads("campaign")
    table.nora.does("pass-time", span="scene")
    table.nora.does("scene-begin", kind="intrigue", characters=[mine.pk, foe.pk])
    page = table.ada.reads("campaign")
    assert "Roll initiative" in page
    assert "Your turn" not in page


def test_each_technique_says_what_winning_brings(table):
    duel(table, kind="intrigue")
    page = table.ada.reads("scene")
    wins = page.partition("If you defeat The Foe:")[2]
    assert "Convince. The target helps you once." in wins
    for name in ("Bargain", "Charm", "Incite", "Intimidate", "Seduce", "Taunt"):
        assert f"{name}. " in wins
