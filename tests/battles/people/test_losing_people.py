"""Characters who drop out of a battle, and what undoing that takes with it."""

from battles.models import Combatant, Step
from battles.people import hooks
from campaigns.actions import one_action
from characters.models import Character
from tests.battles.people.stages import acts, at, fresh, staged, strike
from tests.characters.in_play_helpers import improved
from tests.characters.undo_helpers import undo


def without_a_commander(table):
    s = staged(table)
    table.nora.does("archive-subject", subject=s.aldo.character_id)
    s.archiving = table.last_event
    with one_action():
        hooks.enter_step(s.battle, by=table.nora.seat)
    return s


def test_an_archived_commander_leaves_and_undoing_that_gives_back_command(table):
    s = without_a_commander(table)
    assert table.campaign.events.filter(text=f"{s.aldo} leaves the battle.").exists()
    assert not table.campaign.events.filter(text__contains="falls").exists()
    assert (fresh(s.aldo).has_left, s.blues.leaders.get().has_command) == (True, False)
    undo(table, s.archiving)
    assert (fresh(s.aldo).has_left, s.blues.leaders.get().is_commander) == (False, True)


def test_the_narrator_appoints_a_new_commander_even_for_one_unit(table):
    s = without_a_commander(table)
    assert table.nora.reads("battle-reinforcements", s.battle).count("Appoint a commander") == 1
    table.nora.does("host-sub-commander", s.blues, character=s.knight.pk)
    assert s.blues.leaders.get(is_commander=True).character == s.knight
    assert "one for every 2 units" in table.nora.is_refused("host-sub-commander", s.blues)


def test_only_the_narrator_sees_that_a_known_npc_is_defeated(table):
    s = staged(table)
    foe = improved(s.reds.leaders.get().character, damage=9)
    Character.objects.filter(pk=foe.pk).update(visibility="known")
    assert "Defeated" in table.nora.reads("battle", s.battle)
    assert "Defeated" not in table.ben.reads("battle", s.battle)


def test_undoing_attach_takes_back_the_hits_that_were_shared(table):
    s = staged(table)
    Combatant.objects.create(host=s.blues, character=table.character(player=table.ben))
    acts(table.ben, s.bran, "attach", s.foot)
    attaching = table.last_event
    at(s.battle, Step.ORDERS)
    strike(table, s.foot, 1)
    assert fresh(s.knight).damage == 1
    undo(table, attaching)
    assert (fresh(s.knight).damage, fresh(s.foot).damage) == (0, 0)
