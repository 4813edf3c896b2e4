"""A person's page is given an NPC's sheet, and nobody reads more or less than before."""

import pytest
from django.db.models import Q

from campaigns import kinds
from campaigns.models import Subject
from journal.models import Page
from journal.pages.people import statistics
from tests.journal.page_helpers import EVERYONE, page_of, secret, text_of, undo_all_of, write
from tests.journal.test_revealing import npc_of
from tests.pictures import give, upload

WORDS = ("He grinds corn.", "He is a spy.", "He limps.")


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
    picture = Page.objects.get(pk=page.pk).picture_id
    before, count = known(table), Page.objects.seen_by(table.nora.seat).count()
    source = next(each for each in statistics.sources(table.nora.seat) if each.startswith(kind))

    table.nora.does("journal-statistics", page, source=source)

    page.refresh_from_db()
    npc = page.subject
    assert (npc.name, npc.visibility, npc.portrait_id) == ("The Miller", "known", picture)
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
    assert page.picture_id == picture
    assert table.ada.get("picture", picture, "large").status_code == 200
    assert Page.objects.seen_by(table.nora.seat).count() == count


def test_a_page_known_to_one_player_gives_a_hidden_npc(table):
    page = miller(table, to=[table.ada])
    before = known(table)
    table.nora.does("journal-statistics", page, source="template:guard")
    assert Subject.objects.get(page=page).visibility == "hidden"
    assert known(table) == before


@pytest.mark.parametrize("game", ["table", "round_table"])
def test_a_copy_has_an_npcs_numbers_and_nothing_that_tells_of_that_npc(request, game):
    table = request.getfixturevalue(game)
    page, meg = miller(table), npc_of(table)
    portrait = give(meg, "portrait", table.nora)
    type(meg).objects.filter(pk=meg.pk).update(description="The queen's agent.")
    megs = page_of(meg, "She sells eels.", table.nora)

    table.nora.does("journal-statistics", page, source=meg.pk)

    npc = Subject.objects.get(page=page).in_full()
    rows = kinds.CASTS[table.campaign.game].summary_rows(
        table.nora.seat, Q(pk__in=[npc.pk, meg.pk])
    )
    assert rows[0].numbers == rows[1].numbers
    seen = " ".join(table.ada.reads(*e) for e in (("journal-page", page), ("cast",), ("log",)))
    assert not any(each in seen for each in ("Meg", "agent", "eels"))
    assert table.ada.get("picture", portrait, "large").status_code == 404
    assert (page_of(meg), text_of(megs).text) == (megs, "She sells eels.")


def test_a_players_shared_page_becomes_the_narrators_until_that_is_undone(table):
    page = write(table, "The Miller", kind="person", by=table.ada)
    assert "shared" in table.nora.is_refused("journal-statistics", page, source="template:guard")
    table.ada.does("journal-readers", page, set="reveal=everyone")

    table.nora.does("journal-statistics", page, source="template:guard")
    given = table.last_event
    for player in (table.ada, table.ben):
        assert player.get("journal-edit", text_of(page)).status_code == 403
    table.nora.does("cast-visibility", Subject.objects.get(page=page), visibility="hidden")
    assert table.ada.get("journal-page", page).status_code == 404

    undo_all_of(table, given)
    assert "Started by Ada" in table.ben.reads("journal-page", page)
    assert table.ben.get("journal-edit", text_of(page)).status_code == 200


def test_undoing_a_restoring_takes_the_statistics_with_it(table):
    page = miller(table)
    for action in ("journal-delete", "journal-restore"):
        table.nora.does(action, page)
    restored = table.last_event
    table.nora.does("journal-statistics", page, source="template:guard")
    undo_all_of(table, restored)
    assert Subject.objects.get(name="The Miller").state == "abandoned"
