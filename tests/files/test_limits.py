"""Whatever play can put on a sheet, its own export imports again."""

import pytest

from campaigns.actions import one_action
from campaigns.problems import Refusal
from characters.ledger import Ledger
from characters.models import Character, Item, SheetAdjustment
from characters.services.gear import items
from characters.services.growth import qualities
from characters.services.narrator import adjustments
from houses.models import House, HouseHolding
from houses.services import narrator_changes
from knights.ledger import KnightLedger
from knights.models import Belonging, Knight
from knights.services import sheet_edits
from rules.sifrp.character.sheet import Held, Origin
from rules.store import rulebook
from tests.characters.undo_helpers import undo
from tests.files.uploads import bring_in, exported
from tests.houses.holding_helpers import stored
from tests.houses.in_play_helpers import enter_house
from tests.houses.months import with_old_tom
from tests.knights.cast import knight, set_numbers
from tests.table import RESOURCES

MOST, MOST_COIN = 2_000_000_000, 10**15
ADD = {"way": "add", "reason": "A marvel"}


def copy_of(table, subject):
    copy = bring_in(table.nora, exported(table.nora, subject), is_hidden="false")
    assert copy.in_play
    table.nora.reads(copy.kind, copy)
    return type(subject).objects.get(pk=copy.pk)


def test_a_resource_that_play_raised_past_what_can_be_typed(table):
    House.objects.filter(pk=table.house.pk).update(law=999, influence=MOST)
    table.nora.does("holding-resources", table.house, law=999, reason="A golden age")
    copy = copy_of(table, table.house)
    assert (copy.law, copy.influence) == (1998, MOST)
    said = table.nora.is_refused("holding-resources", copy, influence=1, reason="More")
    assert "cannot be that high" in said
    assert "+199d6" in table.nora.reads("house-month", with_old_tom(table))


def test_a_dear_holding_and_the_best_trained_unit(table):
    unit = {"training": "elite", "types": ["infantry"], "ranks": {"fighting": 9}}
    stored(table.house, "unit", invested={"power": 1000}, **unit)
    row = copy_of(table, table.house).holdings.get(entry__slug="unit")
    assert row.invested == {"power": 1000}
    assert list(row.unit.ranks.values_list("ability", "rank")) == [("fighting", 9)]


def test_a_house_gains_no_more_holdings_than_a_file_lists(table):
    house = table.house
    hills = stored(house, "hills")
    more = range(500 - house.holdings.count())
    HouseHolding.objects.bulk_create(HouseHolding(house=house, entry=hills.entry) for _ in more)
    said = table.nora.is_refused("holding-grant", house, holding="hills", reason="Of old.")
    assert "at most 500 holdings" in said


def test_a_transfer_needs_room_for_a_domain_and_all_that_stands_in_it(table):
    rival = enter_house("House Rival", "north", RESOURCES, by=table.nora.seat)
    hills = stored(table.house, "hills")
    stored(table.house, "hamlet", domain=hills)
    more = range(499 - rival.holdings.count())
    HouseHolding.objects.bulk_create(HouseHolding(house=rival, entry=hills.entry) for _ in more)
    given = {"to": rival.pk, "reason": "Ceded."}
    said = table.nora.is_refused("holding-transfer", table.house, hills, **given)
    assert "at most 500 holdings" in said
    rival.holdings.last().delete()
    table.nora.does("holding-transfer", table.house, hills, **given)
    assert rival.holdings.count() == 500


def test_a_house_that_is_past_the_limit_can_lose_a_holding_and_get_it_back(table):
    house = table.house
    hills = stored(house, "hills")
    HouseHolding.objects.bulk_create(
        HouseHolding(house=house, entry=hills.entry) for _ in range(501)
    )
    had = house.holdings.count()
    narrator_changes.destroy(house, hills.pk, "A flood", by=table.nora.seat)
    assert house.holdings.count() == had - 1
    undo(table, table.last_event)
    assert house.holdings.count() == had


def test_a_benefit_needs_room_for_the_thing_that_it_grants(table):
    aldo = table.character()
    more = range(200 - aldo.items.count())
    Item.objects.bulk_create(Item(character=aldo, given_name=f"Cup {n}") for n in more)
    heirloom = Held(rulebook(table.campaign).qualities["heirloom"], "longsword", Origin.PLAY)
    with pytest.raises(Refusal, match="at most 200 possessions"), one_action():
        qualities.gain(Ledger.in_play(aldo, table.nora.seat), heirloom)
    aldo.items.get(given_name="Cup 0").delete()
    with one_action():
        qualities.gain(Ledger.in_play(aldo, table.nora.seat), heirloom)
    assert (aldo.items.count(), aldo.items.exclude(granted_by=None).count()) == (200, 1)


def test_a_battered_character_with_a_pasted_name(table):
    aldo = table.character()
    aldo.items.create(entry_id="sifrp/weapons/dagger", place="stored", dents=100, notches=100)
    Character.objects.filter(pk=aldo.pk).update(name="Al\x07do", injuries=21, coin=MOST_COIN)
    copy = copy_of(table, aldo)
    assert (copy.name, copy.injuries, copy.coin) == ("Aldo", 21, MOST_COIN)
    assert copy.items.filter(dents=100, notches=100).exists()
    said = table.nora.is_refused("narrator-adjust", copy, number="cp", amount=1, **ADD)
    assert "cannot be that high" in said


def test_a_pile_grows_no_higher_than_a_file_says(table):
    aldo, book = table.character(), rulebook(table.campaign)
    aldo.items.create(given_name="Sand", quantity=MOST)
    assert copy_of(table, aldo).items.get(given_name="Sand").quantity == MOST
    with pytest.raises(Refusal, match="at most 2,000,000,000 of Sand"):
        items.add(aldo, aldo.items.model(given_name="Sand"), book)


def test_adjustments_stop_at_what_a_file_lists(table):
    aldo = table.character()
    hale = {"character": aldo, "number": "health", "amount": 1, "reason": "Hale"}
    SheetAdjustment.objects.bulk_create(SheetAdjustment(**hale) for _ in range(499))
    adjustments.adjust(aldo, "health", 1, "The last", by=table.nora.seat)
    with pytest.raises(Refusal, match="room for 500"):
        adjustments.adjust(aldo, "health", 1, "One too many", by=table.nora.seat)


def test_a_knight_of_legend(round_table):
    table = round_table
    elad = knight(table, glory=1_000_000, weeks_tended=1000)
    set_numbers(elad, "skill", {"sword": 100})
    set_numbers(elad, "attribute", {"siz": 199})
    set_numbers(elad, "trait", {"lustful": 150})
    set_numbers(elad, "passion", {"Honor": 100})
    elad.wounds.create(dealt=1000, left=5)
    elad.belongings.create(kind="gear", name="Nails", quantity=MOST)
    table.nora.does("knight-directed-trait", elad, trait="suspicious", target="???", value=4)

    copy, elad = copy_of(table, elad), Knight.objects.get(pk=elad.pk)
    for field in ("skills", "attributes", "traits", "passions", "directed_traits", "weeks_tended"):
        assert getattr(copy, field) == getattr(elad, field), field
    assert exported(table.nora, copy)["bonus_points"] == 1000
    assert copy.wounds.get().dealt == 1000
    assert copy.belongings.get(name="Nails").quantity == MOST
    with pytest.raises(Refusal, match="cannot be above 199"):
        KnightLedger(copy, table.nora.seat).shift("attribute:siz", 1)


@pytest.mark.parametrize("value", [150, 250])
def test_a_statistic_that_is_past_a_limit_can_fall_but_not_rise(round_table, value):
    table, elad = round_table, knight(round_table)
    set_numbers(elad, "passion", {"Honor": value})
    given = {"number": "passion:Honor", "amount": 1, "reason": "Shame"}
    table.nora.does("knight-adjust", elad, way="subtract", **given)
    assert Knight.objects.get(pk=elad.pk).passions["Honor"] == value - 1
    assert f"Honor is {value - 1}" in table.nora.is_refused(
        "knight-adjust", elad, way="add", **given
    )
    undo(table, table.last_event)
    assert Knight.objects.get(pk=elad.pk).passions["Honor"] == value


def test_a_knights_age_and_belongings_stop_within_a_files_limits(round_table):
    table, elad = round_table, knight(round_table, age=999)
    said = table.nora.is_refused("knight-adjust", elad, number="age", amount=1, **ADD)
    assert "at most 999" in said
    more = range(200 - elad.belongings.count())
    Belonging.objects.bulk_create(Belonging(knight=elad, kind="gear", name="Cup") for _ in more)
    with pytest.raises(Refusal, match="room for 200"):
        sheet_edits.gain(elad, kind="gear", name="Grail", by=table.nora.seat)
    assert copy_of(table, elad).age == 999
