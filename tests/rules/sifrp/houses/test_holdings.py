"""What holdings cost, and where they may stand."""

import pytest

from rules.browsing import matching
from rules.sifrp.browsing.chapters import CHAPTERS
from rules.sifrp.files.house import HouseReader
from rules.sifrp.houses import building, checks
from rules.sifrp.rulebook import shipped_rulebook
from tests.rules.sifrp.houses import listed_holdings as listed

BOOK = shipped_rulebook()


def estate(scores=(), **held):
    resources = dict.fromkeys(BOOK.resources, 200) | dict(scores)
    reader = HouseReader(BOOK)
    reader.read({"name": "Tarn", "resources": resources, **held})
    assert not reader.problems
    return reader.estate


def broken(**held):
    return [each.rule for each in checks.problems(estate(**held))]


def domain(terrain="Plains", features=(), holdings=()):
    return {"terrain": terrain, "features": list(features), "holdings": list(holdings)}


@pytest.mark.parametrize(("name", "row"), listed.STRONGHOLDS.items())
def test_each_stronghold_has_its_price_its_time_and_its_bonus(name, row):
    house = estate(strongholds=[name])
    ((holding, effect),) = house.effects()
    assert (house.invested("defense"), holding.entry.months, effect.defense) == row
    assert f"+{effect.defense} Defense" in holding.entry.summary


def test_heirs_terrains_and_features_have_their_prices():
    assert {n: estate(heirs=[n]).invested("influence") for n in listed.HEIRS} == listed.HEIRS
    assert {n: estate(domains=[n]).invested("lands") for n in listed.TERRAINS} == listed.TERRAINS
    for name, price in listed.FEATURES.items():
        assert estate(domains=[domain("Plains", [name])]).invested("lands") == 5 + price


@pytest.mark.parametrize(("name", "row"), listed.WEALTH.items())
def test_each_wealth_holding_has_its_price_and_its_time(name, row):
    holding = estate(domains=[domain(holdings=[name])]).holdings[-1]
    assert (holding.invested, holding.entry.months) == row


def test_the_catalog_holds_nothing_else_but_banners_and_units():
    tables = (listed.STRONGHOLDS, listed.HEIRS, listed.TERRAINS, listed.FEATURES, listed.WEALTH)
    named = {BOOK.holdings.find(name).slug for table in tables for name in table}
    assert set(BOOK.holdings) - named == {"banner", "unit"}


def test_banners_cost_twenty_then_ten_then_five_each():
    assert [each.invested["power"] for each in estate(banners=[*"ABCD"]).holdings] == [20, 10, 5, 5]


@pytest.mark.parametrize(("realm", "has"), listed.REALMS.items())
def test_each_realm_has_only_its_own_terrains_and_features(realm, has):
    for terrain in listed.TERRAINS:
        assert broken(realm=realm, domains=[terrain]) == ["realm"] * (terrain not in has.split())
    for feature in listed.FEATURES:
        found = broken(realm=realm, domains=[domain(has.split()[0], [feature])])
        assert found == ["realm"] * (feature.split()[0] not in has.split())


def test_a_realm_of_the_groups_own_has_no_limits():
    assert not broken(realm="Custom", domains=[domain("Wetlands", ["Dense Woods"], ["Godswood"])])


ARTISAN = "Artisan (Weapons)"


@pytest.mark.parametrize(
    ("holding", "enough", "too_little"),
    [
        (ARTISAN, {"strongholds": "Hall"}, {"strongholds": "Tower"}),
        (ARTISAN, {"strongholds": "Castle"}, {"features": ["Large City"]}),
        ("Godswood", {"realm": "The North"}, {"realm": "The Reach"}),
        ("Guilds", {"features": ["Small Town"]}, {"features": ["Hamlet"]}),
        ("Granary", {"features": ["Small Town"]}, {"features": ["Hamlet"]}),
        ("Marketplace", {"features": ["Small Town"]}, {"features": ["Hamlet"]}),
        ("Marketplace", {"features": ["Small City"]}, {"elsewhere": ["Small City"]}),
        ("Maester", {"scores": {"influence": 20}}, {"scores": {"influence": 19}}),
        ("Mine", {"terrain": "Hills"}, {"terrain": "Plains"}),
        ("Mine", {"terrain": "Mountains"}, {"terrain": "Wetlands"}),
        ("Port", {"features": ["Coast"]}, {"features": ["Island", "River"]}),
        ("Port", {"features": ["Coast"]}, {"elsewhere": ["Coast"]}),
        ("Sept", {"strongholds": "Hall"}, {"strongholds": "Tower"}),
        ("Sept", {"features": ["Small Town"]}, {"features": ["Hamlet"]}),
        ("Bazaar", {"features": ["Large Town"], "market": True}, {"features": ["Large Town"]}),
        (
            "Bazaar",
            {"features": ["Large City"], "market": True},
            {"features": ["Small Town"], "market": True},
        ),
        ("Sharecropper Farms", {"scores": {"population": 20}}, {"scores": {"population": 19}}),
        ("Sharecropper Farms", {"terrain": "Plains"}, {"terrain": "Hills"}),
        ("Tournament Field", {"features": ["Large Town"]}, {"features": ["Small Town"]}),
    ],
)
def test_each_wealth_holding_has_its_requirements(holding, enough, too_little):
    def verdict(terrain="Plains", features=(), elsewhere=(), market=False, **house):
        other = domain("Plains", [*elsewhere, *["Small Town"] * market], ["Marketplace"] * market)
        return broken(domains=[domain(terrain, features, [holding]), other], **house)

    assert verdict(**enough) == []
    assert verdict(**too_little) == ["requirement"]


@pytest.mark.parametrize("feature", listed.FEATURES)
def test_warships_need_water_that_can_float_them(feature):
    floats = feature.split()[-1] in ("Coast", "Island", "Pond", "Lake", "River")
    fleet = {"training": "Green", "types": ["Warships"]}
    assert broken(domains=[domain(features=[feature])], units=[fleet]) == ["requirement"] * (
        not floats
    )


def test_a_domain_has_room_for_two_wealth_holdings():
    assert not broken(domains=[domain("Hills", holdings=["Mine", "Mine"])] * 2)
    assert broken(domains=[domain("Hills", holdings=["Mine", "Mine", "Maester"])]) == [
        "domain-limit"
    ]


def test_only_artisans_and_mines_may_be_had_twice():
    assert not broken(strongholds=["Hall", "Hall"], domains=[domain(holdings=[ARTISAN, ARTISAN])])
    assert broken(domains=[domain(holdings=["Maester"])] * 2) == ["repeat"]
    assert broken(heirs=["first", "first"]) == ["repeat"]
    assert broken(units=[{"training": "Green", "types": ["Scouts", "Scouts"]}]) == ["repeat"]


def test_an_artisan_needs_a_choice_and_a_maester_takes_none():
    for holding in ("Artisan", "Maester (Weapons)"):
        assert broken(strongholds="Hall", domains=[domain(holdings=[holding])]) == ["choice"]


def test_a_resource_can_be_invested_to_its_last_point_and_no_further():
    held = {"heirs": ["first"], "domains": [domain(holdings=["Sharecropper Farms"])]}
    assert not broken(scores={"influence": 22}, **held)
    assert broken(scores={"influence": 21}, **held) == ["over-invested"]


def test_woods_and_towns_are_enlarged_for_the_difference():
    house = estate(domains=[domain(features=["Hamlet", "Light Woods"])])
    _, hamlet, woods = house.holdings
    assert building.enlarged(house, hamlet, BOOK.holdings["large-town"]).cost == {"lands": 20}
    assert building.enlarged(house, woods, BOOK.holdings["dense-woods"]).cost == {"lands": 2}


def test_holdings_are_found_in_the_catalog_by_what_they_need():
    chapter = next(each for each in CHAPTERS if each.slug == "holdings")
    assert [each.name for each in matching(chapter, BOOK, "coast", "Wealth")] == ["Port"]
