"""Starting coin, the shop, and where things are kept."""

from dataclasses import replace

import pytest

from rules.sifrp.character.derived import Derived
from tests.coins import STAG
from tests.table import KNIGHT, broken, rolling, validation


@pytest.fixture
def draft(table):
    """With 8 dragons, which is 1,680 stags, and nothing bought."""
    draft = table.draft(replace(KNIGHT, goods=(), qualities=["lucky", "wealthy", "flaw=thievery"]))
    with rolling(2, 2, 2, 2):
        table.ada.does("draft-roll", draft, table="coin")
    return draft


def buy(table, draft, *goods):
    for good in goods:
        table.ada.does("draft-buy", draft, set=f"{good}=common")


def stags_left(draft):
    return validation(draft).purse.left / STAG


def test_nothing_is_bought_before_the_coin_is_rolled(table):
    refusal = table.ada.is_refused("draft-buy", table.blank(), set="weapons/shield=common")
    assert "has not been rolled" in refusal


def test_the_free_starting_items_cannot_be_put_back(table):
    draft = table.blank()
    dagger = draft.items.get(entry="sifrp/weapons/dagger")
    assert "was not bought" in table.ada.is_refused("draft-put-back", draft, row=dagger.pk)


def test_a_purchase_put_back_returns_its_price_once(table, draft):
    table.ada.does("draft-buy", draft, set="weapons/longsword=superior")
    assert stags_left(draft) == 1680 - 2 * 500
    row = draft.items.get(entry="sifrp/weapons/longsword").pk
    table.ada.does("draft-put-back", draft, row=row)
    assert "no longer has" in table.ada.is_refused("draft-put-back", draft, row=row)
    assert stags_left(draft) == 1680


def test_the_purse_cannot_be_overspent(table, draft):
    assert "but you have only 8 gd" in table.ada.is_refused(
        "draft-buy", draft, set="armor/half-plate=common"
    )
    assert stags_left(draft) == 1680


def test_valyrian_steel_is_not_for_sale(table, draft):
    refusal = table.ada.is_refused("draft-buy", draft, set="weapons/longsword=extraordinary")
    assert "No shop has" in refusal


def test_at_least_half_must_be_spent(table, draft):
    buy(table, draft, "armor/breastplate")
    assert "must be spent. Spend 40 ss more" in table.ada.is_refused("submit", draft)
    buy(table, draft, "weapons/large-shield")
    table.ada.does("submit", draft)


@pytest.mark.parametrize(
    ("name", "form"),
    [("draft-rank", {"set": "status=3"}), ("draft-take", {"quality": "outcast"})],
)
def test_coin_is_void_once_status_or_what_modifies_it_changes(table, draft, name, form):
    table.ada.does(name, draft, **form)
    assert validation(draft).purse.given == 0
    assert "no longer counts" in table.ada.is_refused(
        "draft-buy", draft, set="weapons/shield=common"
    )
    assert "Only the Narrator" in table.ada.is_refused("draft-roll", draft, table="coin")


def test_changing_status_back_restores_the_coin_and_the_purchases(table, draft):
    buy(table, draft, "armor/mail")
    table.ada.does("draft-rank", draft, set="status=3")
    table.ada.does("draft-rank", draft, set="status=4")
    assert stags_left(draft) == 1680 - 500


def test_debt_doubles_prices_whether_it_comes_before_or_after_the_shopping(table, draft):
    buy(table, draft, "armor/mail")
    table.ada.does("draft-take", draft, quality="debt")
    buy(table, draft, "weapons/shield")
    assert stags_left(draft) == 1680 - 2 * 530
    table.ada.does("draft-drop", draft, row=draft.qualities.get(entry__slug="debt").pk)
    assert stags_left(draft) == 1680 - 530


def test_debt_that_makes_the_shopping_too_dear_is_taken_and_flagged(table, draft):
    buy(table, draft, "armor/mail", "weapons/longsword")
    table.ada.does("draft-take", draft, quality="debt")
    assert broken(draft) == {"coin"}
    assert "but you have only 8 gd" in table.ada.is_refused("submit", draft)


def test_a_debtor_enters_play_having_paid_double(table, draft):
    table.ada.does("draft-take", draft, quality="debt")
    buy(table, draft, "armor/mail")
    table.ada.does("submit", draft)
    version = validation(draft).character.version
    table.nora.does("answer", draft.requests.get(), answer="grant", version=version)
    assert validation(draft).character.coin == 680 * STAG
    assert draft.items.get(entry="sifrp/armor/mail").price == 1000 * STAG


def test_mail_and_a_large_shield_leave_movement_three_and_sprint_nine(table, draft):
    buy(table, draft, "armor/mail", "weapons/large-shield")
    derived = Derived(validation(draft).sheet)
    assert (derived.movement.value, derived.sprint.value) == (3, 9)


def test_putting_on_one_armor_takes_off_the_other(table, draft):
    buy(table, draft, "armor/mail", "armor/breastplate")
    plate = draft.items.get(entry="sifrp/armor/breastplate")
    table.ada.does("character-place", draft, set=f"{plate.pk}=ready")
    worn = draft.items.filter(entry__kind="armor", place="ready")
    assert list(worn) == [plate]


def test_two_hands_hold_two_things(table, draft):
    buy(table, draft, "weapons/longsword", "weapons/shield")
    dagger = draft.items.get(entry="sifrp/weapons/dagger")
    refusal = table.ada.is_refused("character-place", draft, set=f"{dagger.pk}=ready")
    assert "Both hands are full" in refusal
