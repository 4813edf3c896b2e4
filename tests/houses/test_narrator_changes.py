"""What the story does to a house's holdings."""

import pytest

from campaigns.undo.services import undo
from characters.models import Character
from houses import validation
from houses.models import House, HouseUnit
from rules.store import rulebook
from tests.houses.holding_helpers import added, estate, granted
from tests.houses.in_play_helpers import enter_house
from tests.table import RESOURCES, hidden

WHY = {"reason": "The war."}
FOOT = {"training": "trained", "type": "infantry"}


@pytest.fixture
def rival(table):
    return enter_house("House Rival", "north", RESOURCES, by=table.nora.seat)


def flags(house):
    return [
        each.message
        for each in validation.problems(House.objects.get(pk=house.pk), rulebook(house.campaign))
    ]


def score(house, resource):
    """With what is invested of it."""
    return estate(house).resources[resource], estate(house).invested(resource)


def test_a_gift_brings_its_own_points_and_takes_no_action(table):
    assert granted(table, "castle", with_points="on").is_finished
    assert score(table.house, "defense") == (70, 40)
    assert not table.house.actions.exists()


def test_a_lost_domain_takes_all_that_stood_in_it_and_can_be_restored(table):
    plains = granted(table, "plains")
    granted(table, "road", domain=plains.pk), granted(table, "sharecropper-farms", domain=plains.pk)
    before = estate(table.house)
    table.nora.does("holding-destroy", table.house, plains, **WHY)
    assert estate(table.house).resources == RESOURCES | {"lands": 30, "wealth": 20, "influence": 43}
    assert (table.house.holdings.count(), table.last_event.note) == (0, "The war.")
    undo(table.last_event, by=table.nora.seat)
    assert estate(table.house) == before


def test_a_banner_that_turns_malicious_is_lost_and_the_other_keeps_its_price(table):
    first, _ = granted(table, "banner"), granted(table, "banner")
    assert first.disposition == "friendly"
    table.nora.does("holding-disposition", table.house, first, disposition="unfriendly", **WHY)
    assert score(table.house, "power") == (30, 30)
    table.nora.does("holding-disposition", table.house, first, disposition="malicious", **WHY)
    assert score(table.house, "power") == (10, 10)


def test_a_shortfall_is_flagged_and_shrinking_or_giving_up_does_not_lower_the_score(table):
    castle = granted(table, "small-castle")
    table.nora.does("holding-resources", table.house, defense=-8, law=-99, **WHY)
    assert (flags(table.house), score(table.house, "law")) == (
        ["Defense is 22, but 30 points are invested."],
        (0, 0),
    )
    assert "The Narrator will fix this." in table.ada.reads("house-holdings", table.house)
    table.nora.is_refused("holding-shrink", table.house, castle, smaller="castle", **WHY)
    table.nora.does("holding-shrink", table.house, castle, smaller="hall", **WHY)
    assert (flags(table.house), score(table.house, "defense")) == ([], (22, 20))
    table.nora.does("holding-give-up", table.house, castle, **WHY)
    assert score(table.house, "defense") == (22, 0)


def test_a_shortfall_that_is_let_stand_excuses_no_more_building_and_no_further_fall(table):
    granted(table, "small-castle")
    table.nora.does("holding-resources", table.house, defense=-8, **WHY)
    rule = hidden(table.nora.get("house-holdings", table.house), "rule")
    table.nora.does("waive", table.house, rule=rule, reason="The walls still stand.")
    table.nora.does("holding-resources", table.house, defense=1, **WHY)
    assert not flags(table.house)
    assert "0 available" in table.nora.is_refused("holding-build", table.house, holding="tower")
    table.nora.does("holding-resources", table.house, defense=-2, **WHY)
    assert flags(table.house) == ["Defense is 21, but 30 points are invested."]


def test_an_enlargement_that_is_called_off_leaves_the_old_holding_standing(table):
    tower = granted(table, "tower")
    added(table.nora, table.house, "small-castle", old=tower.pk)
    table.nora.does("holding-shrink", table.house, tower, smaller="hall", **WHY)
    assert [each.entry.slug for each in estate(table.house).finished] == ["tower"]
    table.nora.does("holding-shrink", table.house, tower, smaller="tower", **WHY)
    assert table.house.holdings.get().is_finished


def test_a_domain_is_transferred_with_its_contents_and_their_points(table, rival):
    hills = granted(table, "hills")
    granted(table, "mine", domain=hills.pk)
    table.nora.does("holding-transfer", table.house, hills, to=rival.pk, **WHY)
    assert [score(table.house, each) for each in ("lands", "wealth")] == [(33, 0), (15, 0)]
    assert [score(rival, each) for each in ("lands", "wealth")] == [(47, 7), (35, 10)]
    assert rival.holdings.get(entry__slug="mine").domain == rival.holdings.get(entry__slug="hills")


def test_a_mine_is_transferred_only_into_a_domain_of_the_receivers(table, rival):
    ours, theirs = granted(table, "hills"), granted(table, "plains", rival)
    mine = granted(table, "mine", domain=ours.pk)
    for to in (rival.pk, f"{rival.pk}={ours.pk}", f"{table.house.pk}={ours.pk}"):
        table.nora.is_refused("holding-transfer", table.house, mine, to=to, **WHY)
    table.nora.does("holding-transfer", table.house, mine, to=f"{rival.pk}={theirs.pk}", **WHY)
    assert flags(rival) == ["Mine: Needs Mountains or Hills in the domain."]


def test_a_transfer_does_not_name_a_hidden_house(table, rival):
    House.objects.filter(pk=rival.pk).update(visibility="hidden", name="House Secret")
    table.nora.does("holding-transfer", table.house, granted(table, "tower"), to=rival.pk, **WHY)
    table.nora.does("holding-transfer", rival, rival.holdings.get(), to=table.house.pk, **WHY)
    page = table.ada.reads("house-holdings", table.house)
    assert "gains Tower from another house" in page
    assert "House Secret" not in page


def test_a_units_equipment_is_upgraded_once_for_one_wealth(table):
    unit = granted(table, "unit", **FOOT)
    table.nora.does("holding-equip", table.house, unit, **WHY)
    assert "already" in table.nora.is_refused("holding-equip", table.house, unit, **WHY)
    assert score(table.house, "wealth") == (24, 0)
    assert "4, Bulk 1" in table.ada.reads("house-holdings", table.house)


def test_a_unit_that_changes_type_keeps_its_training_and_the_ranks_that_still_suit(table):
    unit = granted(table, "unit", **FOOT)
    for rank in ("fighting=3", "endurance=4"):
        table.nora.does("holding-drill", table.house, unit, set=rank)
    unit = added(table.nora, table.house, "unit", old=unit.pk, training="elite", type="cavalry")
    [held] = estate(table.house).holdings
    assert (str(held), unit.unit.bought_ranks) == ("Trained Cavalry", {"fighting": 3})
    assert held.invested == {"power": 8}


def test_the_steward_spends_a_units_xp_but_cannot_take_it_back(table):
    unit = granted(table, "unit", **FOOT)
    Character.objects.filter(pk=table.character().pk).update(house=table.house, is_steward=True)
    table.ada.does("holding-drill", table.house, unit, set="fighting=4")
    assert "Narrator" in table.ada.is_refused("holding-drill", table.house, unit, set="fighting=3")


def test_a_unit_that_loses_training_fights_with_only_the_ranks_that_it_can_pay_for(table):
    unit = granted(table, "unit", **FOOT)
    table.nora.does("holding-drill", table.house, unit, set="fighting=5")
    HouseUnit.objects.update(training="sifrp/trainings/green")
    assert estate(table.house).holdings[0].unit.ranks == {"fighting": 3}


def test_a_holdings_name_stays_text(table):
    table.nora.does("holding-rename", table.house, granted(table, "tower"), name="<i>Spike</i>")
    assert "<i>Spike</i> 10 Defense Tower." in table.ada.reads("house-holdings", table.house)
