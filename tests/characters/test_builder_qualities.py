"""Benefits and drawbacks in the builder."""

import pytest

from rules.sifrp.character.drawbacks import starting_destiny
from tests.characters.growth_helpers import picking
from tests.table import broken, validation


def take(table, draft, *qualities):
    for each in qualities:
        table.ada.does("draft-take", draft, **picking(each))


def refusal(table, draft, quality):
    before = validation(draft).sheet
    words = table.ada.is_refused("draft-take", draft, **picking(quality))
    assert validation(draft).sheet == before
    return words


def offered(table, draft, step="benefits", **query):
    return table.ada.reads("character-builder", draft, step, **query).partition(f"Your {step}")[2]


def destiny(draft):
    return starting_destiny(validation(draft).sheet)


def test_a_benefit_out_of_reach_says_what_is_missing(table):
    assert "Fighting 4 (you have 2)" in refusal(table, table.blank(), "axe-fighter-i")


def test_lowering_fighting_flags_axe_fighter_and_keeps_it(table):
    draft = table.draft()
    take(table, draft, "axe-fighter-i")
    table.ada.does("draft-rank", draft, set="fighting=3")
    table.ada.does("draft-rank", draft, set="cunning=4")
    table.ada.does("draft-rank", draft, set="healing=3")
    table.ada.does("draft-rank", draft, set="stealth=3")
    assert draft.qualities.filter(entry__slug="axe-fighter-i").exists()
    assert "Axe Fighter I: Needs Fighting 4 (you have 3)" in table.ada.is_refused("submit", draft)


def test_an_adult_with_three_benefits_and_three_drawbacks_has_three_destiny_and_no_more(table):
    draft = table.draft()
    take(table, draft, "lucky", "night-eyes", "wealthy", "forgetful", "marked")
    assert validation(draft).problems == []
    assert destiny(draft) == 3
    assert "more drawbacks (4) than benefits (3)" in refusal(table, draft, "inept")
    assert "can have 3 benefits" in refusal(table, draft, "axe-fighter-i")


@pytest.mark.parametrize(
    "frailty", [["flaw=agility", "flaw=athletics", "flaw=cunning"], ["feeble"]]
)
def test_the_venerable_bear_their_required_drawbacks_with_no_benefits(table, frailty):
    draft = table.blank()
    table.ada.does("draft-age", draft, age="venerable")
    take(table, draft, "forgetful", *frailty)
    assert not [each for each in validation(draft).problems if each.step == "drawbacks"]
    assert "can have 0 benefits" in refusal(table, draft, "lucky")


def test_athletics_three_bears_two_flaws_and_not_three(table):
    draft = table.blank()
    table.ada.does("draft-age", draft, age="venerable")
    table.ada.does("draft-rank", draft, set="athletics=3")
    take(table, draft, "flaw=athletics", "flaw=athletics")
    assert "allows 2 Flaws, not 3" in refusal(table, draft, "flaw=athletics")


def test_a_drawback_added_then_removed_leaves_destiny_as_it_was(table):
    draft = table.draft()
    take(table, draft, "lucky", "wealthy")
    assert destiny(draft) == 2
    take(table, draft, "forgetful")
    assert destiny(draft) == 3
    row = draft.qualities.get(entry__slug="forgetful").pk
    table.ada.does("draft-drop", draft, row=row)
    assert destiny(draft) == 2
    assert "no longer has" in table.ada.is_refused("draft-drop", draft, row=row)


def test_a_character_cannot_be_submitted_without_the_drawback_that_age_requires(table):
    draft = table.draft()
    table.ada.does("draft-drop", draft, row=draft.qualities.get().pk)
    assert "must still take 1 drawback" in table.ada.is_refused("submit", draft)


def test_growing_older_flags_benefits_that_destiny_no_longer_pays_for(table):
    draft = table.blank()
    take(table, draft, "lucky", "wealthy")
    table.ada.does("draft-age", draft, age="very-old")
    assert broken(draft) == {"destiny", "benefit-limit"}


def test_a_benefit_repeats_only_if_it_may_and_only_with_another_choice(table):
    draft = table.blank()
    take(table, draft, "lucky", "talented=will")
    assert "only once" in refusal(table, draft, "lucky")
    assert "a different choice" in refusal(table, draft, "talented=will")
    take(table, draft, "talented=fighting")


@pytest.mark.parametrize(
    ("quality", "why"),
    [("talented", "needs a choice"), ("talented=jousting", "not a"), ("lucky=will", "not a")],
)
def test_a_choice_must_be_one_that_the_benefit_offers(table, quality, why):
    assert why in refusal(table, table.blank(), quality)


def test_what_a_benefit_granted_goes_with_it_and_what_needed_it_is_flagged(table):
    draft = table.blank()
    take(table, draft, "heir", "heirloom=greatsword")
    assert draft.items.get(entry="sifrp/weapons/greatsword").make == "extraordinary"
    assert draft.items.filter(entry="sifrp/gear/signet-ring").exists()
    table.ada.does("draft-drop", draft, row=draft.qualities.get(entry__slug="heir").pk)
    assert not draft.items.filter(entry="sifrp/gear/signet-ring").exists()
    assert broken(draft) == {"requirement:heirloom"}


def test_a_benefit_not_yet_in_reach_is_pinned_as_a_goal_until_it_is_taken(table):
    draft = table.blank()
    assert "Lucky" in offered(table, draft, group="fate").partition("Not yet")[0]
    assert "Axe Fighter I " in offered(table, draft, group="martial").partition("Not yet")[2]
    table.ada.does("character-goal", draft, set="axe-fighter-i=true")
    assert validation(draft).character.pinned == ["axe-fighter-i"]
    table.ada.does("draft-rank", draft, set="fighting=4")
    table.ada.does("draft-rank", draft, set="fighting.axes=2")
    take(table, draft, "axe-fighter-i")
    assert validation(draft).character.pinned == []


def test_one_characters_quality_cannot_be_dropped_through_another(table):
    bens = table.draft(player=table.ben).qualities.get()
    assert "no longer has" in table.ada.is_refused("draft-drop", table.blank(), row=bens.pk)


def test_benefits_opens_with_a_few_that_suit_and_says_why(table):
    page = offered(table, table.draft())
    suggested = page.partition("Suggested benefits")[2].partition("More benefits")[0]
    assert "Long Blade Fighter I" in suggested
    assert "Suits your Fighting 5" in suggested
    assert "Greensight" not in page


def test_search_reaches_qualities_in_closed_groups(table):
    draft = table.draft()
    assert "Greensight" in offered(table, draft, q="GREENSIGHT")
    assert "Craven" in offered(table, draft, "drawbacks", q="craven")
    assert "No benefit matches" in offered(table, draft, q="craven")
