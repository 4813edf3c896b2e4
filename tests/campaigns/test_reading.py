"""What is kept to save time never shows the past, nor another seat's view."""

from contextlib import suppress

from django.db import transaction

from campaigns.models import Event
from campaigns.problems import Refusal
from campaigns.reading import fetch, just_read, once, reading_once, refresh, rows_of
from campaigns.services import log
from characters.models import Character


def names(character):
    return [item.name for item in rows_of(character, "items")]


def test_belongings_are_read_once_until_they_change(table, django_assert_num_queries):
    wyl = table.blank()
    with reading_once():
        before = names(wyl)
        with django_assert_num_queries(0):
            assert names(wyl) == before
        with suppress(Refusal), transaction.atomic():
            wyl.items.create(name="A lute")
            assert names(wyl) == [*before, "A lute"]
            raise Refusal("No lutes.")
        assert names(wyl) == before


def test_what_a_page_only_tries_is_not_kept(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock(), reading_once():
        with transaction.atomic():
            assert once("coin", lambda: "tried", until_written=[]) == "tried"
            transaction.set_rollback(True)
        assert once("coin", lambda: "as it is", until_written=[]) == "as it is"


def test_an_actions_page_keeps_what_it_read_but_not_its_lock(db):
    with reading_once() as read:
        once("lock", lambda: "held", until_written=[])
        once("cast", lambda: "as read", until_written=[Character])
    with reading_once(read):
        assert once("lock", lambda: "taken again", until_written=[]) == "taken again"
        assert once("cast", lambda: "read again", until_written=[Character]) == "as read"


def test_what_was_just_read_is_read_again_once_its_table_is_written(table):
    wyl = table.blank()
    with reading_once():
        just_read(wyl)
        Character.objects.filter(pk=wyl.pk).update(name="Wylla")
        refresh(wyl)
    assert wyl.name == "Wylla"


def test_kept_sql_gives_the_same_rows_as_django(table):
    def values(rows):
        return [vars(row) | {"_state": row._state.db} for row in rows]

    table.character()
    for query in (Character.objects.all, lambda: Event.objects.all().to_show()):
        assert values(fetch(query)) == values(query()) != []


def test_a_narrator_made_a_player_no_longer_sees_secrets_beside_a_page(table):
    log.write_note("The ford is watched.", "secret", by=table.nora.seat)
    seat = table.ben.seat
    for role, sees in (("narrator", True), ("player", False)):
        seat.role = role
        seat.save()
        assert ("The ford is watched." in table.ben.reads("table")) == sees


def test_a_sheet_shows_a_changed_rank_at_once_and_its_panel_only_to_its_player(table):
    aldo = table.character()
    assert b"Prepare a roll of Will" in table.ada.get("character", aldo).content
    assert b"Prepare a roll of Will" not in table.ben.get("character", aldo).content
    assert "9D" not in table.ada.reads("character", aldo)
    Character.objects.filter(pk=aldo.pk).update(ranks=aldo.ranks | {"will": 9})
    assert "9D" in table.ada.reads("character", aldo)
