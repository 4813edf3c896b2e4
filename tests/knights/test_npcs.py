"""The Narrator's named NPCs."""

import pytest

from campaigns.undo.services import undo
from knights.models import Knight
from tests.knights.cast import knight


@pytest.fixture
def gorm(round_table):
    round_table.nora.does("knight-npc", name="Sir Gorm", archetype="hunter", ideal="pugnacious")
    return Knight.objects.get()


def read(npc):
    return Knight.objects.get(pk=npc.pk)


def test_an_npc_goes_straight_into_play_hidden_and_equipped(round_table, gorm):
    assert (gorm.in_play, gorm.visibility, gorm.player) == (True, "hidden", None)
    assert (gorm.skills["hunting"], gorm.requests.count()) == (15, 0)
    assert gorm.belongings.get(kind="armor").number == 10
    assert "Gorm" not in round_table.ada.reads("campaign") + round_table.ada.reads("log")
    assert "Only a Knight" in round_table.nora.is_refused(
        "knight-npc", name="Ede", archetype="healer", ideal="chivalric"
    )


def test_making_an_npc_can_be_undone(round_table, gorm):
    undo(round_table.last_event, by=round_table.nora.seat)
    assert not read(gorm).in_play


def test_numbers_are_typed_over_and_undone_together(round_table, gorm):
    before = gorm.attributes, gorm.traits, gorm.skills, gorm.passions, gorm.glory
    typed = {"attribute:siz": 25, "trait:cruel": 23, "skill:axe": 17, "passion:Honor": 3}
    round_table.nora.does("knight-set-numbers", gorm, glory=5000, **typed)
    now = read(gorm)
    assert (now.attributes["siz"], now.traits["merciful"], now.glory) == (25, -3, 5000)
    assert (now.skills["axe"], now.passions["Honor"]) == (17, 3)
    undo(round_table.last_event, by=round_table.nora.seat)
    now = read(gorm)
    assert (now.attributes, now.traits, now.skills, now.passions, now.glory) == before


def test_an_old_page_changes_only_what_was_typed(round_table, gorm):
    round_table.nora.does("knight-set-numbers", gorm, age=40)
    round_table.nora.does("knight-set-numbers", gorm, age=21, glory=9, **{"was:age": 21})
    assert (read(gorm).age, read(gorm).glory) == (40, 9)


def test_bad_numbers_are_refused_whole(round_table, gorm):
    def refusal(who=gorm, **typed):
        return round_table.nora.is_refused("knight-set-numbers", who, age=30, **typed)

    assert "must total 20" in refusal(**{"trait:just": 25, "trait:arbitrary": 25})
    assert "SIZ: Enter 1 or more" in refusal(**{"attribute:siz": 0})
    assert "belongs to a player" in refusal(knight(round_table))
    assert read(gorm).age == 21
