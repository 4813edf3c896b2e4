"""Glory and coin for the house, its Influence for an intrigue, and prices at home."""

import pytest

from tests.characters.growth_helpers import adjust, changes, grant, granting, now
from tests.characters.households import holding, house_now, member
from tests.characters.in_play_helpers import veteran
from tests.coins import DRAGON, STAG
from tests.table import hidden, rolling


def test_150_dragons_and_then_260_make_2_wealth_and_10_wait(table):
    aldo = member(table, "Aldo", gd=410)
    table.ada.does("give-coin", aldo, gd=150)
    assert (house_now(table).wealth, house_now(table).coffer) == (25, 150 * DRAGON)
    table.ada.does("give-coin", aldo, gd=260)
    assert (house_now(table).wealth, house_now(table).coffer) == (27, 10 * DRAGON)
    assert now(aldo).coin == aldo.coin - 410 * DRAGON
    assert (table.last_event.subject_id, table.last_event.follows.subject_id) == (
        table.house.pk,
        aldo.pk,
    )
    assert "House treasury 10 gd" in table.ben.reads("house-household", table.house)
    assert "That needs 200 gd" in table.ada.is_refused("give-coin", aldo, gd=200)


def test_glory_raises_any_resources_once_the_narrator_finds_the_giver_at_home(table):
    aldo = member(table, "Aldo", glory=4)
    table.ada.does("give-glory", aldo, law=2, power=1)
    assert (now(aldo).glory, house_now(table).law) == (4, 25)
    assert "Aldo is in the lands of House Test" in table.nora.reads("request", aldo.requests.last())
    grant(table, aldo.requests.last())
    assert changes(table.last_event) == [("Law", 25, 27), ("Power", 30, 31)]
    assert changes(table.last_event.follows) == [("Glory", 4, 1)]


def test_nobody_gives_glory_that_they_lack_or_have_since_spent(table):
    aldo = member(table, "Aldo", glory=1)
    assert "needs 2 Glory" in table.ada.is_refused("give-glory", aldo, law=1, lands=1)
    assert "at least one resource" in table.ada.is_refused("give-glory", aldo, law=0)
    table.ada.does("give-glory", aldo, law=1)
    adjust(table, aldo, "glory", -1)
    request = aldo.requests.last()
    assert "needs 1 Glory" in table.nora.is_refused("answer", request, **granting(request))


def test_a_brother_of_the_watch_cannot_give_glory_or_coin_to_his_house(table):
    crow = member(table, "Crow", "brother-of-the-nights-watch", glory=1)
    why = "Crow cannot give Glory or coin to the house"
    assert why in table.ada.reads("house-household", table.house)
    assert why in table.nora.is_refused("give-glory", crow, law=1)
    assert why in table.ada.is_refused("give-coin", crow, cp=1)


def test_someone_of_no_house_has_none_to_give_to(table):
    assert "has no house" in table.ada.is_refused("give-coin", table.character(), cp=1)


def test_influence_is_spent_once_the_head_of_house_consents(table):
    maren, aldo = member(table, "Maren", "head-of-house", player=table.ben), member(table, "Aldo")
    table.ada.does("spend-influence", aldo, dice=2)
    request = aldo.requests.last()
    assert house_now(table).influence == 45
    assert "Waiting for your consent" in table.ben.reads("character", maren)
    assert (
        table.ada.post("household-consent", table.house, request, agrees="yes").status_code == 403
    )
    table.ben.does("household-consent", table.house, request, agrees="yes")
    assert (house_now(table).influence, now(aldo).intrigue_dice) == (41, 2)
    table.ada.does("spend-influence", aldo, dice=1)
    table.ben.does("household-consent", table.house, aldo.requests.last(), agrees="no")
    table.ben.does("spend-influence", maren, dice=1)
    assert (house_now(table).influence, now(aldo).intrigue_dice) == (39, 2)


def test_only_influence_that_is_not_invested_is_spent(table):
    aldo = member(table, "Aldo")
    for slug in ("first-heir", "second-heir", "second-heir"):
        holding(table, slug)
    assert "has 5 available" in table.nora.is_refused("spend-influence", aldo, dice=3)
    table.nora.does("spend-influence", aldo, dice=2)
    assert house_now(table).influence == 41


def test_a_die_of_influence_is_a_box_in_an_intrigue_alone_and_stops_at_the_cap(table):
    aldo, box = member(table, "Aldo"), "from your house's Influence"
    charm = {"test": "technique:charm", "difficulty": 9}
    assert box not in table.ada.reads("character-panel", aldo, **charm)
    table.nora.does("spend-influence", aldo, dice=3)
    assert box in table.ada.reads("character-panel", aldo, **charm)
    assert box not in table.ada.reads("character-panel", aldo, test="athletics")
    past_the_cap = charm | {"tick-house-influence": 3}
    assert "at most 2" in table.ada.is_refused("character-roll", aldo, **past_the_cap)
    with rolling(1, 2, 6):
        table.ada.does("character-roll", aldo, **charm, **{"tick-house-influence": 1})
    assert (table.last_event.details["roll"]["total"], now(aldo).intrigue_dice) == (8, 2)


@pytest.mark.parametrize(
    ("holdings", "make", "away", "at_home"),
    [
        (["guilds"], "common", 500, 450),
        (["guilds", "guilds"], "common", 500, 450),
        (["artisan"], "superior", 1000, 500),
        (["guilds", "artisan"], "superior", 1000, 450),
    ],
)
def test_a_longsword_is_cheaper_at_home_and_costs_what_was_shown(
    table, holdings, make, away, at_home
):
    aldo = member(table, "Aldo", gd=10)
    for slug in holdings:
        holding(table, slug, choice="Weapons" if slug == "artisan" else "")
    label = "Buy Longsword: " + "Superior, " * (make == "superior")
    assert f"{label}{away:,} ss" in table.ada.reads("character-gear", aldo)
    assert f"{label}{at_home} ss" in table.ada.reads("character-gear", aldo, home="")
    home = hidden(table.ada.get("character-gear", aldo, home=""), "home")
    sword = {"set": f"weapons/longsword={make}", "factor": 1}
    table.ada.does("gear-buy", aldo, **sword, home=home)
    assert table.last_event.text.endswith(f"for {at_home} ss at home.")
    table.ada.does("gear-buy", aldo, **sword)
    assert now(aldo).coin == aldo.coin - (away + at_home) * STAG
    table.house.holdings.all().delete()
    assert "prices have changed" in table.ada.is_refused("gear-buy", aldo, **sword, home=home)


def test_unfinished_guilds_and_other_artisans_change_no_price(table):
    aldo = member(table, "Aldo")
    holding(table, "guilds", months=4)
    holding(table, "artisan", choice="Fortunes")
    page = table.ada.reads("character-gear", aldo, home="")
    assert "At home" not in page
    assert "Buy Longsword: 500 ss" in page


@pytest.mark.parametrize(("qualities", "place"), [(["massive"], "ready"), ([], "carried")])
def test_only_the_massive_take_up_a_greatsword_beside_a_shield(table, qualities, place):
    aldo = veteran(table, *qualities, coin=10 * DRAGON)
    aldo.items.filter(entry="sifrp/weapons/longsword").delete()
    table.ada.does("gear-buy", aldo, set="weapons/greatsword=common", factor=1)
    assert aldo.items.get(entry="sifrp/weapons/greatsword").place == place
