"""Spending XP in play: 10 a specialty rank, 30 any other rank, 50 a Destiny Point."""

import pytest

from tests.characters.growth_helpers import adjust, changes, knight, now, take
from tests.table import broken, hidden


def waive(table, character, refusal):
    assert refusal.status_code == 422
    table.nora.does("waive", character, rule=hidden(refusal, "rule"), reason="Earned")


@pytest.mark.parametrize(
    ("part", "action", "button", "name", "before", "price"),
    [
        ("abilities", "growth-rank", "cunning=3", "Cunning", 2, 30),
        ("abilities", "growth-rank", "fighting=6", "Fighting", 5, 30),
        ("specialties", "growth-rank", "fighting.axes=3", "Fighting (Axes)", 2, 10),
        ("specialties", "growth-rank", "will.courage=1", "Will (Courage)", 0, 10),
    ],
)
def test_the_price_shown_is_the_price_logged(table, part, action, button, name, before, price):
    aldo = knight(table, xp=100)
    page = table.ada.get("character-growth", aldo, part=part)
    offered = page.content.decode().partition(f'value="{button}"')[2].partition("</button>")[0]
    assert f">{price} XP<" in offered
    assert f'type="hidden" name="price" value="{price}"' in page.content.decode()
    table.ada.does(action, aldo, set=button, price=price)
    assert changes(table.last_event) == [("XP", 100, 100 - price), (name, before, before + 1)]
    assert ("1 week with a teacher" in table.last_event.note) == (part == "abilities")


def test_a_stale_page_buys_neither_another_rank_nor_at_another_price(table):
    aldo = knight(table, xp=100)
    table.ada.does("growth-rank", aldo, set="cunning=3", price=30)
    assert "is now 3" in table.ada.is_refused("growth-rank", aldo, set="cunning=3", price=30)
    assert "is now 3" in table.ada.is_refused("growth-rank", aldo, set="cunning=5", price=30)
    assert "now 30 XP" in table.ada.is_refused("growth-rank", aldo, set="cunning=4", price=10)
    assert (now(aldo).xp, aldo.rank("cunning")) == (70, 3)


def test_a_destiny_point_costs_50_xp_and_nothing_is_had_on_credit(table):
    aldo = knight(table, xp=79)
    table.ada.does("growth-destiny", aldo, price=50)
    assert "needs 50 XP" in table.ada.is_refused("growth-destiny", aldo, price=50)
    assert "needs 30 XP" in table.ada.is_refused("growth-rank", aldo, set="will=4", price=30)
    assert (now(aldo).xp, now(aldo).destiny) == (29, 5)


def test_a_tongue_costs_30_a_rank_however_it_is_spelt(table):
    aldo = knight(table, xp=90)
    table.ada.does("growth-tongue", aldo, name="St. Baelor's Cant", rank=1, price=30)
    table.ada.does("growth-tongue", aldo, set="st baelors cant=2", price=30)
    refusal = table.ada.is_refused("growth-tongue", aldo, name="Common", rank=1, price=30)
    assert "the ability Language" in refusal
    assert now(aldo).xp == 30
    assert list(aldo.languages.values_list("name", "value")) == [("St. Baelor's Cant", 2)]


def test_a_specialty_stops_at_its_ability_unless_the_narrator_waives_it(table):
    aldo = knight(table, xp=20)
    table.ada.does("growth-rank", aldo, set="endurance.resilience=3", price=10)
    said = "Resilience cannot be 4B, because Endurance is only 3."
    assert said in table.ada.reads("character-growth", aldo, part="specialties")
    waive(table, aldo, table.ada.post("growth-rank", aldo, set="endurance.resilience=4", price=10))
    assert now(aldo).xp == 10
    table.ada.does("growth-rank", aldo, set="endurance.resilience=4", price=10)


def test_only_the_ability_chosen_for_blood_of_heroes_passes_7_and_none_passes_10(table):
    aldo = knight(table, "blood-of-heroes=fighting", xp=300, fighting=2, athletics=3)
    refusal = table.ada.is_refused("growth-rank", aldo, set="athletics=8", price=30)
    assert "Blood of Heroes" in refusal
    for rank in (8, 9, 10):
        table.ada.does("growth-rank", aldo, set=f"fighting={rank}", price=30)
    assert "above 10" in table.ada.is_refused("growth-rank", aldo, set="fighting=11", price=30)


def test_without_landed_each_rank_of_status_needs_the_narrators_approval(table):
    aldo = knight(table, xp=60)
    waive(table, aldo, table.ada.post("growth-rank", aldo, set="status=5", price=30))
    table.ada.does("growth-rank", aldo, set="status=5", price=30)
    assert "needs the benefit Landed" in table.ada.is_refused(
        "growth-rank", aldo, set="status=6", price=30
    )


def test_landed_buys_status_up_to_what_the_house_allows(table):
    assert table.house.estate  # Influence 45 allows Status 5.
    aldo = knight(table, xp=60)
    take(table, aldo, "sponsor", "landed")
    table.ada.does("growth-rank", aldo, set="status=5", price=30)
    assert "limits Status to 5" in table.ada.is_refused(
        "growth-rank", aldo, set="status=6", price=30
    )
    adjust(table, aldo, "status", 1)
    assert broken(aldo) == {"status-cap"}


def test_a_pinned_goal_counts_down_the_xp_still_to_earn(table):
    # Axe Fighter III: Fighting 6, Axes 4B and three benefits. One point must be bought.
    aldo = knight(table, xp=40, destiny=-2)
    table.ada.does("character-goal", aldo, set="axe-fighter-iii=true")
    page = table.ada.reads("character-growth", aldo)
    assert "Total cost: 50 XP and 3 Destiny Points." in page
    assert "60 XP still to earn, including 1 Destiny Point" in page
    table.ada.does("growth-rank", aldo, set="fighting=6", price=30)
    page = table.ada.reads("character-growth", aldo)
    assert "Total cost: 20 XP and 3 Destiny Points." in page
    assert "60 XP still to earn, including 1 Destiny Point" in page


def test_a_draft_cannot_grow(table):
    draft = table.draft()
    assert table.ada.get("character-growth", draft).status_code == 302
    assert "not in play" in table.ada.is_refused("growth-destiny", draft, price=50)


@pytest.mark.parametrize("part", ["abilities", "specialties", "benefits", "drawbacks"])
def test_more_qualities_cost_the_page_no_more_queries(table, part):
    assert table.house
    counts = []
    for aldo in (knight(table, "lucky"), knight(table, "lucky", "fast", "heir", "debt")):
        counts.append(table.ada.queries("character-growth", aldo, part=part))
    assert counts[0] == counts[1]
