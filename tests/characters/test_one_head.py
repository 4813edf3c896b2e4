"""A house has one Head, whoever moves in or comes back."""

import re

import pytest

from tests.characters.growth_helpers import held, knight, now
from tests.characters.households import member, named, succeed
from tests.houses.months import month


def steward(table):
    return table.nora.get("house-month", table.house).context.get("steward")


def heads_listed(table):
    page = table.ben.get("house", table.house).content.decode()
    return re.findall(r'>([^<>]+)</[ab]><span class="hint">Head of House', page)


def test_a_second_head_cannot_be_moved_into_a_house(table):
    first, second = knight(table, "head-of-house"), knight(table, "head-of-house", player=table.ben)
    table.nora.does("narrator-move", first, house=table.house.pk)
    refusal = table.nora.is_refused("narrator-move", second, house=table.house.pk)
    assert "House Test already has its Head, Ser Aldo." in refusal
    assert (list(table.house.members.all()), now(first).is_head) == ([first], True)


def test_a_head_cannot_be_moved_in_over_a_head_who_is_only_a_name(table):
    aldo = knight(table, "head-of-house")
    named(table, "Edric", "lord")
    assert "a Head of House: Edric" in table.nora.is_refused(
        "narrator-move", aldo, house=table.house.pk
    )


def test_approving_a_head_over_a_named_one_is_called_out_and_leaves_one(table):
    named(table, "Edric", "lord")
    draft = table.draft(player=table.ben)
    table.ben.does("draft-take", draft, quality="head-of-house")
    assert "Ser Aldo would replace Edric" in table.ben.reads("character-builder", draft, "derived")
    member(table, "Maren", "head-of-house")
    assert heads_listed(table) == ["Maren"]


@pytest.mark.parametrize("order", [("head-of-house", "heir"), ("heir", "head-of-house")])
def test_nobody_takes_both_head_of_house_and_heir(table, order):
    first, second = order
    draft, played = table.blank(), knight(table, first)
    table.ada.does("draft-take", draft, quality=first)
    assert "Needs you to give up" in table.ada.is_refused("draft-take", draft, quality=second)
    assert "Needs you to give up" in table.ada.is_refused("growth-take", played, quality=second)
    assert (held(draft), draft.items.filter(entry="sifrp/gear/signet-ring").count()) == ([first], 1)


def test_the_sitting_head_rolls_after_the_old_head_is_brought_back(table):
    maren, aldo = member(table, "Maren", "head-of-house"), member(table, "Wyl", "heir")
    succeed(table, maren, state="retired", head=aldo)
    table.nora.does("narrator-bring-back", maren)
    assert (steward(table), heads_listed(table)) == ("Wyl", ["Wyl"])
    assert table.ben.reads("house-household", table.house).count("Head of House ·") == 1


def test_an_old_head_who_is_brought_back_does_not_unseat_a_name(table):
    maren, joren = member(table, "Maren", "head-of-house"), named(table, "Joren", "heir")
    succeed(table, maren, state="retired", head=joren)
    table.nora.does("narrator-bring-back", maren)
    assert (steward(table), heads_listed(table)) == (None, ["Joren"])
    assert "already has its Head, Joren" in table.nora.reads("character-narrator", maren)
    proposing = table.ada.post("month-point", table.house, month=month(table), resource="law")
    assert proposing.status_code == 403
    succeed(table, joren, head=maren)
    assert (steward(table), heads_listed(table)) == ("Maren", ["Maren"])


def test_the_heir_succeeds_though_an_old_head_is_back_in_the_house(table):
    maren = member(table, "Maren", "head-of-house")
    table.nora.does("narrator-leave", maren, state="retired")
    wyl, bran = member(table, "Wyl", "head-of-house"), member(table, "Bran", "heir")
    table.nora.does("narrator-bring-back", maren)
    succeed(table, wyl, head=bran)
    assert (steward(table), heads_listed(table)) == ("Bran", ["Bran"])
