"""Whatever play can put on a sheet, its own export imports again."""

import pytest

from campaigns.problems import Refusal
from characters.models import Character, SheetAdjustment
from characters.services.gear import items
from characters.services.narrator import adjustments
from houses.models import House, HouseHolding
from knights.ledger import KnightLedger
from knights.models import Belonging, Knight
from knights.services import sheet_edits
from rules.store import rulebook
from tests.files.uploads import bring_in, exported
from tests.houses.holding_helpers import stored
from tests.houses.months import with_old_tom
from tests.knights.cast import knight, set_numbers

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


def test_a_knights_age_and_belongings_stop_within_a_files_limits(round_table):
    table, elad = round_table, knight(round_table, age=999)
    said = table.nora.is_refused("knight-adjust", elad, number="age", amount=1, **ADD)
    assert "at most 999" in said
    more = range(200 - elad.belongings.count())
    Belonging.objects.bulk_create(Belonging(knight=elad, kind="gear", name="Cup") for _ in more)
    with pytest.raises(Refusal, match="room for 200"):
        sheet_edits.gain(elad, kind="gear", name="Grail", by=table.nora.seat)
    assert copy_of(table, elad).age == 999
