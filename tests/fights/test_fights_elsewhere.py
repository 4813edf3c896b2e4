"""A fight in prepared scenes, the recap, Discord and View as."""

from journal.discord.turns import current_turn
from knights.services.creation.cast import create_from_template
from tests.journal.prepared_helpers import prepared
from tests.journal.session_helpers import draft, start
from tests.knights.fights import BOTH_FAIL, DEATH_BLOW, begin, pairs, part, saxons, taps


def test_a_prepared_fight_starts_paired_and_leaves_out_the_unconscious(table, elad, amig):
    foes = create_from_template("bandit", "", 1, by=table.nora.seat)
    amig.wounds.create(dealt=25, left=25)
    ambush = prepared(table, "Ambush", *foes, kind="fight", notes="They want the horses.")
    table.nora.does("journal-prepared-start", scene=ambush.pk)
    assert pairs(table) == [["Sir Elad", "Bandit"]]
    page = table.nora.reads("scene")
    assert "They want the horses." in page
    assert "Sir Amig is unconscious" in page
    assert "want the horses" not in table.ada.reads("scene")


def test_the_recap_tells_who_won_without_a_hidden_name(table, elad):
    start(table)
    begin(table, elad, name="The ford")
    taps(table.ada, elad, *DEATH_BLOW)
    assert "**Fight: The ford.** [[Sir Elad]] defeats an opponent." in draft(table)


def test_discord_calls_the_players_once_a_round(table, elad, amig):
    begin(table, elad, amig)
    first = current_turn(table.campaign.pk)
    assert first.line == "Round 1 of the fight: it is the turn of **Ada** and **Ben**."
    taps(table.ada, elad, *BOTH_FAIL)
    assert current_turn(table.campaign.pk).event == first.event
    taps(table.ben, amig, *BOTH_FAIL)
    assert current_turn(table.campaign.pk).event > first.event


def test_other_pages_lead_to_the_fight(table, elad):
    assert "Start a fight" in table.nora.reads("narrator")
    begin(table, elad, name="The ford")
    assert "Your turnThe ford" in table.ada.reads("knight", elad)
    assert "The ford · Round 1" in table.nora.reads("narrator")
    assert "You have no character in this fight" in table.ben.reads("scene")


def test_only_the_narrator_can_look_at_a_foes_choices(table, elad):
    begin(table, elad)
    foe = part(saxons(table)[0])
    assert "14Axe" in table.nora.reads("scene", acting=foe.pk)
    assert "Axe 14" not in table.ada.reads("scene", acting=foe.pk)
