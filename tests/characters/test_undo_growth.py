"""Undoing growth, with whatever the rules make depend on it. The knight has 4 Destiny."""

import pytest
from django.db import IntegrityError, transaction
from django.db.models import ProtectedError

from characters.models import BoughtOff, Goal
from characters.services.growth import cohorts
from tests.characters.growth_helpers import ask, buy_off, grant, held, knight, points, row, take
from tests.characters.in_play_helpers import improved, now
from tests.characters.undo_helpers import every_row, undo


def buy(table, character, written, price=30):
    table.ada.does("growth-rank", character, set=written, price=price)
    return table.last_event


def taking(character, name):
    return character.events.get(text=f"{character} takes {name}.", undone_by=None)


def test_a_rank_that_a_benefit_needs_offers_that_benefit_and_nothing_else(table):
    aldo = knight(table, xp=100)
    aldo.set_rank("endurance.resilience", 0)
    bought = buy(table, aldo, "endurance.resilience=1", 10)
    take(table, aldo, "tough", "lucky")  # Tough needs Resilience 1B.
    buy(table, aldo, "cunning=3")
    refusal = table.nora.is_refused("undo-event", bought, reason="A slip")
    assert "Later actions depend on that" in refusal
    went = undo(table, bought)
    assert "Ser Aldo takes Tough." in went
    assert not [text for text in went if "Lucky" in text or "Cunning" in text]
    assert (held(aldo), aldo.rank("endurance.resilience"), now(aldo).xp) == (
        ["flaw", "lucky"],
        0,
        70,
    )


def test_a_benefit_that_another_needs_offers_the_other(table):
    aldo = improved(knight(table), ranks={"fighting": 5, "fighting.axes": 3})
    take(table, aldo, "axe-fighter-i", "axe-fighter-ii")
    assert "Ser Aldo takes Axe Fighter II." in undo(table, taking(aldo, "Axe Fighter I"))
    assert (held(aldo), points(aldo)) == (["flaw"], (2, 2))


def test_an_undone_grant_is_back_on_the_desk_with_its_point_reserved(table):
    aldo = knight(table)
    table.ada.does("character-goal", aldo, set="heir=true")
    asked = ask(table.ada, aldo, "heir")
    before = every_row()
    grant(table, asked)
    assert (points(aldo), aldo.pinned) == ((3, 0), [])
    assert undo(table, taking(aldo, "Heir")) == []
    assert (every_row(), points(aldo), aldo.pinned) == (before, (3, 1), ["heir"])
    assert "New benefit for Ser Aldo: Heir" in table.nora.reads("requests")
    grant(table, asked)
    assert (held(aldo), points(aldo)) == (["flaw", "heir"], (3, 0))


def test_pinning_a_goal_again_holds_up_no_undo(table):
    aldo = knight(table)
    table.ada.does("character-goal", aldo, set="talented=true")
    take(table, aldo, "talented=will")
    taken = table.last_event
    table.ada.does("character-goal", aldo, set="talented=true")
    assert undo(table, taken) == []
    assert aldo.pinned == ["talented"]


def test_a_drawback_is_undone_with_the_request_to_buy_it_off(table):
    aldo = knight(table)
    table.nora.does("narrator-impose", aldo, quality="debt")
    imposed = table.last_event
    table.ada.does("growth-buy-off", aldo, row=row(aldo, "debt"))
    assert undo(table, imposed) == ["Asked the Narrator: Remove a drawback from Ser Aldo: Debt"]
    assert (points(aldo), aldo.requests.filter(answer="waiting").count()) == ((4, 0), 0)


def test_giving_up_a_cohort_releases_them_and_undoing_it_binds_them_again(table):
    aldo = improved(knight(table), "cohort", ranks={"status": 5})
    pate = improved(table.character(player=table.ben), ranks={"status": 2})
    cohorts.link(aldo, row(aldo, "cohort"), pate, by=table.nora.seat)
    before = every_row()
    table.ada.does("growth-give-up", aldo, row=row(aldo, "cohort"))
    assert now(pate).serves is None
    undo(table, table.last_event)
    assert every_row() == before


def test_all_growth_undone_in_reverse_leaves_every_row_as_it_began(table):
    assert table.house
    aldo = knight(table, "lucky", "fast", "debt", xp=200)
    before, first = every_row(), table.last_event.number
    buy(table, aldo, "cunning=3")
    table.ada.does("growth-tongue", aldo, set="Braavosi=1", price=30)
    table.ada.does("growth-destiny", aldo, price=50)
    buy_off(table, aldo, "debt")
    table.ada.does("growth-give-up", aldo, row=row(aldo, "lucky"))
    take(table, aldo, "head-of-house", "heirloom=longsword")
    assert (now(aldo).is_head, BoughtOff.objects.count()) == (True, 1)
    log = table.campaign.events.in_force().filter(number__gt=first, undoes=None)
    while latest := log.first():
        assert undo(table, latest) == []
    assert every_row() == before


@pytest.mark.parametrize(
    ("key", "value"), [("will", 0), ("will", 11), ("fighting.axes", 11), ("language:Asshai", 11)]
)
def test_the_database_refuses_a_rank_out_of_range(table, key, value):
    draft = table.draft()
    with pytest.raises(IntegrityError), transaction.atomic():
        draft.set_rank(key, value)


def test_a_catalog_row_stays_while_a_sheet_points_at_it(table):
    table.draft().set_goal_place("lucky", 1)
    with pytest.raises(ProtectedError):
        Goal.objects.get().entry.delete()
