"""Gear and coin in play. A stag is 56 pennies, and a dragon 210 stags."""

from dataclasses import replace

import pytest

from campaigns.models import Change
from characters.models import Character
from tests.coins import DRAGON, STAG
from tests.factories import CharacterFactory
from tests.table import KNIGHT, rolling


def holding(*qualities):
    return replace(KNIGHT, qualities=["flaw=thievery", *qualities])


def with_purse(character, pennies=10 * DRAGON):
    Character.objects.filter(pk=character.pk).update(coin=pennies)
    return character


def coin(character):
    return Character.objects.get(pk=character.pk).coin


def buy(person, character, good, make="common", factor=1, **more):
    person.does("gear-buy", character, set=f"{good}={make}", factor=factor, **more)
    return character.items.filter(entry=f"sifrp/{good}").last()


def grant(table, character):
    table.nora.does("answer", character.requests.last(), answer="grant", version=0)


@pytest.fixture
def buyer(table):
    return with_purse(table.character())


@pytest.fixture
def friend(table):
    return with_purse(table.character(replace(KNIGHT, name="Ser Bryn"), table.ben), 0)


def test_the_price_shown_is_the_price_paid_and_logged(table, buyer):
    assert "Buy Battleaxe: Superior, 100 ss" in table.ada.reads("character-gear", buyer)
    axe = buy(table.ada, buyer, "weapons/battleaxe", "superior")
    assert (axe.origin, axe.make, coin(buyer)) == ("play", "superior", 10 * DRAGON - 100 * STAG)
    assert table.last_event.text == "Ser Aldo buys Battleaxe (superior) for 100 ss."
    assert [each["key"] for each in table.last_event.changes] == ["coin", "row"]


def test_debt_doubles_prices_and_an_old_page_cannot_buy_at_the_wrong_one(table):
    debtor = with_purse(table.character(holding("lucky", "trade", "debt")))
    assert "Buy Battleaxe: 100 ss" in table.ada.reads("character-gear", debtor)
    stale = {"set": "weapons/battleaxe=common", "factor": 1}
    assert "prices have changed" in table.ada.is_refused("gear-buy", debtor, **stale)
    buy(table.ada, debtor, "weapons/battleaxe", factor=2)
    assert coin(debtor) == 10 * DRAGON - 100 * STAG


def test_nothing_is_bought_without_the_coin_and_no_shop_has_valyrian_steel(table, buyer):
    for wanted, why in [
        ("armor/full-plate=common", "needs 14 gd 60 ss"),
        ("weapons/dirk=extraordinary", "No shop"),
    ]:
        assert why in table.ada.is_refused("gear-buy", buyer, set=wanted, factor=1)
    assert (coin(buyer), buyer.items.filter(origin="play").count()) == (10 * DRAGON, 0)


def test_torches_pile_up_and_each_weapon_stands_alone(table, buyer):
    buy(table.ada, buyer, "gear/torch", quantity=5)
    assert buy(table.ada, buyer, "gear/torch").quantity == 6
    buy(table.ada, buyer, "weapons/javelin", quantity=2)
    assert buyer.items.filter(entry="sifrp/weapons/javelin", quantity=1).count() == 2
    assert coin(buyer) == 10 * DRAGON - 6 - 40 * STAG


def test_what_is_bought_in_play_never_joins_a_pile_from_creation(table, buyer):
    before = buyer.items.get(entry="sifrp/gear/nobles-garb").quantity
    assert buy(table.ada, buyer, "gear/nobles-garb").quantity == 1
    assert buyer.items.get(entry="sifrp/gear/nobles-garb", origin="creation").quantity == before


@pytest.mark.parametrize(("face", "days"), [(1, "1 day"), (2, "1 day"), (6, "5 days")])
def test_trade_makes_goods_for_half_the_list_price_in_a_die_less_one_days(table, face, days):
    smith = with_purse(table.character(holding("trade")))
    assert "Make Knife: 2 ss 28 cp" in table.ada.reads("character-gear", smith, making="")
    with rolling(face):
        buy(table.ada, smith, "weapons/knife", making="true")
    assert coin(smith) == 10 * DRAGON - 140
    assert table.last_event.text == f"Ser Aldo makes Knife for 2 ss 28 cp, in {days}."


def test_without_trade_nothing_is_made(table, buyer):
    assert "Make Knife" not in table.ada.reads("character-gear", buyer, making="")
    making = {"set": "weapons/knife=common", "factor": 1, "making": "true"}
    assert "no benefit that allows making" in table.ada.is_refused("gear-buy", buyer, **making)


def test_a_sale_fetches_half_of_what_was_paid_and_only_once(table, buyer):
    assert "Sell for 250 ss" in table.ada.reads("character-gear", buyer)
    sale = {"row": buyer.items.get(entry="sifrp/weapons/longsword").pk, "way": "sell"}
    table.ada.does("gear-part-with", buyer, **sale)
    assert Change.objects.get(action=table.last_event.action, key="").before["price"] == 500 * STAG
    assert "no longer has" in table.ada.is_refused("gear-part-with", buyer, **sale)
    assert coin(buyer) == 10 * DRAGON + 250 * STAG


def test_another_price_is_the_narrators_to_name_or_to_grant(table, buyer):
    dagger, sword = (
        buyer.items.get(entry=f"sifrp/weapons/{each}") for each in ("dagger", "longsword")
    )
    assert "Nothing was paid" in table.ada.is_refused(
        "gear-part-with", buyer, row=dagger.pk, way="sell"
    )
    table.ada.does("gear-part-with", buyer, row=dagger.pk, way="sell-at", ss=15)
    assert coin(buyer) == 10 * DRAGON
    grant(table, buyer)
    table.nora.does("gear-part-with", buyer, row=sword.pk, way="sell-at", gd=2)
    assert coin(buyer) == 12 * DRAGON + 15 * STAG
    assert not buyer.items.filter(pk__in=[dagger.pk, sword.pk])


def test_a_request_to_sell_leaves_the_desk_once_too_little_of_the_thing_is_left(table, buyer):
    torches = {"row": buy(table.ada, buyer, "gear/torch", quantity=3).pk}
    table.ada.does("gear-part-with", buyer, **torches, way="sell-at", quantity=2, gd=9)
    for answer in ("waiting", "withdrawn"):
        table.ada.does("gear-part-with", buyer, **torches, way="discard")
        assert buyer.requests.last().answer == answer
    assert coin(buyer) == 10 * DRAGON - 3


def test_no_more_is_used_up_than_there_is(table, buyer):
    use = {"row": buy(table.ada, buyer, "gear/torch", quantity=3).pk, "way": "discard"}
    table.ada.does("gear-part-with", buyer, **use, quantity=2)
    assert "only 1 of Torch" in table.ada.is_refused("gear-part-with", buyer, **use, quantity=2)


def test_gear_and_coin_change_hands_with_a_linked_event_each(table, buyer, friend):
    torches = buy(table.ada, buyer, "gear/torch", quantity=3)
    table.ada.does("gear-part-with", buyer, row=torches.pk, way="hand", quantity=2, to=friend.pk)
    assert [each.items.get(entry="sifrp/gear/torch").quantity for each in (buyer, friend)] == [
        1,
        2,
    ]
    assert table.last_event.text == "Ser Bryn receives Torch ×2 from Ser Aldo."
    table.ada.does("gear-pay", buyer, way="hand", gd=1, cp=2, to=friend.pk)
    assert (coin(buyer), coin(friend)) == (9 * DRAGON - 5, DRAGON + 2)
    assert (table.last_event.subject_id, table.last_event.follows.subject_id) == (
        friend.pk,
        buyer.pk,
    )


def test_only_someone_else_in_play_at_this_table_can_be_handed_anything(table, buyer):
    gift = {"way": "hand", "gd": 1}
    assert "someone else" in table.ada.is_refused("gear-pay", buyer, **gift, to=buyer.pk)
    assert "not in play" in table.ada.is_refused("gear-pay", buyer, **gift, to=table.blank().pk)
    assert "Choose a character" in table.ada.is_refused("gear-pay", buyer, **gift)
    stranger = CharacterFactory(recipe=KNIGHT, by=table.otto.seat, approved_by=table.otto.seat)
    assert table.ada.post("gear-pay", buyer, **gift, to=stranger.pk).status_code == 404
    assert coin(buyer) == 10 * DRAGON


def test_what_a_quality_granted_stays_unless_the_narrator_takes_it(table, friend):
    heir = table.character(holding("heir"))
    ring = {"row": heir.items.get(entry="sifrp/gear/signet-ring").pk, "gd": 1, "to": friend.pk}
    for way in ("sell", "sell-at", "hand", "discard"):
        assert "came with a quality" in table.ada.is_refused(
            "gear-part-with", heir, **ring, way=way
        )
    table.nora.does("gear-part-with", heir, **ring, way="discard")
    assert not heir.items.filter(entry="sifrp/gear/signet-ring")


def test_a_player_pays_out_alone_but_coin_comes_in_only_by_the_narrators_word(table, buyer):
    assert "a reason for the payment" in table.ada.is_refused("gear-pay", buyer, way="out", gd=1)
    assert "Enter an amount" in table.ada.is_refused("gear-pay", buyer, way="out", reason="Toll")
    assert "has 10 gd" in table.ada.is_refused("gear-pay", buyer, way="out", gd=11, reason="Toll")
    table.ada.does("gear-pay", buyer, way="out", gd=1, reason="Toll")
    table.ada.does("gear-pay", buyer, way="in", gd=5, reason="Ransom")
    assert coin(buyer) == 9 * DRAGON
    grant(table, buyer)
    assert (coin(buyer), table.last_event.note) == (14 * DRAGON, "Ransom")


def test_plain_loot_is_noted_at_once_and_is_worth_nothing_by_itself(table, buyer):
    table.ada.does("gear-loot", buyer, name="<b>A letter</b>", make="common")
    assert buyer.items.get(given_name="<b>A letter</b>", origin="play").price == 0
    assert "<b>A letter</b>" in table.ada.reads("character-gear", buyer)


@pytest.mark.parametrize(
    ("loot", "gained"),
    [
        ({"name": "full  PLATE", "make": "common"}, ("Full Plate", "armor/full-plate")),
        ({"name": "Woe", "good": "weapons/dirk", "make": "extraordinary"}, ("Woe", "weapons/dirk")),
        ({"name": "A link of chain", "make": "extraordinary"}, ("A link of chain", "")),
    ],
)
def test_loot_of_worth_waits_for_the_narrator(table, book, buyer, loot, gained):
    table.ada.does("gear-loot", buyer, **loot)
    assert not buyer.items.filter(origin="play")
    grant(table, buyer)
    item = buyer.items.get(origin="play")
    assert ((item.name_in(book), item.good), item.make) == (gained, loot["make"])


def test_a_horse_is_not_made_of_valyrian_steel(table, buyer):
    horse = {"good": "gear/courser", "make": "extraordinary"}
    assert "Only a weapon can be extraordinary" in table.nora.is_refused(
        "gear-loot", buyer, **horse
    )


def test_the_dead_do_not_trade(table, buyer):
    Character.objects.filter(pk=buyer.pk).update(state="dead")
    assert table.ada.get("character-gear", buyer).url == buyer.get_absolute_url()
    assert "not in play" in table.ada.is_refused("gear-pay", buyer, way="out", cp=1, reason="Toll")
