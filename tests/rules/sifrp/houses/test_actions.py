"""The tables of exchanges and tournaments, cell by cell."""

from itertools import product

import pytest

from campaigns.problems import Refusal
from rules.sifrp.houses.estate import Estate, Holding
from rules.sifrp.houses.exchanges import Offer, trade
from rules.sifrp.houses.tournaments import plan

RESOURCES = ("defense", "influence", "lands", "law", "population", "power", "wealth")
# What 6 points bring, at the standard rate and rushed.
SIX_BRING = {
    ("influence", "law"): (6, 3),
    ("lands", "defense"): (6, 3),
    ("population", "power"): (6, 3),
    ("power", "influence"): (6, 3),
    ("power", "law"): (6, 3),
    ("power", "population"): (6, 3),
    **{("wealth", target): (3, 2) for target in RESOURCES if target != "wealth"},
}


def estate(book, *holdings, **scores):
    return Estate(book, "House Test", None, dict.fromkeys(RESOURCES, 60) | scores, holdings)


def field(book, **more):
    return Holding(book.holdings["tournament-field"], {"wealth": 20}, **more)


@pytest.mark.parametrize(("source", "target"), SIX_BRING)
def test_each_exchange_has_its_standard_and_its_rushed_rate(book, source, target):
    standard, rushed = SIX_BRING[source, target]
    offer = Offer(source, target, 6)
    assert trade(estate(book), [offer]).moves == {source: -6, target: standard}
    apart = next(pair for pair in SIX_BRING if not {source, target} & set(pair))
    moves = trade(estate(book), [offer, Offer(*apart, 6)]).moves
    assert moves == {source: -6, target: rushed, apart[0]: -6, apart[1]: SIX_BRING[apart][1]}


def test_there_is_no_other_exchange(book):
    for source, target in set(product(RESOURCES, repeat=2)) - set(SIX_BRING):
        words = "cannot be converted" if source in ("defense", "law") else "converts only into"
        with pytest.raises(Refusal, match=words):
            trade(estate(book), [Offer(source, target, 6)])


@pytest.mark.parametrize(
    ("offers", "why"),
    [
        ([("wealth", "law", 7)], "2 points for 1. Spend 6 or 8"),
        ([("wealth", "law", 1)], "Spend at least 2"),
        ([("power", "law", 0)], "Spend at least 1"),
        ([("power", "law", -4)], "Spend at least 1"),
        (
            [("wealth", "law", 4), ("power", "law", 2)],
            "When rushed, Wealth converts at 3 points",
        ),
        ([("wealth", "law", 3), ("wealth", "law", 3)], "conversions are the same"),
        ([("wealth", "law", 3), ("power", "law", 2), ("influence", "law", 2)], "or 2 rushed"),
    ],
)
def test_an_exchange_is_of_whole_multiples_and_at_most_two_are_made(book, offers, why):
    with pytest.raises(Refusal, match=why):
        trade(estate(book), [Offer(*each) for each in offers])


def test_only_uninvested_points_are_given_counting_both_exchanges(book):
    house = estate(book, field(book), wealth=26)
    assert trade(house, [Offer("wealth", "law", 6)]).moves["law"] == 3
    with pytest.raises(Refusal, match="needs 9 Wealth, and House Test has 6 available"):
        trade(house, [Offer("wealth", "law", 6), Offer("wealth", "lands", 3)])


def test_the_second_exchange_cannot_give_what_the_first_receives(book):
    with pytest.raises(Refusal, match="needs 2 Power"):
        trade(estate(book, power=0), [Offer("wealth", "power", 6), Offer("power", "law", 2)])


@pytest.mark.parametrize(
    ("size", "wealth", "influence", "at_a_field"),
    [
        ("local", 2, "1d6", "1d6+1"),
        ("regional", 5, "1d6+3", "1d6+4"),
        ("grand", 10, "1d6+6", "1d6+7"),
    ],
)
@pytest.mark.parametrize("events", [1, 3])
def test_each_size_of_tournament_has_its_price_and_its_influence(
    book, size, wealth, influence, at_a_field, events
):
    def hosted(*holdings):
        held = plan(estate(book, *holdings), book.tournaments[size], ["Joust"] * events)
        return held.wealth, str(held.influence)

    assert hosted() == hosted(field(book, is_finished=False)) == (wealth + events, influence)
    assert hosted(field(book)) == (wealth + events - 1, at_a_field)
    assert hosted(field(book), field(book)) == hosted(field(book))
    assert book.tournaments[size].unconfirmed


def test_a_tournament_needs_an_event_and_uninvested_wealth(book):
    with pytest.raises(Refusal, match="at least one event"):
        plan(estate(book), book.tournaments["local"], [])
    with pytest.raises(Refusal, match="needs 10 Wealth, and House Test has 9 available"):
        plan(estate(book, field(book), wealth=29), book.tournaments["grand"], ["Joust"])
