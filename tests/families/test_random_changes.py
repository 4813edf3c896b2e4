"""Whatever is done to a tree, and undone in whatever order, it stays a possible one."""

import random
from collections import Counter

import pytest

from campaigns.problems import Refusal
from families.kin import Kin
from families.models import Marriage, Person
from families.services import deaths, descent, marriages, mistakes, secrets, wards
from tests.characters.undo_helpers import undo
from tests.families.factories import make_person
from tests.families.people_helpers import every_row

STEPS = 150


def change(chance, by):
    one, other = chance.sample(list(Person.objects.order_by("name")), 2)
    wed = list(Marriage.objects.order_by("added_at"))
    tries = [
        lambda: descent.add_parent(one, other, by=by),
        lambda: descent.add_child(one, [other], by=by),
        lambda: descent.remove_parent(one, one.father or one.mother or other, by=by),
        lambda: secrets.set_true_parent(one, "father", other, by=by),
        lambda: secrets.set_true_parent(one, "father", None, by=by),
        lambda: secrets.reveal_parent(one, "father", is_bastard=True, by=by),
        lambda: marriages.marry(one, other, by=by),
        lambda: marriages.marry(other, one, by=by),
        lambda: wed and marriages.end(chance.choice(wed), by=by),
        lambda: wed and marriages.remove(chance.choice(wed), by=by),
        lambda: deaths.die(one, by=by),
        lambda: wards.take_ward(one, other, by=by),
    ]
    if Person.objects.count() > 4:
        tries += [lambda: mistakes.merge(one, other, by=by), lambda: mistakes.remove(one, by=by)]
    chance.choice(tries)()


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 2])
def test_nobody_becomes_their_own_ancestor_and_all_of_it_can_be_undone(table, seed):
    chance, before = random.Random(seed), table.last_event.number
    for name in "ABCDEFG":
        make_person(table.campaign, name, sex=chance.choice(["", "female", "male"]))
    rows, done = every_row(), Counter()
    ours = table.campaign.events.in_force().filter(number__gt=before, undoes=None)
    for _ in range(STEPS):
        if ours.exists() and chance.random() < 0.15:
            undo(table, chance.choice(list(ours.all())))
            done["undo"] += 1
        else:
            try:
                change(chance, table.nora.seat)
                done["change"] += 1
            except Refusal:
                continue
        kin = Kin.whole(table.campaign)
        assert not [each for each in kin.people if each in kin.ancestors(each, true=True)]
    assert done["undo"] > 5
    assert done["change"] > 30
    while event := ours.first():
        undo(table, event)
    assert every_row() == rows
