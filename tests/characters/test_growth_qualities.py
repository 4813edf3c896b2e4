"""Benefits and drawbacks, gained and given up in play."""

import pytest

from tests.characters.growth_helpers import (
    adjust,
    ask,
    buy_off,
    changes,
    grant,
    granting,
    held,
    knight,
    now,
    picking,
    points,
    row,
    take,
)
from tests.table import broken


def test_asking_reserves_the_point_and_granting_invests_it(table):
    aldo = knight(table)
    request = ask(table.ada, aldo, "tough")
    assert (points(aldo), held(aldo)) == ((3, 1), ["flaw"])
    assert changes(table.last_event) == [("Available Destiny", 4, 3), ("Reserved Destiny", 0, 1)]
    assert "already waiting" in table.ada.is_refused("growth-take", aldo, quality="tough")
    grant(table, request)
    assert (points(aldo), held(aldo)) == ((3, 0), ["flaw", "tough"])
    assert changes(table.last_event) == [("Reserved Destiny", 1, 0), ("Tough", 0, 1)]


def test_a_request_sent_back_or_taken_back_frees_its_point(table):
    aldo = knight(table)
    first, second = ask(table.ada, aldo, "lucky"), ask(table.ada, aldo, "fast")
    table.nora.does("answer", first, answer="refuse", version=0, reply="Not yet")
    assert points(aldo) == (3, 1)
    table.ada.does("withdraw", second)
    assert (points(aldo), held(aldo)) == ((4, 0), ["flaw"])


def test_one_point_cannot_be_reserved_twice(table):
    aldo = knight(table, destiny=-3)
    ask(table.ada, aldo, "lucky")
    assert "has 0" in table.ada.is_refused("growth-take", aldo, quality="fast")


@pytest.mark.parametrize(
    ("written", "why"),
    [
        ("furtive", "Needs Stealth 4 (you have 2)"),
        ("talented", "needs a choice"),
        ("talented=dancing", "is not allowed"),
        ("lucky", "only once"),
        ("heirloom=fist", "is not allowed"),
    ],
)
def test_what_the_rules_forbid_cannot_be_asked_for(table, written, why):
    aldo = knight(table, "lucky")
    assert why in table.ada.is_refused("growth-take", aldo, **picking(written))
    assert points(aldo) == (3, 0)


def test_requirements_are_checked_again_on_granting(table):
    aldo = knight(table)
    request = ask(table.ada, aldo, "axe-fighter-i")
    adjust(table, aldo, "fighting.axes", -1)
    assert "Needs Axes 2B" in table.nora.is_refused("answer", request, **granting(request))
    assert (points(aldo), held(aldo)) == ((3, 1), ["flaw"])


def test_a_request_past_the_ages_limit_says_so_and_granting_waives_it(table):
    aldo = knight(table, "lucky", "fast")
    third = ask(table.ada, aldo, "tough")
    assert "the limit" not in table.nora.reads("request", third)
    grant(table, third)
    fourth = ask(table.ada, aldo, "sponsor")
    page = table.nora.reads("request", fourth)
    assert "can have 3 benefits. This would make 4" in page
    assert "Sponsor: the Narrator and the player agree on the details" in page
    grant(table, fourth)
    assert "The Narrator waives this limit" in table.last_event.note
    assert not broken(aldo)


def test_benefits_still_waiting_count_toward_the_ages_limit(table):
    aldo = knight(table, "lucky", "fast")
    ask(table.ada, aldo, "tough")
    page = table.nora.reads("request", ask(table.ada, aldo, "sinister"))
    assert "This would make 4, counting earlier requests" in page


def test_a_house_has_one_head_and_the_party_is_asked(table):
    house = table.house
    aldo, rival = knight(table), knight(table, player=table.ben)
    first, second = ask(table.ada, aldo, "head-of-house"), ask(table.ben, rival, "head-of-house")
    assert "Ben must still agree" in table.nora.is_refused(
        "answer", first, answer="grant", version=0
    )
    grant(table, first)
    assert house.members.get(is_head=True) == aldo
    assert "already has its Head" in table.nora.is_refused("answer", second, **granting(second))
    table.ada.does("growth-give-up", aldo, row=row(aldo, "head-of-house"))
    assert not aldo.items.filter(entry="sifrp/gear/signet-ring").exists()
    grant(table, second)
    assert house.members.get(is_head=True) == rival


def test_taking_the_black_ends_head_of_house_and_returns_its_point(table):
    house = table.house
    aldo = knight(table, "head-of-house", "heirloom", destiny=-2)
    page = table.ada.reads("character-growth", aldo, part="benefits", group="fate")
    assert page.index("Brother of the Night's Watch") < page.index("Not yet available")
    request = ask(table.ada, aldo, "brother-of-the-nights-watch")
    assert "Head of House ends" in table.nora.reads("request", request)
    grant(table, request)
    assert held(aldo) == ["brother-of-the-nights-watch", "flaw", "heirloom"]
    assert points(aldo) == (0, 0)
    assert not house.members.filter(is_head=True).exists()
    assert broken(aldo) == {"requirement:heirloom"}


def test_a_benefit_that_another_needs_cannot_be_given_up(table):
    aldo = knight(table, "heir", "heirloom")
    refusal = table.ada.is_refused("growth-give-up", aldo, row=row(aldo, "heir"))
    assert "Heir cannot be given up. Heirloom: Needs" in refusal
    assert "Cannot be given up" in table.ada.reads("character-growth", aldo, part="benefits")
    table.ada.does("growth-give-up", aldo, row=row(aldo, "heirloom"))
    gone = [("Longsword", 1, 0), ("Heirloom", 1, 0), ("Available Destiny", 2, 3)]
    assert changes(table.last_event) == gone
    assert [each.make for each in aldo.items.filter(entry="sifrp/weapons/longsword")] == ["common"]


def test_a_benefit_cannot_be_given_up_if_drawbacks_would_then_outnumber(table):
    aldo = knight(table, "lucky", "fast", "haughty")
    assert "more drawbacks" in table.ada.is_refused("growth-give-up", aldo, row=row(aldo, "fast"))
    assert "bought off" in table.ada.is_refused("growth-give-up", aldo, row=row(aldo, "haughty"))


def test_a_drawback_taken_then_bought_off_leaves_destiny_as_it_was(table):
    aldo = knight(table, "lucky", "fast")
    request = ask(table.ada, aldo, "debt")
    assert points(aldo) == (2, 0)
    grant(table, request)
    assert points(aldo) == (3, 0)
    buy_off(table, aldo, "debt")
    assert (points(aldo), held(aldo)) == ((2, 0), ["fast", "flaw", "lucky"])


def test_two_drawbacks_cannot_both_be_granted_into_room_for_one(table):
    aldo = knight(table, "lucky", "fast")
    first, second = ask(table.ada, aldo, "debt"), ask(table.ada, aldo, "haughty")
    grant(table, first)
    assert "more drawbacks" in table.nora.is_refused("answer", second, **granting(second))
    assert "more drawbacks than benefits" in table.ada.reads(
        "character-growth", aldo, part="drawbacks"
    )


def test_buying_off_needs_a_free_point_and_a_drawback(table):
    aldo = knight(table, "lucky", destiny=-3)
    assert "has 0" in table.ada.is_refused("growth-buy-off", aldo, row=row(aldo, "flaw"))
    assert "not a drawback" in table.ada.is_refused("growth-buy-off", aldo, row=row(aldo, "lucky"))


def test_an_animal_cohort_is_named_and_a_goal_reached_is_unpinned(table):
    aldo = knight(table, "lucky", **{"animal-handling.train": 1})
    table.ada.does("character-goal", aldo, set="animal-cohort=true")
    take(table, aldo, "animal-cohort=Wolf")
    table.ada.does("growth-companion", aldo, row=row(aldo, "animal-cohort"), name="Ash")
    assert "Animal Cohort (Wolf): Ash" in table.ada.reads("character-growth", aldo, part="benefits")
    assert now(aldo).pinned == []
    refusal = table.ada.is_refused("growth-companion", aldo, row=row(aldo, "lucky"), name="Ash")
    assert "no companion" in refusal
