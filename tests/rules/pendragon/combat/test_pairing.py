import random

import pytest

from campaigns.problems import Refusal
from rules.pendragon.combat.pairing import Pairing, Placed


def field(knights, saxons, mounted=""):
    """Capitals against small letters, with nobody paired."""
    people = {key: Placed(key, str(key.isupper()), key in mounted) for key in knights + saxons}
    return Pairing(people, {})


def filled(pairing):
    return pairing.filled(pairing.people, pairing.people)


def groups(pairing):
    return ["".join(each) for each in pairing.groups]


def test_equal_sides_are_paired_in_order():
    assert groups(filled(field("ABC", "abc"))) == ["Aa", "Bb", "Cc"]


def test_the_larger_side_spreads_itself_evenly():
    assert groups(filled(field("AB", "abcd"))) == ["Aac", "Bbd"]


def test_three_on_foot_or_two_mounted_can_reach_one_foe():
    assert groups(filled(field("A", "abcd"))) == ["Aabc"]
    assert groups(filled(field("ABC", "a", mounted="ABC"))) == ["aAB"]
    with pytest.raises(Refusal, match="At most 3 can attack A"):
        filled(field("A", "abcd")).paired("d", "A")


def test_a_newcomer_draws_off_one_of_several():
    pressed = Pairing(field("AB", "ab").people, {"A": "a", "a": "A", "b": "A"})
    assert groups(filled(pressed)) == ["Ab", "Ba"]


def test_someone_whose_foe_is_gone_turns_to_the_next_attacker():
    left = Pairing.of(field("A", "bc").people, {"A": "a", "a": "A", "b": "A", "c": "A"})
    assert left.foes == {"A": "b", "b": "A", "c": "A"}


def test_two_changes_swap_two_pairs():
    two_on_one = filled(field("AB", "ab")).paired("A", "b")
    assert groups(two_on_one) == ["bAB"]
    assert groups(two_on_one.paired("a", "B")) == ["Ab", "Ba"]


def test_one_who_faces_several_can_choose_whom_to_hurt():
    assert filled(field("A", "ab")).paired("A", "b").opponents("A") == ["b", "a"]


def test_allies_cannot_be_paired():
    with pytest.raises(Refusal, match="same side"):
        field("AB", "a").paired("A", "B")


def test_whatever_is_changed_each_fighter_is_in_at_most_one_group():
    chance, pairing = random.Random(1), field("ABCD", "abcde", mounted="Aa")
    for _ in range(400):
        key, foe = chance.sample(list(pairing.people), 2)
        if not pairing.why_not(key, foe):
            pairing = pairing.paired(key, foe)
            assert pairing.foes[key] == foe
        else:
            pairing = chance.choice([pairing.released(key), filled(pairing)])
        assert sorted("".join(groups(pairing))) == sorted(pairing.foes)
        for first, *others in pairing.groups:
            assert 1 <= len(others) <= 3
            assert all(pairing.opponents(each) == [first] for each in others)
