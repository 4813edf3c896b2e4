"""Quick foes, the party's table and called rolls."""

from campaigns.models import Call
from knights.models import Knight
from tests.knights.cast import knight
from tests.table import rolling, text


def test_quick_foes_have_whole_sheets_that_players_cannot_find(round_table):
    nora = round_table.nora
    for slug in ("bear", "bandit", "footman", "saxon-raider", "knight", "champion"):
        nora.does("cast-from-template", source=slug, name="Gorm")
        assert "Hidden" in nora.reads("knight", Knight.objects.last())
    nora.does("cast-from-template", source=Knight.objects.last().pk)
    copy = Knight.objects.last()
    assert (copy.name, copy.belongings.get(kind="armor").number) == ("Gorm 7", 10)
    assert "Gorm" not in round_table.ada.reads("campaign")
    nora.does("cast-visibility", copy, visibility="open")
    assert "Gorm 7" in round_table.ada.reads("knight", copy)


def test_a_hidden_modifier_counts_and_only_the_narrator_reads_it(round_table):
    nora, ada = round_table.nora, round_table.ada
    elad = knight(round_table, skills={"awareness": 10})
    assert "28/28" in nora.reads("narrator")  # SIZ 14 and CON 14.
    nora.does("call-for", test="skill:awareness", number=7, hides_number="on", subjects=elad.pk)
    call = {"stat": "skill:awareness", "call": Call.objects.get().pk}
    panel = ada.reads("knight-panel", elad, **call)
    assert "Awareness 17" in nora.reads("knight-panel", elad, **call)
    with rolling(17):
        rolled = ada.does("knight-roll", elad, **call)
    assert "Critical" in text(rolled)
    assert "17 against 17, critical" in nora.reads("narrator")
    after_the_choices = panel.partition("Seen by")[2]
    assert "With a hidden modifier" in after_the_choices
    for read in (
        after_the_choices,
        text(rolled).partition("Awareness")[2],
        round_table.last_event.text,
    ):
        assert "7" not in read
        assert "%" not in read


def test_a_call_without_a_modifier_says_so_unless_that_is_hidden(round_table, elad):
    call = {"test": "skill:awareness", "number": 0, "subjects": elad.pk}
    round_table.nora.does("call-for", **call)
    assert round_table.last_event.text.endswith("to roll Awareness. No modifier.")
    round_table.nora.does("call-for", **call, hides_number="on")
    assert round_table.last_event.text.endswith("to roll Awareness. Hidden modifier.")


def test_a_passion_is_called_for_only_from_those_who_have_it(round_table):
    both = [knight(round_table), knight(round_table, name="Sir Bors", passions={})]
    asked = {"test": "passion:Honor", "number": 0, "subjects": [each.pk for each in both]}
    assert "Sir Bors" in round_table.nora.is_refused("call-for", **asked)


def test_a_weapon_never_learned_is_answered_with_the_best_one(round_table):
    elad = knight(round_table, skills={"sword": 12, "dagger": 5, "battle": 15, "bow": 14})
    round_table.nora.does("cast-from-template", source="saxon-raider")
    raider = Knight.objects.last()
    for stat, answer in (("axe", "Sword 12"), ("dagger", "Dagger 5"), ("boating", "Boating 0")):
        panel = round_table.nora.reads(
            "knight-panel", raider, stat=f"skill:{stat}", opponent=elad.pk
        )
        assert f"Sir Elad’s {answer}" in panel
