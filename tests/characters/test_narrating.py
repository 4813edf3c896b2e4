"""The Narrator's page of a character."""

import pytest

from rules.sifrp.character.derived import Derived
from tests.characters.growth_helpers import (
    adjust,
    ask,
    by,
    held,
    knight,
    now,
    picking,
    points,
    row,
    take,
)
from tests.table import broken, validation


def test_an_imposed_drawback_gives_no_destiny_and_never_counts(table):
    aldo = knight(table, "lucky", "fast")
    table.nora.does("narrator-impose", aldo, **picking("maimed=Leg"))
    table.nora.does("narrator-impose", aldo, quality="marked")
    assert (points(aldo), broken(aldo)) == ((2, 0), set())
    take(table, aldo, "debt")
    table.nora.does("narrator-lift", aldo, row=row(aldo, "maimed"))
    assert "did not give" in table.nora.is_refused("narrator-lift", aldo, row=row(aldo, "debt"))
    assert "not a drawback" in table.nora.is_refused("narrator-impose", aldo, quality="tough")
    assert (points(aldo), held(aldo)) == ((3, 0), ["debt", "fast", "flaw", "lucky", "marked"])


def test_lifting_a_drawback_frees_the_point_reserved_to_buy_it_off(table):
    aldo = knight(table)
    table.nora.does("narrator-impose", aldo, quality="marked")
    table.ada.does("growth-buy-off", aldo, row=row(aldo, "marked"))
    assert points(aldo) == (3, 1)
    table.nora.does("narrator-lift", aldo, row=row(aldo, "marked"))
    assert (points(aldo), aldo.requests.last().answer) == ((4, 0), "withdrawn")


def test_a_benefit_taken_away_takes_its_point_and_what_leaned_on_it_is_flagged(table):
    aldo = knight(table, "sponsor", "landed", "haughty")
    table.nora.does("narrator-take-away", aldo, row=row(aldo, "sponsor"), reason="Beheaded")
    assert (points(aldo), now(aldo).destiny_burned) == ((3, 0), 1)
    assert held(aldo) == ["flaw", "haughty", "landed"]
    assert broken(aldo) == {"requirement:landed", "drawback-limit"}
    assert "Landed: Needs Sponsor" in table.nora.reads("character-narrator", aldo)


def test_added_health_stays_with_its_reason_when_endurance_rises(table):
    aldo = knight(table, xp=30, health=2)
    table.ada.does("growth-rank", aldo, set="endurance=4", price=30)
    health = Derived(validation(aldo).sheet).health
    assert (health.value, health.lines[-1].source) == (14, "Fate")
    table.nora.does("narrator-remove-adjustment", aldo, row=aldo.adjustments.get().pk)
    assert Derived(validation(aldo).sheet).health.value == 12


def test_coin_is_adjusted_in_the_coin_named(table):
    aldo = knight(table)
    adjust(table, aldo, "gd", 1)
    adjust(table, aldo, "ss", -10)
    assert now(aldo).coin - aldo.coin == 200 * 56
    assert table.last_event.note == "Fate"


@pytest.mark.parametrize(
    ("number", "amount", "why"),
    [
        ("xp", -1, "has 0"),
        ("cunning", -2, "from 1 to 10"),
        ("fighting", 6, "from 1 to 10"),
        ("fighting.axes", -3, "from 0 to 10"),
        ("wounds", 4, "the limit is 3"),
        ("health", 101, "at most 100"),
        ("destiny_reserved", 1, "Choose what to change from the list"),
    ],
)
def test_an_adjustment_keeps_a_number_possible(table, number, amount, why):
    aldo = knight(table)
    assert why in table.nora.is_refused("narrator-adjust", aldo, number=number, **by(amount))


@pytest.mark.parametrize("state", ["dead", "retired"])
def test_leaving_play_withdraws_requests_and_vacates_posts(table, state):
    house = table.house
    aldo = knight(table, "head-of-house")
    table.nora.does("house-steward", house, character=aldo.pk)
    request = ask(table.ada, aldo, "lucky")
    table.nora.does("narrator-leave", aldo, state=state)
    request.refresh_from_db()
    gone = now(aldo)
    assert (gone.state, gone.is_head, gone.is_steward) == (state, False, False)
    assert (request.answer, points(aldo)) == ("withdrawn", (3, 0))
    assert "not in play" in table.ada.is_refused("growth-take", aldo, quality="lucky")
    assert f"Ser Aldo is {state}" in table.nora.reads("character-narrator", aldo)
    table.nora.does("narrator-bring-back", aldo)
    assert (now(aldo).in_play, now(aldo).is_head, now(aldo).is_steward) == (True, True, False)


def test_a_head_who_returns_to_a_successor_is_flagged_until_the_seat_is_free(table):
    house = table.house
    aldo = knight(table, "head-of-house")
    table.nora.does("narrator-leave", aldo, state="dead")
    heir = knight(table, "head-of-house", player=table.ben)
    table.nora.does("narrator-bring-back", aldo)
    assert (house.members.get(is_head=True), broken(aldo)) == (heir, {"head-of-house"})
    table.nora.does("narrator-take-away", heir, row=row(heir, "head-of-house"), reason="Deposed")
    assert (house.members.get(is_head=True), broken(aldo)) == (aldo, set())


def test_a_draft_can_be_handed_over_but_not_brought_into_play(table):
    draft = table.draft()
    assert "Hand over" in table.nora.reads("character-narrator", draft)
    assert "neither dead nor retired" in table.nora.is_refused("narrator-bring-back", draft)
