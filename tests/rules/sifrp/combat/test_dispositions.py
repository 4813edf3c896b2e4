"""What defeat, time and drawbacks do to a disposition."""

import pytest

from rules.sifrp.combat.dispositions import Feeling, when_facing
from tests.rules.sifrp.effects.hero import BOOK, hero


@pytest.mark.parametrize(
    ("technique", "before", "after"),
    [
        ("charm", "indifferent", "amiable"),
        ("charm", "affectionate", "affectionate"),
        ("taunt", "indifferent", "dislike"),
        ("taunt", "malicious", "malicious"),
        ("intimidate", "friendly", "unfriendly"),
        ("intimidate", "malicious", "malicious"),
        ("convince", "dislike", "dislike"),
        ("bargain", "dislike", "dislike"),
        ("incite", "dislike", "dislike"),
    ],
)
def test_defeat_moves_the_losers_disposition(technique, before, after):
    assert Feeling(before).after_defeat(BOOK.techniques[technique], hero()) == Feeling(after)


def test_seduction_rises_by_persuasion_and_drops_daily_to_one_below_the_start():
    seduced = Feeling("dislike").after_defeat(BOOK.techniques["seduce"], hero(persuasion=3))
    assert [seduced.after_days(BOOK, days).disposition for days in range(6)] == [
        *("friendly", "amiable", "indifferent", "dislike", "unfriendly", "unfriendly")
    ]
    assert seduced.after_days(BOOK, 300) == Feeling("unfriendly")


def test_a_second_seduction_does_not_make_the_first_one_last():
    seduce, winner = BOOK.techniques["seduce"], hero(persuasion=4)
    twice = Feeling().after_defeat(seduce, winner).after_defeat(seduce, winner)
    assert twice == Feeling("affectionate", "unfriendly")


def test_a_step_won_during_a_seduction_outlasts_it():
    assert Feeling("amiable", "dislike").warmer(BOOK, 1) == Feeling("friendly", "indifferent")


def test_the_reviled_are_met_a_step_worse():
    others = hero(), hero("reviled"), hero("cruel-insanity")  # The last is not recognized.
    assert [when_facing("amiable", each) for each in others] == [
        *("amiable", "indifferent", "amiable")
    ]
