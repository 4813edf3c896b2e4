"""Gear, features, directed traits and late Glory."""

import pytest

from campaigns.models import Request
from campaigns.services.drafts import text_version
from rules.pendragon.sheet import DirectedTrait
from tests.files.uploads import approve
from tests.knights.cast import knight
from tests.knights.play_helpers import rolls

SILCHESTER = {"trait": "suspicious", "target": "Silchester", "value": 6}


def test_protection_needs_armor_or_a_shield_and_they_need_protection(round_table, elad):
    mail = {"name": "Reinforced chain", "quantity": 1}
    said = round_table.ada.is_refused("knight-gain", elad, kind="gear", number=12, **mail)
    assert "Set Kind to Armor or Shield" in said
    assert "Enter its protection" in round_table.ada.is_refused(
        "knight-gain", elad, kind="armor", **mail
    )
    assert not elad.belongings.exists()


@pytest.mark.parametrize("passion", ["Honor", "honour", "Love (Family)"])
def test_a_homelands_passion_cannot_be_one_that_everyone_has(round_table, passion):
    said = round_table.nora.is_refused("pendragon-table-save", "regions", "logres", passion=passion)
    assert "Everyone has" in said


def test_honour_is_no_new_passion(round_table, elad):
    said = round_table.nora.is_refused("knight-new-passion", elad, name="Honour", value=9)
    assert "already has Honor" in said


def test_features_change_in_play_but_not_from_an_old_page(round_table):
    elad, seen = knight(round_table, features=["Red hair", "Tall"]), text_version("Red hair; Tall")
    round_table.ada.does(
        "knight-set-features", elad, feature=["Grey, thin hair", "", "A limp"], seen=seen
    )
    assert "another page" in round_table.ada.is_refused("knight-set-features", elad, seen=seen)
    elad.refresh_from_db()
    assert elad.features == ["Grey, thin hair", "A limp"]


def test_a_directed_trait_is_asked_for_changed_and_removed(round_table, elad):
    round_table.ada.does("knight-directed-trait", elad, **SILCHESTER)
    assert "+6" not in round_table.ben.reads("knight", elad)
    approve(round_table.nora, Request.objects.get())
    round_table.nora.does("knight-directed-trait", elad, **SILCHESTER | {"value": 7})
    elad.refresh_from_db()
    assert elad.directed_traits == (DirectedTrait("suspicious", "Silchester", 7),)
    round_table.nora.does(
        "knight-directed-trait", elad, trait="suspicious", target="silchester", value=0
    )
    elad.refresh_from_db()
    assert elad.directed_traits == ()


def test_a_directed_trait_is_offered_on_its_own_trait_alone(round_table):
    wary, key = (
        knight(round_table, directed_traits=[DirectedTrait(**SILCHESTER)]),
        "suspicious:silchester",
    )
    assert "(Silchester) +6" in round_table.ada.reads("knight-panel", wary, stat="trait:suspicious")
    assert "Silchester" not in round_table.ada.reads("knight-panel", wary, stat="trait:trusting")
    assert "Suspicious 16" in rolls(round_table.ada, wary, "trait:suspicious", 1, directed=key)
    assert "Suspicious 10" in rolls(round_table.ada, wary, "trait:suspicious", 1)
    assert "Trusting 10" in rolls(round_table.ada, wary, "trait:trusting", 1, directed=key)


def test_a_dead_knight_takes_glory_and_his_heir_a_tenth_of_it(round_table):
    father = knight(round_table, state="dead", glory=3000)
    heir = knight(round_table, name="Sir Owain", heir_of=father, glory=1300)
    assert "Dead or retired" in round_table.nora.reads("narrator")
    round_table.nora.does(
        "knights-award", knights=father.pk, glory=215, checks="trait:just", reason="Badon"
    )
    for each in (father, heir):
        each.refresh_from_db()
    assert (father.glory, father.checks, father.state) == (3215, [], "dead")
    assert heir.glory == 1300 + 22


def test_knights_and_passions_are_listed_by_name(round_table):
    names = ["Alys", "bran", "Cley", "d’Arcy", "Éowyn", "Zed"]
    for name in reversed(names):
        knight(round_table, name=name)
    elad = knight(round_table, name="Zeno", passions=dict.fromkeys(reversed(names), 5))
    others = round_table.ada.get("knight-panel", elad, stat="skill:sword").context["others"]
    passions = round_table.ada.get("knight", elad).context["page"].passions
    assert [each.name for each in others] == [row.stat.name for row in passions] == names


def test_features_directed_traits_and_late_glory_can_be_undone(round_table, elad):
    dead = knight(round_table, state="dead", glory=3000)
    for name, subjects, given in (
        ("knight-set-features", [elad], {"feature": "A limp", "seen": text_version("")}),
        ("knight-directed-trait", [elad], SILCHESTER),
        ("knights-award", [], {"knights": dead.pk, "glory": 215, "reason": "Badon"}),
    ):
        round_table.nora.does(name, *subjects, **given)
        round_table.nora.does("undo-event", round_table.last_event, reason="A slip")
    for each in (elad, dead):
        each.refresh_from_db()
    assert (elad.features, elad.directed_traits, dead.glory) == ([], (), 3000)
