"""An entry stays while anyone has it, or could get it back by an undo."""

import pytest

from campaigns.models import Campaign
from rules import store
from tests.characters.growth_helpers import ask, held, knight, row
from tests.houses.holding_helpers import stored
from tests.rules.test_house_rules import add, book_of

pytestmark = pytest.mark.usefixtures("forget_releases")


def why_it_stays(table, kind, entry):
    return table.nora.is_refused("house-rule-delete", kind, entry.slug)


def test_a_drawback_stays_until_no_undo_could_bring_it_back(table):
    hexed, aldo = add(table, "qualities", "Hexed", group="drawback"), table.character()
    table.nora.does("narrator-impose", aldo, quality=hexed.slug)
    imposed = table.last_event
    table.nora.does("narrator-lift", aldo, row=row(aldo, hexed.slug))
    assert "could bring it back" in why_it_stays(table, "qualities", hexed)
    table.nora.does("undo-event", table.last_event, reason="Slip")
    assert f"in use by {aldo}" in why_it_stays(table, "qualities", hexed)
    table.nora.does("undo-event", imposed, reason="Slip")
    table.nora.does("house-rule-delete", "qualities", hexed.slug)
    assert not table.campaign.house_rules.exists()


def test_a_benefit_stays_while_a_request_for_it_waits_or_could_wait_again(table):
    skater, aldo = add(table, "qualities", "Skater"), knight(table)
    asked = ask(table.ada, aldo, skater.slug)
    assert asked.title in why_it_stays(table, "qualities", skater)
    table.nora.does("answer", asked, answer="refuse", reply="No ice.", version=0)
    assert "could bring it back" in why_it_stays(table, "qualities", skater)


def test_a_benefit_stays_while_it_is_a_goal(table):
    skater, aldo = add(table, "qualities", "Skater"), table.character()
    table.ada.does("character-goal", aldo, set=f"{skater.slug}=true")
    assert aldo.name in why_it_stays(table, "qualities", skater)


def test_a_weapon_stays_while_a_benefit_names_it(table):
    attack = {"specialty": "fighting.spears", "damage": "athletics"}
    gaff, draft = add(table, "weapons", "Gaff", attacks=[attack]), table.draft()
    choice = {"choice-weapon-mastery": gaff.slug}
    table.ada.does("draft-take", draft, quality="weapon-mastery", **choice)
    assert draft.name in why_it_stays(table, "weapons", gaff)


def test_a_change_affects_only_this_campaigns_holders(table):
    aldo, table.otto.campaign = table.character(), table.otto.seat.campaign
    assert f"affects {aldo}" in table.nora.reads("house-rule", "weapons", "longsword")
    assert "No character or house has this entry" in table.otto.reads(
        "house-rule", "weapons", "longsword"
    )


def test_an_upgrade_keeps_a_dropped_entry_for_those_who_have_it(table, release):
    aldo, house = knight(table, "lucky"), table.house
    stored(house, "godswood")
    dropped = [("weapons", "longsword"), ("qualities", "lucky"), ("holdings", "godswood")]
    release(dict.fromkeys(dropped))
    assert "lucky" in held(aldo)
    sheet = table.ada.reads("character", aldo)
    assert "Longsword" in sheet
    assert "Lucky" in sheet
    assert "Godswood" in table.ada.reads("house", house)
    others = store.rulebook(Campaign.objects.get(pk=table.otto.seat.campaign_id))
    for kind, slug in dropped:
        assert getattr(book_of(table), kind)[slug].is_hidden
        assert slug not in getattr(others, kind)


def test_an_upgrade_keeps_a_dropped_entry_that_an_undo_could_bring_back(table, release):
    aldo = knight(table, "lucky")
    table.nora.does("narrator-take-away", aldo, row=row(aldo, "lucky"), reason="Ill omens")
    taken = table.last_event
    release({("qualities", "lucky"): None})
    table.nora.does("undo-event", taken, reason="Slip")
    assert "Lucky" in table.ada.reads("character", aldo)
