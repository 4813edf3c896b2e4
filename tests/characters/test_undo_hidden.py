"""An undo tells the players nothing of what has been hidden since."""

from campaigns.log.facts import facts
from campaigns.services import cast
from campaigns.services.drafts import text_version
from houses.models import House
from houses.services import story
from tests.characters.growth_helpers import now
from tests.characters.households import member
from tests.characters.undo_helpers import undo
from tests.houses.in_play_helpers import enter_house
from tests.table import RESOURCES


def test_nobody_is_moved_back_into_a_house_that_is_hidden_by_now(table):
    aldo, narrator = member(table, "Aldo"), table.nora.seat
    other = enter_house("House Reed", "north", RESOURCES, by=narrator)
    table.nora.does("narrator-move", aldo, house=other.pk)
    moved = table.last_event
    cast.hide(table.house, by=narrator)
    assert "House Test is now hidden" in table.nora.is_refused(
        "undo-event", moved, reason="A mistake"
    )
    assert now(aldo).house == other
    table.nora.does("cast-visibility", table.house, visibility="open")
    undo(table, moved)
    assert now(aldo).house == table.house


def test_an_undo_shows_a_hidden_house_as_the_players_last_knew_it(table):
    house, narrator = table.house, table.nora.seat
    story.write(house, "motto", "We wait", seen=text_version(house.motto), by=narrator)
    written = table.last_event
    cast.hide(house, by=narrator)
    table.nora.does("rename-subject", house, name="House Blackfyre")
    House.objects.filter(pk=house.pk).update(arms={"field": "gules"})
    undo(table, written)
    told = table.last_event
    assert told.is_seen_by(table.ada.seat)
    assert (told.subject_name, told.emblem) == ("House Test", written.emblem)
    assert "Blackfyre" not in " ".join(each.text for each in facts(told))
