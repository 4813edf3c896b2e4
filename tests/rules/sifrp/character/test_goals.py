"""What a benefit that is out of reach would cost, through its whole chain."""

import pytest

from rules.sifrp.character.goals import goal
from rules.sifrp.character.requirements import lacking
from tests.rules.sifrp.sheets import sheet


def way(slug, ranks=None, *qualities, **more):
    character = sheet(ranks, *qualities, **more)
    return goal(character, character.book.qualities[slug]).way


def test_a_chain_is_priced_once_at_its_highest_ranks():
    found = way("axe-fighter-iii", at_creation=True)
    assert found.steps == ["Fighting 6", "Axes 4B", "Axe Fighter I", "Axe Fighter II"]
    assert found.price == "100 ability XP, 40 specialty XP and 3 Destiny Points"


def test_in_play_every_rank_costs_30_and_every_bonus_die_10():
    assert way("axe-fighter-iii").price == "160 XP and 3 Destiny Points"


def test_what_the_character_has_is_not_paid_for_again():
    found = way("axe-fighter-iii", {"fighting": 4, "fighting.axes": 2}, "axe-fighter-i")
    assert found.price == "80 XP and 2 Destiny Points"


def test_a_benefit_within_reach_costs_only_its_destiny_point():
    assert (way("lucky").steps, way("lucky").price) == ([], "1 Destiny Point")


def test_ranks_that_only_an_earlier_link_needs_are_counted():
    # Athletics 5 is 70; Spear Fighter I adds Fighting 3 and Spears 1B, at 10 each.
    assert way("spear-fighter-iii", at_creation=True).total_xp == 90


def test_a_lowered_ability_gives_back_its_50_xp_on_the_way_up():
    assert way("accurate", {"marksmanship": 1}, at_creation=True).total_xp == 90


def test_an_ability_rises_with_a_specialty_that_would_pass_it():
    assert way("respected", {"status": 1}).ranks == {"status": 2, "status.reputation": 2}


@pytest.mark.parametrize("athletics", [2, 3])
@pytest.mark.parametrize(
    ("slug", "fighting"), [("polearm-fighter-ii", 4), ("polearm-fighter-iii", 5)]
)
def test_an_alternative_that_the_chain_meets_anyway_costs_nothing(slug, fighting, athletics):
    found = way(slug, {"athletics": athletics})
    assert found.ranks == {"fighting": fighting, "fighting.polearms": 2}


def test_a_maester_needs_two_knowledge_focuses():
    assert way("maester").price == "90 XP and 3 Destiny Points"
    assert way("maester", {"knowledge": 4}, "knowledge-focus=Magic").steps == [
        "Cunning 3",
        "Knowledge Focus",
    ]


def test_skinchanger_takes_four_benefits_and_so_only_comes_in_play():
    found = way("skinchanger", at_creation=True)
    assert [each.name for each in found.benefits] == ["Animal Cohort", "Warg Dreams", "Warg"]
    assert found.price == "80 ability XP, 40 specialty XP and 4 Destiny Points"
    assert found.only_in_play
    assert not way("warg", at_creation=True).only_in_play


def test_a_rank_above_the_ages_cap_only_comes_in_play():
    assert way("deadly-shot", age="youth", at_creation=True).only_in_play
    assert not way("deadly-shot", age="young-adult", at_creation=True).only_in_play
    assert not way("deadly-shot", age="youth").only_in_play


def test_no_xp_buys_age():
    found = way("famous", age="youth")
    assert (found.barriers, found.total_xp) == (("age Adult or older",), 0)


def test_compelling_again_needs_charismatic_again(book):
    held = ["charismatic=persuasion.charm", "compelling=persuasion.charm"]
    compelling = book.qualities["compelling"]
    found = goal(sheet({"persuasion": 3}, *held), compelling)
    assert found.needs == "Needs Charismatic with another choice"
    assert found.way.price == "2 Destiny Points"
    assert not goal(
        sheet({"persuasion": 3}, *held, "charismatic=persuasion.taunt"), compelling
    ).needs


def test_following_any_way_reaches_its_benefit(book):
    for benefit in book.benefits.values():
        found = way(benefit.slug)
        held = [f"{each.slug}={place}" for place, each in enumerate(found.benefits)]
        arrived = sheet(found.ranks, *held)
        for quality in (*found.benefits, benefit):
            assert lacking(quality.requires, arrived) == [], benefit.name
