"""A house in play: its page, its arms, and keeping it hidden."""

import pytest

from campaigns.actions import one_action
from campaigns.services.drafts import text_version
from campaigns.undo.services import undo as undo_action
from houses.events import HouseChanged
from houses.ledger import HouseLedger
from houses.templatetags.arms import shield
from rules.heraldry import CHARGES, DIVISIONS, Arms
from tests.houses.founding_helpers import ARMS, approve, with_history
from tests.houses.holding_helpers import stored
from tests.houses.months import quietly, undo, with_old_tom


@one_action()
def befalls(table, house, month=0, note="", **moves):
    """So many months after the campaign began."""
    seat = table.nora.seat
    seat.campaign.month = 298 * 12 + month
    seat.campaign.save()
    ledger = HouseLedger.in_play(house, seat)
    ledger.shift(moves)
    return ledger.record(HouseChanged(), "Something befalls.", note=note)


def charted(person, house):
    chart = person.get("house", house).context["chart"]
    return chart and {each.name: list(each.scores) for each in chart.traces}


@pytest.fixture
def hidden_house(table):
    house = with_history(table.nora, name="House Veil", is_hidden="true")
    table.nora.does("founding-roll", house, question="event-1.1 event-1.2 event-1.3")
    return house


def test_nothing_of_a_hidden_house_reaches_a_player(table, hidden_house):
    def check():
        pages = [table.ada.reads(name) for name in ("campaign", "requests", "log")]
        pages.append(table.ada.reads("character-builder", table.blank(), "house"))
        assert "Veil" not in "".join(pages)
        assert table.ada.get("house", hidden_house).status_code == 404
        assert table.ada.get("house-builder", hidden_house, "realm").status_code == 404
        assert table.ada.post("founding-choose", hidden_house, law=9).status_code == 404

    check()
    approve(table, hidden_house, by=table.nora)
    check()
    assert table.ada.get("request", hidden_house.requests.get()).status_code == 404
    assert table.blank().house is None
    assert "is hidden" in table.nora.is_refused("draft-house", table.blank(), house=hidden_house.pk)
    assert "House Veil" in table.nora.reads("campaign")


def test_only_the_narrator_founds_in_secret(table):
    assert table.ada.post("house-begin", name="House Sly", is_hidden="true").status_code == 403


def test_a_revealed_house_keeps_its_secret_past(table, hidden_house):
    approve(table, hidden_house, by=table.nora)
    befalls(table, hidden_house, note="They poisoned the well.", law=-3)
    table.nora.does("cast-visibility", hidden_house, visibility="open")
    page = table.ada.reads("house", hidden_house)
    assert "House Veil is revealed" in page
    assert "poisoned" not in page
    assert charted(table.ada, hidden_house) is None
    assert charted(table.nora, hidden_house)["Law"] == [20, 17]


def test_a_house_named_on_a_sheet_cannot_be_hidden(table):
    house = table.house
    table.blank()
    assert "must stay Open" in table.nora.is_refused("house-hidden", house, on="true")


def test_the_narrator_renames_a_house_and_stops_its_turns(table):
    house, name = table.house, {"field": "name", "seen": text_version("House Test")}
    assert "required" in table.nora.is_refused("house-text", house, text=" ", **name)
    table.nora.does("house-text", house, text="House Reed", **name)
    table.nora.does("house-active", house, on="false")
    house.refresh_from_db()
    assert (house.name, house.is_active) == ("House Reed", False)


def test_arms_are_tried_before_they_are_borne_and_then_mark_the_log(table):
    house = table.house
    assert "Per pale azure and gules" in table.nora.reads("house-details", house, **ARMS)
    assert "No coat of arms yet" in table.ada.reads("house", house)
    unseen = ARMS | {"tincture": "gules"}
    assert "different colour" in table.nora.is_refused("house-arms", house, **unseen)
    table.nora.does("house-arms", house, **ARMS)
    assert 'class="charge or"' in table.ada.get("log").content.decode()


def test_every_division_and_charge_has_a_drawing_of_its_own():
    designs = [Arms(each) for each in DIVISIONS] + [Arms(charge=each) for each in CHARGES]
    assert len({shield(each) for each in designs}) == len(designs)


def test_the_chart_follows_the_months_and_leaves_out_what_was_undone(table):
    house = table.house
    befalls(table, house, 0, law=2)
    befalls(table, house, 1, law=-5, wealth=1)
    undo_action(befalls(table, house, 2, law=9), by=table.nora.seat)
    chart = charted(table.ada, house)
    assert (chart["Law"], chart["Wealth"]) == ([25, 27, 22, 22], [25, 25, 26, 26])


def test_a_quiet_stretch_is_charted_month_by_month_and_its_building_is_not_told(table):
    house = with_old_tom(table)
    stored(house, "hall", months=90)
    quietly(table, 2, gains="law")
    assert charted(table.ada, house)["Law"] == [25, 26, 27, 27]

    def told():
        return [each["event"].text for each in table.ada.get("house", house).context["dated"]]

    assert told()[:-1] == ["House Test plays 2 skipped months: +1 instead of rolling ×2."]
    undo(table)
    assert told() == ["House Test enters play."]


def test_a_new_name_and_motto_can_be_undone(table):
    house, name, edits = table.house, table.house.name, []
    for field, old in (("name", name), ("motto", "")):
        table.nora.does("house-text", house, field=field, text="Ash", seen=text_version(old))
        edits.append(table.last_event)
    undo_action(edits[0], also=[each.action for each in edits], by=table.nora.seat)
    house.refresh_from_db()
    assert (house.name, house.motto) == (name, "")


def test_a_shortfall_and_a_project_show_on_the_page(table):
    house = table.house
    built = {"invested": {"defense": 20}, "months": 90, "months_done": 9}
    stored(house, "hall", **built)
    assert "20 invested, 10 available" in table.ada.reads("house", house)
    befalls(table, house, defense=-14)
    page = table.ada.reads("house", house)
    assert "Defense is 16, but 20 points are invested." in page
    assert "9 of 90 months" in page


def test_the_chronicle_is_paged_and_asks_no_more_as_it_grows(table):
    def queries():
        return table.ada.queries("house", house)

    house = table.house
    befalls(table, house, note="The first frost.", law=1)
    stored(house, "plains", invested={"lands": 1})
    queries()
    few = queries()
    for month in range(20):
        befalls(table, house, month, law=1)
        stored(house, "plains", invested={"lands": 1})
    assert queries() == few
    assert "first frost" not in "".join(
        each["event"].note for each in table.ada.get("house", house).context["dated"]
    )
    assert table.ada.get("house", house, page=2).context["dated"][-2]["event"].note
