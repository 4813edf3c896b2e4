"""Which drawbacks age requires, and what the others earn."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.sifrp.character import choices
from rules.sifrp.character.callouts import callouts
from rules.sifrp.character.checks import problems
from rules.sifrp.character.drawbacks import classify, is_required, starting_destiny
from rules.sifrp.character.sheet import Held, Origin
from tests.rules.sifrp.sheets import sheet

BENEFITS = ["lucky", "fast", "wealthy"]
LIST_A = {"agility", "athletics", "endurance"}
LIST_B = LIST_A | {"awareness", "cunning", "fighting", "marksmanship"}
RULES = ("required-drawback", "drawback-limit", "destiny", "flaw-cap")


def new(age, *qualities):
    return sheet(dict.fromkeys(LIST_B, 4), *qualities, age=age, at_creation=True)


def broken(character):
    return [each.rule for each in problems(character) if each.rule in RULES]


@pytest.mark.parametrize(
    ("age", "required", "destiny"),
    [
        ("youth", [], 7),
        ("adolescent", [], 6),
        ("young-adult", [], 5),
        ("adult", ["debt"], 4),
        ("middle-age", ["flaw=agility"], 3),
        ("old", ["debt", "flaw=cunning"], 2),
        ("very-old", ["debt", "flaw=cunning", "flaw=fighting"], 1),
        ("venerable", ["debt", "flaw=cunning", "flaw=fighting", "flaw=agility"], 0),
        ("venerable", ["debt", "flaw=cunning", "flaw=cunning", "flaw=cunning"], 0),
        ("venerable", ["debt", "feeble"], 0),
        ("very-old", ["flaw=will", "feeble"], 1),
        ("old", ["debt", "feeble"], 2),
    ],
)
def test_an_age_requires_just_these_drawbacks_and_they_earn_nothing(age, required, destiny):
    assert broken(new(age, *required)) == []
    assert starting_destiny(new(age, *required)) == destiny
    for place in range(len(required)):
        assert broken(new(age, *required[:place], *required[place + 1 :])) == ["required-drawback"]


@pytest.mark.parametrize(
    ("age", "others", "listed"),
    [
        ("middle-age", [], LIST_A),
        ("old", ["debt"], LIST_B),
        ("very-old", ["debt", "flaw=agility"], LIST_B),
        ("venerable", ["debt", "flaw=agility", "flaw=agility"], LIST_B),
    ],
)
def test_a_required_flaw_must_come_from_the_ages_list(book, age, others, listed):
    flaw, character = book.qualities["flaw"], new(age, *others)
    assert {each for each in book.abilities if is_required(character, Held(flaw, each))} == listed


def test_what_age_still_requires_is_spelled_out():
    [problem] = [each for each in problems(new("middle-age")) if each.rule in RULES]
    assert problem.message.endswith("must still take 1 Flaw in Agility, Athletics or Endurance.")


def test_an_adult_with_three_benefits_has_three_drawbacks_and_3_destiny_but_no_fourth():
    three = [*BENEFITS, "debt", "marked", "flaw=will"]
    assert broken(new("adult", *three)) == []
    assert starting_destiny(new("adult", *three)) == 3
    assert broken(new("adult", *three, "naive")) == ["drawback-limit"]


def test_a_required_drawback_counts_toward_the_limit_once_another_is_voluntary():
    assert broken(new("adult", "debt")) == []
    assert broken(new("adult", "lucky", "debt", "marked")) == ["drawback-limit"]
    assert broken(new("adult", "lucky", "fast", "debt", "marked")) == []


def test_a_voluntary_drawback_needs_a_benefit_and_gives_a_point():
    assert broken(new("youth", "debt")) == ["drawback-limit"]
    assert starting_destiny(new("youth", "lucky")) == 6
    assert starting_destiny(new("youth", "lucky", "debt")) == 7


def test_feeble_fills_fewer_flaws_where_that_keeps_a_character_legal():
    assert broken(new("venerable", "feeble", "debt", "flaw=agility")) == []


def test_an_imposed_drawback_gives_no_destiny_and_never_counts(book):
    imposed = Held(book.qualities["marked"], origin=Origin.IMPOSED)
    youth, adult = (replace(new(age), qualities=(imposed,)) for age in ("youth", "adult"))
    assert (broken(youth), starting_destiny(youth)) == ([], 7)
    assert broken(adult) == ["required-drawback"]


PICKS = ["flaw=agility", "flaw=endurance", "flaw=cunning", "flaw=will", "feeble", "debt", "marked"]


@settings(max_examples=200)
@given(
    st.sampled_from(["youth", "adult", "middle-age", "old", "very-old", "venerable"]),
    st.lists(st.sampled_from(PICKS), max_size=6),
    st.integers(0, 3),
    st.data(),
)
def test_the_order_of_picking_never_matters(age, picks, benefits, data):
    def verdict(qualities):
        character = new(age, *qualities)
        required = sorted(choices.identity(each) for each in classify(character).required)
        return required, starting_destiny(character), sorted(broken(character)), callouts(character)

    qualities = picks + BENEFITS[:benefits]
    assert verdict(qualities) == verdict(data.draw(st.permutations(qualities)))
