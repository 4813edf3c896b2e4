"""Adding holdings, in a draft and in play."""

from django.db.models import F

from campaigns.models import State
from campaigns.undo.services import undo
from characters.models import Character
from houses import validation
from houses.models import House
from rules.sifrp.houses.fortunes import flat_modifier
from rules.store import rulebook
from tests.houses.holding_helpers import added, drafted, estate, granted, stored
from tests.table import hidden, rolling

LAW_AND_POPULATION = -2 + 3


def test_any_player_adds_to_a_draft_and_it_is_finished_at_once(table):
    house = drafted(table)
    hills = added(table.ada, house, "hills")
    added(table.ben, house, "mine", domain=hills.pk)
    assert flat_modifier(estate(house)) == LAW_AND_POPULATION + 5
    assert (estate(house).resources["wealth"], estate(house).free("wealth")) == (25, 15)
    table.ben.does("holding-remove", house, hills)
    assert not house.holdings.exists()


def test_a_draft_that_is_with_the_narrator_cannot_be_changed(table):
    house = drafted(table)
    tower = added(table.ada, house, "tower")
    House.objects.filter(pk=house.pk).update(state=State.SUBMITTED)
    assert "awaiting approval" in table.ada.is_refused("holding-build", house, holding="tower")
    assert "awaiting approval" in table.ada.is_refused("holding-remove", house, tower)


def test_nothing_is_simply_removed_in_play(table):
    tower = granted(table, "tower")
    assert "no longer a draft" in table.ada.is_refused("holding-remove", table.house, tower)


def test_a_draft_cannot_keep_only_its_cheap_banner(table):
    house = drafted(table)
    first = added(table.ada, house, "banner", **{"name-banner": "House Ash"})
    added(table.ada, house, "banner")
    table.ada.does("holding-remove", house, first)
    assert (first.name, estate(house).invested("power")) == ("House Ash", 20)


def test_a_draft_gets_back_what_it_spent_on_a_unit_that_it_removes(table):
    house, hired = drafted(table), {"type": "mercenaries", "also": "peasant-levies"}
    unit = added(table.ada, house, "unit", training="veteran", **hired)
    assert [estate(house).resources[each] for each in ("wealth", "population")] == [19, 33]
    table.ada.does("holding-remove", house, unit)
    assert [estate(house).resources[each] for each in ("wealth", "population")] == [25, 35]


def test_a_draft_that_loses_a_requirement_is_flagged_and_keeps_the_holding(table):
    house = drafted(table)
    hall, plains = added(table.ada, house, "hall"), added(table.ada, house, "plains")
    added(table.ada, house, "artisan", domain=plains.pk, **{"choice-artisan": "Weapons"})
    table.ada.does("holding-remove", house, hall)
    (problem,) = validation.problems(house, rulebook(table.campaign))
    assert (problem.rule, problem.step, house.holdings.count()) == ("requirement", "holdings", 2)


def test_two_domains_of_one_terrain_are_told_apart(table):
    assert [str(granted(table, "hills")) for _ in range(3)] == ["Hills", "Hills 2", "Hills 3"]


def test_a_project_invests_now_and_gives_nothing_until_it_is_finished(table):
    hills = granted(table, "hills")
    with rolling(3, 4):
        mine = added(table.nora, table.house, "mine", domain=hills.pk)
    assert (mine.months, table.last_event.details["rolls"][0]["total"]) == (31, 31)
    assert estate(table.house).free("wealth") == 15
    assert flat_modifier(estate(table.house)) == LAW_AND_POPULATION
    assert "31 months left" in table.ben.reads("house-holdings", table.house)
    assert "used its action" in table.nora.is_refused("holding-build", table.house, holding="tower")


def test_the_steward_proposes_a_project_and_the_narrator_confirms_it(table):
    house = table.house
    assert "Only the players" in table.ada.is_refused("holding-build", house, holding="plains")
    Character.objects.filter(pk=table.character().pk).update(house=house, is_steward=True)
    table.ada.does("holding-build", house, holding="plains")
    assert not house.holdings.exists()
    table.nora.does("answer", house.requests.get(), answer="grant", version=0)
    assert house.holdings.get().is_finished


def test_a_hall_serves_as_a_hall_while_it_is_made_a_castle_for_the_difference(table):
    hall = granted(table, "hall")
    with rolling(*[1] * 10):
        castle = added(table.nora, table.house, "small-castle", old=hall.pk)
    assert (castle.pk, castle.invested, castle.months) == (hall.pk, {"defense": 30}, 82)
    assert [effect.defense for _, effect in estate(table.house).effects()] == [4]
    table.house.holdings.update(months_done=F("months"))
    assert [effect.defense for _, effect in estate(table.house).effects()] == [6]


def test_an_enlargement_can_be_undone(table):
    hall, before = granted(table, "hall"), estate(table.house)
    added(table.nora, table.house, "small-castle", old=hall.pk)
    undo(table.house.actions.get().event, by=table.nora.seat)
    assert estate(table.house) == before


def test_the_page_says_no_before_the_click_and_a_waiver_opens_the_way(table):
    port = {"holding": "port", "domain": granted(table, "plains").pk}
    page = table.ben.reads("house-holdings", table.house)
    assert "Needs Coast in the domain." in page
    assert "Needs 40 Defense (you have 30 available)." in page
    stopped = table.nora.post("holding-build", table.house, **port)
    table.nora.does("waive", table.house, rule=hidden(stopped, "rule"), reason="A river port.")
    assert added(table.nora, table.house, **port).slug == "port"
    assert not validation.problems(House.objects.get(pk=table.house.pk), rulebook(table.campaign))


def test_an_offer_does_not_count_itself_among_the_holdings(table):
    granted(table, "first-heir", with_points="on")
    hills = granted(table, "hills")
    for _ in range(2):
        granted(table, "mine", domain=hills.pk)
    page = table.nora.reads("house-holdings", table.house)
    assert "A house can have only 1, and this house already has 1." in page
    assert "Hills has room for 2 Wealth holdings, and this would make 3." in page


def test_a_wealth_holding_needs_a_domain_of_the_houses_own(table):
    elsewhere = added(table.ada, drafted(table), "hills")
    for domain in ("", elsewhere.pk, granted(table, "tower").pk):
        said = table.nora.is_refused("holding-build", table.house, holding="maester", domain=domain)
        assert "one of the house's domains" in said


def test_mercenaries_are_not_paid_with_invested_wealth(table):
    hills = granted(table, "hills")
    granted(table, "mine", domain=hills.pk), granted(table, "mine", domain=hills.pk)
    hired = {"holding": "unit", "training": "veteran", "type": "mercenaries"}
    needs = "Needs 6 Wealth (you have 5 available)."
    assert needs in table.ben.reads("holding-preview-unit", table.house, **hired)
    assert needs in table.nora.is_refused("holding-build", table.house, **hired)


def test_the_page_asks_no_more_of_the_database_as_the_house_grows(table):
    def queries():
        return table.nora.queries("house-holdings", table.house, way="gift")

    granted(table, "unit", training="green", type="scouts")
    few = queries()
    for _ in range(2):
        granted(table, "mine", domain=granted(table, "hills").pk)
        granted(table, "unit", training="green", type="scouts")
    assert queries() == few


def test_the_catalog_has_the_tables_of_a_house(table):
    for chapter, words in {
        "resources": "71+ Nobody breaks the peace. Fortunes +5",
        "realms": "Sworn to Hoster Tully. Defense -5 Influence -5 Lands +5",
        "holdings": "20, then 10, then 5 Power",
        "training": "Discipline 3, and 100 XP",
        "units": "Armor 9, penalty -5, Bulk 3 · Fighting: Animal Handling+5",
        "fortunes": "12, 28, 36, 42 or more",
    }.items():
        assert words in table.ben.reads("catalog", chapter=chapter)


def test_a_resource_names_like_holdings_once_with_their_count(table):
    for slug, cost in (("hills", 7), ("plains", 5), ("hills", 7)):
        stored(table.house, slug, {"lands": cost})
    assert "Hills ×2, Plains" in table.ada.reads("house-holdings", table.house)
