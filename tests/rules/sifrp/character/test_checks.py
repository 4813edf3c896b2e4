"""Each rule that a character can break, on both sides of its limit."""

from dataclasses import replace

import pytest

from rules.sifrp.character import choices, costs
from rules.sifrp.character.checks import problems
from rules.sifrp.character.sheet import Held, Origin
from tests.rules.sifrp.sheets import sheet

# 40 + 70 + 40 + 40 + 10 + 10 is an Adult's 210 XP, and eight bonus dice are the 80.
ABILITIES = {"status": 4, "fighting": 5, "athletics": 4, "endurance": 4, "agility": 3, "will": 3}
KNIGHT = ABILITIES | {"fighting.axes": 3, "athletics.run": 2, "endurance.stamina": 3}


def new(ranks=None, *qualities, **more):
    return sheet(ranks, *qualities, at_creation=True, **more)


def broken(character, rule, **more):
    return [each for each in problems(character, **more) if each.rule == rule]


def test_a_finished_character_breaks_no_rule():
    assert problems(new(KNIGHT, "axe-fighter-i", "flaw=thievery")) == []


def test_a_blank_adult_is_unfinished_rather_than_wrong():
    found = problems(new())
    assert [each.rule for each in found] == ["ability-xp", "specialty-xp", "required-drawback"]
    assert all(each.unfinished for each in found)


def test_in_play_the_budgets_and_limits_of_creation_are_gone():
    benefits = ["lucky", "fast", "wealthy", "sinister", "worldly"]
    assert problems(sheet({"fighting": 7, "status": 7}, *benefits, "debt", age="venerable")) == []


def test_starting_ranks_cost_10_and_then_30_each_and_rank_1_returns_50(book):
    found = [costs.starting_cost(book, "will", rank) for rank in range(1, 8)]
    assert found == [-50, 0, 10, 40, 70, 100, 130]


def test_another_tongue_is_bought_from_nothing_with_ability_xp():
    spent = [costs.ability_budget(new(languages={"Ghiscari": rank})).spent for rank in range(5)]
    assert spent == [0, 10, 40, 70, 100]


@pytest.mark.parametrize(
    ("change", "rule", "unfinished"),
    [
        ({"cunning": 3}, "ability-xp", False),
        ({"will": 2}, "ability-xp", True),
        ({"fighting.axes": 4}, "specialty-xp", False),
        ({"fighting.axes": 2}, "specialty-xp", True),
    ],
)
def test_each_budget_must_be_spent_exactly(change, rule, unfinished):
    [problem] = problems(new(KNIGHT | change, "flaw=thievery"))
    assert (problem.rule, problem.excess, problem.unfinished) == (rule, 10, unfinished)


def test_an_ability_lowered_to_1_pays_for_50_xp_of_others():
    assert problems(new(KNIGHT | {"healing": 1, "cunning": 4, "warfare": 3}, "debt")) == []


@pytest.mark.parametrize(
    ("age", "cap"),
    [
        ("youth", 4),
        ("adolescent", 4),
        ("young-adult", 5),
        ("adult", 7),
        ("middle-age", 6),
        ("old", 5),
        ("very-old", 5),
        ("venerable", 5),
    ],
)
def test_age_caps_starting_abilities_and_tongues(age, cap):
    assert not broken(new({"will": cap}, age=age, languages={"Ghiscari": cap}), "ability-cap")
    over = new({"will": cap + 1}, age=age, languages={"Ghiscari": cap + 1})
    assert [each.about for each in broken(over, "ability-cap")] == ["will", "language:Ghiscari"]


def test_status_passes_the_ages_cap_but_nothing_starts_above_7():
    assert not broken(new({"status": 7}, age="youth"), "ability-cap")
    assert broken(new({"status": 8}, age="youth"), "ability-cap", highest_status=8)
    assert broken(new({"fighting": 8}, "blood-of-heroes=fighting"), "ability-cap")


def test_in_play_only_blood_of_heroes_in_that_ability_passes_7():
    assert problems(sheet({"fighting": 8}, "blood-of-heroes=fighting")) == []
    assert broken(sheet({"fighting": 8}, "blood-of-heroes=will"), "ability-cap")
    assert broken(sheet({"fighting": 8}), "ability-cap")


def test_no_waiver_allows_a_rank_below_1():
    [problem] = problems(sheet({"will": 0}))
    assert (problem.rule, problem.waivable) == ("ability-cap", False)


def test_status_is_at_most_the_houses_highest_or_6_without_one():
    assert not broken(new({"status": 6}), "status-cap")
    assert broken(new({"status": 7}), "status-cap")
    assert not broken(new({"status": 4}), "status-cap", highest_status=4)
    assert broken(new({"status": 5}), "status-cap", highest_status=4)


def test_lowering_fighting_below_axes_is_flagged():
    assert problems(sheet({"fighting": 3, "fighting.axes": 3})) == []
    [problem] = problems(sheet({"fighting": 2, "fighting.axes": 3}))
    assert problem.key == "specialty-cap:fighting.axes"
    assert problem.message == "Axes cannot be 3B, because Fighting is only 2."


def test_a_specialty_ends_at_7_even_for_a_hero():
    hero = "blood-of-heroes=fighting"
    assert problems(sheet({"fighting": 8, "fighting.axes": 7}, hero)) == []
    assert broken(sheet({"fighting": 8, "fighting.axes": 8}, hero), "specialty-cap")


def test_lowering_fighting_under_axe_fighter_flags_the_benefit():
    [problem] = problems(sheet({"fighting": 3, "fighting.axes": 2}, "axe-fighter-i"))
    assert problem.key == "requirement:axe-fighter-i"
    assert problem.message == "Axe Fighter I: Needs Fighting 4 (you have 3)."


@pytest.mark.parametrize(
    ("age", "most"), [("youth", 3), ("adult", 3), ("old", 2), ("very-old", 1), ("venerable", 0)]
)
def test_age_limits_the_starting_benefits(age, most):
    benefits = ["lucky", "fast", "wealthy", "sinister"]
    assert not broken(new({}, *benefits[:most], age=age), "benefit-limit")
    assert broken(new({}, *benefits[: most + 1], age=age), "benefit-limit")


def test_each_benefit_needs_a_destiny_point_which_a_voluntary_drawback_can_give():
    benefits = ["lucky", "fast", "wealthy", "flaw=agility", "debt"]
    assert not broken(new({}, *benefits[1:], age="old"), "destiny")
    assert broken(new({}, *benefits, age="old"), "destiny")
    assert not broken(new({}, *benefits, "marked", age="old"), "destiny")


def test_athletics_3_bears_two_flaws_and_not_three():
    assert problems(sheet({"athletics": 3}, *["flaw=athletics"] * 2)) == []
    [problem] = problems(sheet({"athletics": 3}, *["flaw=athletics"] * 3))
    assert problem.key == "flaw-cap:athletics"
    assert problem.message == "Athletics 3 allows 2 Flaws, not 3."


def test_a_flaw_that_the_narrator_imposes_is_outside_the_cap(book):
    imposed = Held(book.qualities["flaw"], "will", Origin.IMPOSED)
    assert broken(sheet({"will": 1}, "flaw=will"), "flaw-cap")
    assert problems(replace(sheet({"will": 1}), qualities=(imposed,))) == []


@pytest.mark.parametrize(
    ("qualities", "legal"),
    [
        (["lucky", "lucky"], False),
        (["debt", "debt"], False),
        (["maimed=Arm", "maimed=Leg"], False),
        (["talented=will", "talented=will"], False),
        (["talented=will", "talented=status"], True),
        (["connections=Oldtown", "connections=old town"], False),
        (["connections=Oldtown", "connections=Gulltown"], True),
    ],
)
def test_only_a_marked_benefit_is_repeated_and_only_with_another_choice(qualities, legal):
    found = problems(sheet({"knowledge.streetwise": 1}, *qualities))
    assert [each.rule for each in found] == ([] if legal else ["repeat"])


@pytest.mark.parametrize(
    "qualities",
    [
        ["talented"],
        ["lucky=will"],
        ["talented=fighting.axes"],
        ["talented=Juggling"],
        ["expertise=fighting"],
        ["expertise=fighting.spoons"],
        ["weapon-mastery=Spoon"],
        ["gifted-athlete=agility.dodge"],
        ["charismatic=animal-handling.charm"],
        ["maimed=Nose"],
        ["flaw=fighting.axes"],
        ["heir", "heirloom=fist"],
        ["charismatic=persuasion.charm", "compelling=persuasion.taunt"],
        ["weapon-mastery=mace", "improved-weapon-mastery=dirk"],
    ],
    ids=" ".join,
)
def test_a_choice_that_is_missing_or_not_on_offer_is_a_problem(qualities):
    found = problems(sheet({"athletics": 4, "persuasion": 3}, *qualities))
    assert [each.rule for each in found] == ["choice"]


def test_only_the_choices_still_open_are_offered(book):
    character = sheet(
        {"persuasion": 3, "will": 4},
        "charismatic=persuasion.charm",
        "charismatic=persuasion.taunt",
        "compelling=persuasion.charm",
    )

    def offered(slug):
        return list(choices.open_options(book.qualities[slug], character).values())

    assert offered("compelling") == ["Taunt"]
    assert offered("charismatic") == ["Bargain", "Convince", "Incite", "Intimidate", "Seduce"]
    assert offered("blood-of-the-andals") == ["Persuasion", "Will"]
