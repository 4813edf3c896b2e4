"""XP, Glory, coin and Destiny come and go only as the rules say, whatever the table does."""

import random
from collections import Counter
from dataclasses import replace
from unittest.mock import patch

from characters.models import Character
from tests.characters.random_actions import MOVES, Evening
from tests.table import KNIGHT

STEPS = 300
DESTINY = ("destiny", "destiny_reserved", "destiny_spent", "destiny_burned")
BALANCES = ("xp", "glory", "coin", *DESTINY)


def wealth(characters, book):
    """The whole table's. A Destiny Point counts wherever it is, a benefit's included."""
    total = Counter()
    for each in characters:
        invested = sum(held.slug in book.benefits for held in each.qualities.all())
        points = invested + sum(getattr(each, number) for number in DESTINY)
        total.update(xp=each.xp, glory=each.glory, coin=each.coin, destiny=points)
    return total


def replayed(character):
    """The balances by the log alone, where each change must start from the one before."""
    balances = dict.fromkeys(BALANCES, 0)
    for event in character.events.order_by("number"):
        for change in (each for each in event.changes if each["key"] in balances):
            assert change["before"] == balances[change["key"]], event.text
            assert change["after"] >= 0, event.text
            balances[change["key"]] = change["after"]
    return balances


def test_xp_glory_coin_and_destiny_are_conserved_over_a_long_random_evening(table, book):
    chance = random.Random(298)
    for player, held in [(table.ada, ["attractive"]), (table.ben, ["trade", "debt"])]:
        qualities = ["flaw=thievery", "lucky", "wealthy", *held]
        table.character(replace(KNIGHT, qualities=qualities), player)
    everyone = Character.objects.prefetch_related("qualities")
    evening, done, characters = Evening(table, chance), Counter(), list(everyone.all())
    expected = wealth(characters, book)

    with patch("dice.core.source.secrets", randbelow=chance.randrange):
        for step in range(STEPS):
            # Some moves are seldom possible, so those not yet made are tried more often.
            move = chance.choices(MOVES, [1 if done[each] else 6 for each in MOVES])[0]
            if (gains := evening.play(move, characters)) is not None:
                done[move] += 1
                expected.update(gains)
            characters = list(everyone.all())
            assert wealth(characters, book) == expected, (step, move.__name__)
            for each in characters:
                waiting = each.requests.filter(answer="waiting", details__reserves=True)
                assert each.destiny_reserved == waiting.count(), (step, move.__name__)

    for each in characters:
        assert replayed(each) == {number: getattr(each, number) for number in BALANCES}
    assert [move.__name__ for move in MOVES if not done[move]] == []
