"""Whom a view of the tree shows."""

from dataclasses import replace
from uuid import UUID

from families.tree import choosing
from families.tree.layout.charts import lay_out
from families.tree.layout.values import CARD, Bond, Descent
from rules.kinship import Couple, Kinship, Member, Ward


def key(number):
    return UUID(int=number)


def kinship(parents, couples=(), wards=()):
    """`parents` maps everyone, eldest first, to their father and mother."""
    people = {}
    for number, of in parents.items():
        columns = dict(zip(("father", "mother"), map(key, of), strict=False))
        people[key(number)] = Member(key(number), str(number), **columns)
    marriages = [Couple(key(0), key(a), key(b)) for a, b in couples]
    return Kinship(people, marriages, [Ward(key(0), key(a), key(b)) for a, b in wards])


def around(kin, number):
    return [each.int for each in choosing.around(kin, key(number))]


def test_a_small_family_is_shown_whole_and_strangers_are_not():
    kin = kinship({1: (), 2: (), 3: (1,), 4: (1,), 5: (2,), 6: (2,), 7: ()}, [(4, 5)])

    assert around(kin, 3)[0] == 3
    assert sorted(around(kin, 3)) == [1, 2, 3, 4, 5, 6]


def test_the_many_siblings_of_a_sister_in_law_are_left_out():
    crowd = dict.fromkeys(range(10, 60), (2,))
    kin = kinship({1: (), 2: (), 3: (1,), 4: (1,), 5: (2,)} | crowd, [(4, 5)])

    assert sorted(around(kin, 3)) == [1, 2, 3, 4, 5]


def test_cousins_are_shown_however_many_but_not_second_cousins():
    cousins = dict.fromkeys(range(10, 60), (5,))
    kin = kinship({1: (), 2: (1,), 3: (1,), 4: (2,), 5: (2,), 6: (3,), 7: (4,), 8: (6,)} | cousins)

    assert sorted(around(kin, 7)) == [1, 2, 4, 5, 7, *cousins]


def test_unmarried_parents_are_a_couple_and_a_ward_hangs_from_their_guardian():
    kin = kinship({1: (), 2: (), 3: (1, 2), 4: ()}, wards=[(4, 1)])
    family, _ = choosing.numbered(kin, list(kin.people))

    assert [(each.first, each.second, each.bond) for each in family.couples] == [
        (0, 1, Bond.UNMARRIED)
    ]
    assert [(each.child, set(each.parents), each.descent) for each in family.links] == [
        (2, {0, 1}, Descent.BORN),
        (3, {0}, Descent.WARD),
    ]


def test_a_true_father_with_no_family_stands_beside_the_mother_and_his_line_cuts_no_other():
    parents = dict.fromkeys((1, 2), ()) | dict.fromkeys(range(3, 8), (1, 2))
    kin = kinship(parents | {8: (), 9: (), 10: (5, 8), 11: (5, 8)}, [(1, 2), (5, 8)])
    kin.people[key(10)] = replace(kin[key(10)], true_father=key(9))
    family, ids = choosing.numbered(kin, list(kin.people))
    [chart] = lay_out(family).charts
    x = {ids[card.person].int: card.x for card in chart.cards}

    assert abs(x[9] - x[8]) == CARD
    assert [line.kind for line in chart.lines[0]] == [Descent.TRUE]
