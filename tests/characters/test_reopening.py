"""Back into the builder, with everything that play brought."""

import pytest

from tests.characters.growth_helpers import (
    adjust,
    ask,
    buy_off,
    grant,
    held,
    knight,
    now,
    picking,
    points,
    row,
    take,
)
from tests.coins import STAG
from tests.table import broken, validation

STEPS = ("house", "concept", "abilities", "specialties", "benefits", "drawbacks", "possessions")


def approve(table, character):
    table.ada.does("submit", character)
    assert "Rewards are kept" in table.nora.reads("request", character.requests.last())
    grant(table, character.requests.last())


def everything(character):
    each = now(character)
    numbers = (each.xp, each.glory, each.coin, each.destiny, each.destiny_spent)
    things = list(each.items.values_list("entry", "given_name", "quantity", "price"))
    ranks = {row.key: row.value for row in (*each.ranks.all(), *each.languages.all())}
    return each.state, numbers, ranks, held(each), things


@pytest.fixture
def much_played(table):
    """Every kind of change that play can make. Free Destiny comes to 1."""
    aldo = knight(table, "lucky", "fast", "tough", "debt", xp=200, glory=3, gd=5)  # Destiny 2
    table.ada.does("growth-rank", aldo, set="fighting=6", price=30)
    table.ada.does("growth-rank", aldo, set="cunning=3", price=30)
    table.ada.does("growth-rank", aldo, set="fighting.axes=3", price=10)
    table.ada.does("growth-tongue", aldo, set="Braavosi=1", price=30)
    table.ada.does("growth-destiny", aldo, price=50)  # 3
    adjust(table, aldo, "status", 1)
    adjust(table, aldo, "agility", -2)
    take(table, aldo, "heir", "axe-fighter-i", "haughty")  # 2
    table.ada.does("growth-give-up", aldo, row=row(aldo, "fast"))  # 3
    table.nora.does("narrator-take-away", aldo, row=row(aldo, "lucky"), reason="Ill omens")
    table.nora.does("narrator-impose", aldo, quality="marked")
    buy_off(table, aldo, "flaw")  # 2
    adjust(table, aldo, "destiny", -1)
    adjust(table, aldo, "destiny_spent", 1)
    return now(aldo)


def test_reopening_and_approving_again_changes_nothing_however_often(table, much_played):
    before = everything(much_played)
    assert much_played.destiny == 1
    for _ in range(2):
        table.nora.does("narrator-reopen", much_played)
        assert validation(much_played).problems == []
        for step in (*STEPS, "derived"):
            page = table.ada.reads("character-builder", much_played, step)
            assert "0Ability XP 0Specialty XP 1Destiny" in page
        approve(table, much_played)
        assert everything(much_played) == before


def test_creations_ranks_are_traded_at_creations_prices(table, much_played):
    table.nora.does("narrator-reopen", much_played)
    # Will 3 returns 10, which buys Cunning's third rank. The one from play makes it 4.
    table.ada.does("draft-rank", much_played, set="will=2")
    table.ada.does("draft-rank", much_played, set="cunning=4")
    approve(table, much_played)
    assert (much_played.rank("cunning"), now(much_played).xp) == (4, 50)


def test_what_play_brought_cannot_be_cashed_in_the_builder(table, much_played):
    table.nora.does("narrator-reopen", much_played)
    for action, data in (
        ("draft-rank", {"set": "cunning=1"}),
        ("draft-rank", {"set": "fighting.axes=0"}),
        ("draft-language", {"set": "braavosi=0"}),
        ("draft-drop", {"row": row(much_played, "heir")}),
        ("draft-drop", {"row": row(much_played, "marked")}),
    ):
        assert "in play" in table.ada.is_refused(action, much_played, **data)
    assert "has been paid" in table.nora.is_refused("draft-another-roll", much_played, table="coin")


def test_only_the_difference_in_destiny_is_paid_and_lost_points_stay_lost(table, much_played):
    table.nora.does("narrator-reopen", much_played)
    table.ada.does("draft-take", much_played, quality="sinister")
    assert "Destiny Point more" in table.ada.is_refused("draft-take", much_played, quality="fast")
    table.ada.does("draft-drop", much_played, row=row(much_played, "tough"))
    table.ada.does("draft-take", much_played, **picking("talented=will"))
    approve(table, much_played)
    assert points(much_played) == (0, 0)


def test_a_required_drawback_that_was_bought_off_is_not_required_again(table):
    aldo = knight(table)
    buy_off(table, aldo, "flaw")
    table.nora.does("narrator-reopen", aldo)
    approve(table, aldo)
    assert (points(aldo), held(aldo)) == ((3, 0), [])


def test_ages_cap_binds_only_the_starting_rank_and_7_binds_the_whole(table):
    aldo = knight(table, fighting=2)
    table.nora.does("narrator-reopen", aldo)
    table.ada.does("draft-rank", aldo, set="athletics=2")
    assert "above 7" in table.ada.is_refused("draft-rank", aldo, set="fighting=8")
    table.ada.does("draft-age", aldo, age="old")  # Starts at 5 at most, as he did.
    assert "ability-cap:fighting" not in broken(aldo)


def test_the_builder_shops_from_the_coin_in_hand_and_repays_what_was_paid(table):
    aldo = knight(table, "lucky", "fast", "debt")
    loot = aldo.items.create(given_name="A cup", price=STAG, origin="play")
    table.nora.does("narrator-reopen", aldo)
    assert "in play" in table.ada.is_refused("draft-put-back", aldo, row=loot.pk)
    table.ada.does("draft-put-back", aldo, row=aldo.items.get(entry="sifrp/armor/mail").pk)
    table.ada.does("draft-buy", aldo, set="weapons/mace=common")
    assert "but you have only" in table.ada.is_refused(
        "draft-buy", aldo, set="armor/full-plate=common"
    )
    approve(table, aldo)
    assert now(aldo).coin - aldo.coin == (1000 - 100) * STAG
    assert aldo.items.get(entry="sifrp/weapons/mace").price == 100 * STAG


def test_a_reopened_head_keeps_the_seat_and_open_requests_are_withdrawn(table):
    house = table.house
    aldo, rival = knight(table, "head-of-house"), knight(table, player=table.ben)
    ask(table.ada, aldo, "lucky")
    table.nora.does("narrator-reopen", aldo)
    assert points(aldo) == (3, 0)
    refusal = table.ben.is_refused("growth-take", rival, quality="head-of-house")
    assert "already has its Head" in refusal
    table.ada.does("draft-drop", aldo, row=row(aldo, "head-of-house"))
    approve(table, aldo)
    assert (points(aldo), house.members.filter(is_head=True).count()) == ((4, 0), 0)


def test_debt_doubles_what_a_reopened_draft_buys_whenever_it_is_taken(table):
    aldo = knight(table, "lucky", "fast", "debt", gd=10)
    table.nora.does("narrator-reopen", aldo)
    table.ada.does("draft-drop", aldo, row=row(aldo, "debt"))
    for good in ("weapons/mace", "armor/brigandine", "armor/ring"):
        table.ada.does("draft-buy", aldo, set=f"{good}=common")
    table.ada.does("draft-take", aldo, quality="debt")
    assert "The purchases cost 17 gd 130 ss" in table.ada.is_refused("submit", aldo)
    for good in ("armor/brigandine", "armor/ring"):
        table.ada.does("draft-put-back", aldo, row=aldo.items.get(entry=f"sifrp/{good}").pk)
    approve(table, aldo)
    assert now(aldo).coin == aldo.coin - 100 * STAG
    mace = aldo.items.get(entry="sifrp/weapons/mace")
    assert (mace.price, mace.origin) == (100 * STAG, "creation")


def test_armor_that_a_fight_has_dented_is_not_put_back_for_its_price(table):
    aldo = knight(table)
    aldo.items.filter(entry="sifrp/armor/mail").update(dents=4)
    table.nora.does("narrator-reopen", aldo)
    mail = aldo.items.get(entry="sifrp/armor/mail")
    assert "is damaged" in table.ada.is_refused("draft-put-back", aldo, row=mail.pk)
    assert "Mail: Return" not in table.ada.reads("character-builder", aldo, "possessions")


def test_the_file_of_a_reopened_draft_has_paid_for_what_it_lists(table):
    aldo = knight(table, gd=5)
    table.nora.does("narrator-reopen", aldo)
    table.ada.does("draft-buy", aldo, set="weapons/mace=common")
    file = table.ada.get("export-sheet", aldo).json()
    assert ("Mace" in file["weapons"], file["coin"]) == (True, now(aldo).coin - 50 * STAG)
