"""A person's page is given an NPC's sheet, and nobody reads more or less than before."""

import pytest

from campaigns.models import Subject
from campaigns.services import cast
from journal.models import Map, Page, Pin
from journal.pages import revealing, statistics
from tests.journal.page_helpers import EVERYONE, page_of, secret, text_of, undo_all_of, write
from tests.journal.test_revealing import npc_of
from tests.pictures import upload

WORDS = ("He grinds corn.", "He is a spy.", "He limps.", "She sells eels.", "She can read.")


def miller(table, to=EVERYONE):
    page = write(table, "The Miller", WORDS[0], kind="person", to=to)
    secret(table, page, WORDS[1], to=[table.ada] if to else ())
    secret(table, page, WORDS[2])
    return page


def known(table):
    """What each player can read, on whichever page."""
    found = {}
    for person in (table.ada, table.ben):
        pages = Page.objects.seen_by(person.seat)
        text = " ".join(person.reads("journal-page", each) for each in pages)
        found[person.seat.name] = {each for each in WORDS if each in text}
    return found


@pytest.mark.parametrize("kind", ["archetype", "template"])
@pytest.mark.parametrize("game", ["table", "round_table"])
def test_a_new_npc_keeps_the_page_and_undoing_the_npc_leaves_it(request, game, kind):
    table = request.getfixturevalue(game)
    npc_of(table, "The Miller")  # A namesake must not give the page a number.
    page, text = miller(table), "Ask [[The Miller]]."
    road = write(table, "The Road", text, to=EVERYONE)
    table.nora.does("journal-upload-picture", page, file=upload())
    before, count = known(table), Page.objects.seen_by(table.nora.seat).count()
    source = next(each for each in statistics.sources(table.nora.seat) if each.startswith(kind))

    table.nora.does("journal-statistics", page, source=source)

    page.refresh_from_db()
    npc = page.subject
    assert (npc.name, npc.visibility, npc.portrait_id) == ("The Miller", "known", page.picture_id)
    assert Page.objects.seen_by(table.nora.seat).count() == count
    assert known(table) == before
    assert "Character sheet" not in table.ada.reads("journal-page", page)
    assert page.get_absolute_url() in table.ada.get("journal-page", road).text

    secret(table, page, "Written since.")
    undo_all_of(table, npc.events.get(kind="npc-created"))

    page.refresh_from_db()
    assert page.subject is None
    assert known(table) == before
    assert "Written since." in table.nora.reads("journal-page", page)
    assert table.ada.get("picture", page.picture_id, "large").status_code == 200
    assert Page.objects.seen_by(table.nora.seat).count() == count


def test_a_page_known_to_one_player_gives_a_hidden_npc(table):
    page = miller(table, to=[table.ada])
    before = known(table)
    table.nora.does("journal-statistics", page, source="template:guard")
    assert Subject.objects.get(page=page).visibility == "hidden"
    assert known(table) == before


def test_a_hidden_npc_takes_the_known_name_and_its_text_becomes_a_secret(table):
    page, npc = miller(table), npc_of(table)
    old = page_of(npc, WORDS[3], table.nora)
    secret(table, old, WORDS[4])
    before = known(table)

    table.nora.does("journal-statistics", page, source=npc.pk)

    assert known(table) == before
    assert "Mad Meg" not in table.ada.reads("journal") + table.ada.reads("journal-page", page)
    assert all(each in table.nora.reads("journal-page", page) for each in WORDS)
    assert table.nora.get("journal-page", old).url == page.get_absolute_url()
    assert "Mad Meg" not in table.nora.reads("journal-deleted").split("The log")[0]

    undo_all_of(table, table.last_event)
    assert page_of(npc) == old
    assert text_of(old).text == WORDS[3]
    assert Page.objects.get(pk=old.pk).name == "Mad Meg"
    assert known(table) == before


def test_a_known_npc_shows_a_page_only_to_those_who_read_it(table):
    page, npc = write(table, "The Miller", WORDS[0], kind="person", to=[table.ada]), npc_of(table)
    revealing.reveal_secret(secret(table, page, WORDS[1]), [table.ada.seat], by=table.nora.seat)
    page_of(npc, WORDS[3], table.nora)
    cast.reveal(npc, by=table.nora.seat)
    before = known(table)

    table.nora.does("journal-statistics", page, source=npc.pk)

    assert known(table) == before == {"Ada": {*WORDS[:2], WORDS[3]}, "Ben": {WORDS[3]}}
    assert "Miller" not in table.ben.reads("journal-page", page)
    undo_all_of(table, table.last_event)
    assert known(table) == before
    assert text_of(page).text == WORDS[0]


def test_a_description_that_the_readers_do_not_know_is_refused(table):
    page, npc = miller(table), npc_of(table)
    type(npc).objects.filter(pk=npc.pk).update(description="The queen's agent.")
    said = table.nora.is_refused("journal-statistics", page, source=npc.pk)
    assert "would see the description of Mad Meg" in said


def test_a_link_that_would_unmask_someone_is_refused(table):
    page, npc = miller(table, to=()), npc_of(table)
    cast.reveal(npc, by=table.nora.seat)
    write(table, "The Road", "Ask [[The Miller]].", to=EVERYONE)
    said = table.nora.is_refused("journal-statistics", page, source=npc.pk)
    assert "links from other pages" in said


def test_the_pins_of_both_pages_stay_on_the_map(table):
    page, npc = miller(table, to=()), npc_of(table)
    drawn = Map.objects.create(page=write(table, "The Vale", kind="map"), width=9, height=9)
    for each in (page, old := page_of(npc)):
        Pin.objects.create(map=drawn, page=each, x=1, y=1)

    table.nora.does("journal-statistics", page, source=npc.pk)
    assert page.pins.count() == 2
    undo_all_of(table, table.last_event)
    assert page.pins.count() == old.pins.count() == 1
