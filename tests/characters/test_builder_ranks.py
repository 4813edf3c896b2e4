"""Abilities, languages and specialties in the builder."""

import pytest

from rules.sifrp.character import costs
from tests.table import broken, validation


def xp_left(draft):
    return costs.ability_budget(validation(draft).sheet).left


def test_each_rank_costs_what_the_table_says_and_undoing_it_gives_the_xp_back(table):
    draft = table.blank()
    for rank, cost in [(3, 10), (4, 40), (5, 70), (6, 100), (7, 130), (1, -50), (2, 0)]:
        table.ada.does("draft-rank", draft, set=f"fighting={rank}")
        assert xp_left(draft) == 210 - cost
    assert "from 1 to" in table.ada.is_refused("draft-rank", draft, set="fighting=0")


@pytest.mark.parametrize(
    ("change", "why"),
    [("will=4", "cost 240 XP, but only 210 XP"), ("will.courage=1", "only 80")],
)
def test_neither_budget_can_be_overspent(table, change, why):
    draft = table.draft()
    assert why in table.ada.is_refused("draft-rank", draft, set=change)
    assert validation(draft).problems == []


@pytest.mark.parametrize(("age", "cap"), [("adolescent", 4), ("adult", 7), ("old", 5)])
def test_age_caps_ranks(table, age, cap):
    draft = table.blank()
    table.ada.does("draft-age", draft, age=age)
    table.ada.does("draft-rank", draft, set=f"will={cap}")
    assert f"ranks of {cap}" in table.ada.is_refused("draft-rank", draft, set=f"will={cap + 1}")


def test_status_is_free_of_the_ages_cap_and_stops_at_six_with_no_house(table):
    draft = table.blank()
    table.ada.does("draft-age", draft, age="adolescent")
    table.ada.does("draft-rank", draft, set="status=6")
    said = "Status cannot be 7. The limit for this character is 6"
    assert said in table.ada.is_refused("draft-rank", draft, set="status=7")


def test_influence_45_caps_status_at_five_but_not_a_wards(table):
    draft = table.blank()
    table.ada.does("draft-house", draft, house=table.house.pk)
    table.ada.does("draft-rank", draft, set="status=5")
    said = "Status cannot be 6. The house's Influence limits Status to 5"
    assert said in table.ada.is_refused("draft-rank", draft, set="status=6")
    table.ada.does("draft-take", draft, quality="ward")
    table.ada.does("draft-rank", draft, set="status=6")
    table.ada.does("draft-house", draft, house=table.house.pk, of_birth="true")
    assert broken(draft) == {"status-cap"}


def test_a_specialty_cannot_pass_its_ability(table):
    draft = table.blank()
    table.ada.does("draft-rank", draft, set="fighting.axes=2")
    assert "because Fighting is only 2" in table.ada.is_refused(
        "draft-rank", draft, set="fighting.axes=3"
    )


def test_lowering_fighting_below_axes_flags_the_specialty_and_keeps_it(table):
    draft = table.draft()
    table.ada.does("draft-rank", draft, set="fighting=1")
    assert "specialty-cap:fighting.axes" in broken(draft)
    assert validation(draft).sheet.rank("fighting.axes") == 2
    assert "is not ready" in table.ada.is_refused("submit", draft)
    # A step back toward the limit is never refused, even if it falls short.
    table.ada.does("draft-rank", draft, set="fighting.long-blades=2")


def test_another_tongue_is_bought_from_the_abilities_xp_under_one_spelling(table):
    draft = table.blank()
    table.ada.does("draft-language", draft, name="Braavosi", rank=1)
    table.ada.does("draft-language", draft, set="braavosi =2")
    assert validation(draft).sheet.languages == {"Braavosi": 2}
    assert xp_left(draft) == 210 - 40
    table.ada.does("draft-language", draft, set="Braavosi=0")
    assert xp_left(draft) == 210


def test_the_common_tongue_is_not_bought_twice(table):
    refusal = table.ada.is_refused("draft-language", table.blank(), name="common tongue", rank=1)
    assert "is the ability Language" in refusal
