"""An NPC or a rival house in one form, and an NPC's ranks edited in place."""

import pytest

from campaigns.models import Event, Request
from characters.models import Character
from characters.services.narrator import cast
from houses.models import House
from houses.validation import problems
from tests.characters.undo_helpers import undo
from tests.table import validation


def npc(table, source="archetype:sworn-sword", name="Whisper", **more):
    table.nora.does("npc-create", source=source, name=name, **more)
    return Character.objects.filter(campaign=table.campaign).last()


def rival(table, name="Farrow", **more):
    table.nora.does("rival-house-create", name=name, **more)
    return House.objects.filter(campaign=table.campaign).last()


def guard(table):
    return cast.create_from_template("guard", "Whisper", 1, by=table.nora.seat)[0]


def test_an_npc_is_in_play_hidden_legal_and_equipped(table):
    made = npc(table, age="old", sex="female", house=table.house.pk)
    now = validation(made)
    assert (made.state, made.visibility, made.player) == ("approved", "hidden", None)
    assert (made.name, made.age, made.sex, made.house) == ("Whisper", "old", "female", table.house)
    assert not now.problems
    assert now.sheet.in_hand
    assert now.sheet.benefits
    assert not Request.objects.exists()
    for page in (("campaign",), ("log",), ("house", table.house), ("house-household", table.house)):
        assert "Whisper" not in table.ada.reads(*page)


def test_several_are_numbered_or_each_get_a_name(table):
    npc(table, "template:guard", "Gate guard", count=2, sex="female")
    npc(table, "archetype:outlaw", "", count=2)
    made = [each.name for each in Character.objects.all()]
    assert made[:2] == ["Gate guard 1", "Gate guard 2"]
    assert len(set(made)) == 4
    assert "Based on: Fill this in" in table.nora.is_refused("npc-create", name="Whisper")


def test_one_undo_takes_back_the_npc_with_all_that_was_done_to_it(table):
    made = npc(table)
    creation = table.last_event
    table.nora.does("npc-rank", made, set="will=7")
    assert undo(table, creation) == ["Whisper now has Will 7."]
    made.refresh_from_db()
    assert made.state == "abandoned"
    assert str(made.pk) not in table.nora.get("cast").content.decode().partition('id="log')[0]
    assert npc(table).name == "Whisper"


def test_a_house_gets_no_second_head_but_its_named_head_gets_a_sheet(table):
    table.nora.does("household-write", table.house, name="Lord Aldous", post="lord")
    wanted = {"source": "archetype:lord", "house": table.house.pk}
    assert "Head" in table.nora.is_refused("npc-create", name="Whisper", **wanted)
    lord = npc(table, name="Lord Aldous", **wanted)
    assert lord.is_head
    assert table.house.positions.get().character_id == lord.pk
    twin = {"source": lord.pk, "house": table.house.pk}
    assert "already has a Head of House" in table.nora.is_refused("npc-create", **twin)


def test_ranks_are_set_in_secret_without_xp_and_undone(table):
    made = guard(table)
    before = made.rank("will")
    table.nora.does("npc-rank", made, set="will=5")
    raised = table.last_event
    assert (made.rank("will"), validation(made).problems) == (5, [])
    assert (Character.objects.get().xp, raised.audience) == (0, "secret")
    assert "Lower Will" in table.nora.get("character", made, edit="ranks").content.decode()
    undo(table, raised)
    assert made.rank("will") == before


def test_a_specialty_stays_within_its_ability(table):
    made = guard(table)
    table.nora.does("npc-rank", made, set="healing=3")
    table.nora.does("npc-rank", made, test="healing.diagnose", rank=3)
    assert "higher than Healing 3" in table.nora.is_refused(
        "npc-rank", made, set="healing.diagnose=4"
    )
    table.nora.does("npc-rank", made, set="healing=2")
    assert made.rank("healing.diagnose") == 2
    assert "from 1 to 10" in table.nora.is_refused("npc-rank", made, set="healing=0")


def test_a_players_character_is_not_edited_so(table):
    aldo = table.character()
    assert "played by Ada" in table.nora.is_refused("npc-rank", aldo, set="will=5")
    assert "Edit ranks" not in table.nora.reads("character", aldo)


def test_a_rival_house_is_whole_hidden_takes_no_turns_and_is_one_undo(table, book):
    before = table.last_event.number
    house = rival(table, realm="dorne", era="ancient")
    events = Event.objects.filter(campaign=table.campaign, number__gt=before)
    assert (house.name, house.realm, house.liege) == ("House Farrow", "dorne", "Doran Martell")
    assert (house.state, house.visibility, house.is_active) == ("approved", "hidden", False)
    assert len(house.origins(book).history) >= 4  # An ancient house has 1d6+3 events.
    assert house.estate(book).resources == house.origins(book).scores
    assert not problems(house, book)
    family = list(house.members.all())
    assert [each.is_head for each in family] == [True, False, False]
    assert all(not each.is_open and not validation(each).problems for each in family)
    assert family[2].rank("status") == family[0].rank("status") - 1
    assert house.positions.get(post="lord").character_id == family[0].pk
    assert {(each.action, each.audience) for each in events} == {(events[0].action, "secret")}
    assert "Farrow" not in table.ada.reads("campaign") + table.ada.reads("log")

    undo(table, events.last())
    assert {each.state for each in [*house.members.all(), House.objects.get()]} == {"abandoned"}
    assert not house.holdings.exists()


@pytest.mark.parametrize(("sheets", "count"), [("lord", 1), ("none", 0)])
def test_a_rival_house_holds_up_the_month_only_once_it_rolls(table, sheets, count):
    house, month = rival(table, sheets=sheets), table.campaign.month
    assert house.members.count() == count
    table.nora.does("end-month", month=month)
    table.nora.does("house-active", house, on="true")
    assert "House Farrow must first roll" in table.nora.is_refused("end-month", month=month + 1)
    table.nora.does("month-roll", house, month=month + 1, bought=0)
    assert house.turns.get().roll


def test_the_house_page_lists_the_head_first_and_gives_everyone_a_role(table):
    shown = table.nora.get("house", rival(table)).context["household"]
    roles = [each.roles[0] for each in shown]
    assert roles[0] == "Head of House"
    assert set(roles[1:-1]) <= {"Heir"}
    assert roles[-1] in ("Wife", "Husband")
