from dataclasses import replace

import pytest

from rules.entries import EntryMap
from rules.sifrp.character.requirements import lacking
from rules.sifrp.combat import riding
from rules.sifrp.tourneys.competitors import generate


@pytest.mark.parametrize("size", ["local", "regional", "grand"])
def test_a_full_field_is_varied_and_ready_to_ride(book, size):
    field = list(generate(book, size, 64, seed=1))
    assert len({each.sheet.name for each in field}) == 64
    assert len({each.arms for each in field}) > 60
    assert len({frozenset(each.sheet.ranks.items()) for each in field}) > 20
    for each in field:
        sheet = each.sheet
        assert sheet.name.startswith("Ser ")
        assert not each.arms.fault
        assert not each.competitor.is_famous
        assert sheet.armor
        assert riding.best_horse(sheet)
        assert "Tourney Lance" in [thing.name for thing in sheet.possessions]
        assert not [held for held in sheet.qualities if lacking(held.quality.requires, sheet)]


def test_the_famous_come_first_and_taken_names_are_avoided(book):
    first = list(generate(book, "local", 4, famous=2, seed=7))
    assert [each.competitor.is_famous for each in first] == [True, True, False, False]
    taken = {each.sheet.name for each in first}
    again = generate(book, "local", 4, famous=2, taken=taken, seed=7)
    assert not taken & {each.sheet.name for each in again}


def test_archers_have_bows(book):
    for each in generate(book, "local", 16, archers=True, seed=2):
        assert each.sheet.rank("marksmanship") >= 3
        assert each.sheet.in_hand[0].good.attacks[0].specialty == "marksmanship.bows"


def test_what_a_house_rule_hides_is_left_out(book):
    armor = EntryMap(
        each.model_copy(update={"is_hidden": each.slug == "mail"}) for each in book.armor.values()
    )
    field = generate(replace(book, armor=armor), "local", 64, seed=3)
    assert "Mail" not in {thing.name for each in field for thing in each.sheet.possessions}
