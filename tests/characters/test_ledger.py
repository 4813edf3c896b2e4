"""A character's ledger, and the notes kept with it."""

import re
from dataclasses import replace

from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.events import Awarded
from campaigns.services.drafts import text_version
from characters.ledger import Ledger
from characters.models import Character
from tests.table import KNIGHT, text


def enter(character, by, number, words, **more):
    ledger = Ledger.in_play(character, by.seat)
    ledger.add(number, 1)
    ledger.record(Awarded(), words, **more)


def entries(response):
    """Only the ledger's own: the log stands beside every page."""
    section = re.search('id="entries".*?</section>', response.content.decode(), re.S)[0]
    return re.findall('<p class="text">(.*?)</p>', section)


def write_notes(person, character, notes, saw=""):
    person.does("character-text", character, field="notes", text=notes, seen=text_version(saw))


def test_the_ledger_shows_before_and_after_even_for_the_dead(table):
    knight = table.character()
    Character.objects.filter(pk=knight.pk).update(coin=11_760)
    table.nora.does("party-award", characters=knight.pk, xp=4, ss=3, reason="The tourney")
    Character.objects.filter(pk=knight.pk).update(state="dead")
    page = table.ada.reads("character-ledger", knight)
    assert "The tourney XP +4 0 → 4 Coin +3 ss 1 gd → 1 gd 3 ss" in page


def test_each_topic_shows_its_own_entries_and_no_one_elses(table):
    knight, other = table.character(), table.character(player=table.ben)
    for number in ("xp", "glory", "destiny_burned", "wounds"):
        enter(knight, table.nora, number, number)
        enter(other, table.nora, number, "Another's")
    shown = {
        only: entries(table.ada.get("character-ledger", knight, only=only))
        for only in ("xp", "glory", "destiny", "harm", "coin")
    }
    start = "Ser Aldo enters play."
    assert shown == {
        "xp": ["xp"],
        "glory": ["glory"],
        "destiny": ["destiny_burned", start],
        "harm": ["wounds"],
        "coin": [start],
    }


def test_a_secret_entry_is_for_the_narrator_alone(table):
    knight = table.character()
    enter(knight, table.nora, "damage", "Poisoned", audience="secret")
    assert "Poisoned" in entries(table.nora.get("character-ledger", knight))
    assert "Poisoned" not in table.ada.reads("character-ledger", knight)


def test_older_pages_keep_the_topic_and_miss_nothing_as_entries_are_added(table):
    knight = table.character()
    for count in range(52):
        enter(knight, table.nora, "xp", str(count))
    first = table.ada.get("character-ledger", knight, only="xp")
    enter(knight, table.nora, "xp", "Later")
    older = re.search(r'href="(\S*)#entries">Older', first.content.decode())[1].replace("amp;", "")
    second = table.ada.client.get(table.ada.url("character-ledger", knight) + older)
    assert entries(first) + entries(second) == [str(count) for count in reversed(range(52))]


def test_notes_are_seen_only_by_the_player_and_the_narrator(table):
    knight = table.character()
    write_notes(table.ada, knight, "Trust no maester.")
    write_notes(table.nora, knight, "Trust no maester. Or septon.", saw="Trust no maester.")
    assert "Or septon" in table.ada.reads("character-ledger", knight)
    assert "Or septon" in table.nora.reads("character-ledger", knight)
    for page in (table.ben.get("character", knight), table.ben.get("character-ledger", knight)):
        assert "Trust no" not in text(page)
        assert "notes were" not in text(page)


def test_a_narrators_autosaves_make_one_line_in_the_log(table):
    knight = table.character()
    before = knight.events.count()
    for saw, notes in [("", "A"), ("A", "A debt"), ("A debt", "A debt is owed")]:
        write_notes(table.nora, knight, notes, saw)
    assert knight.events.count() == before + 1
    assert (table.last_event.text, table.last_event.audience) == (
        "The notes were rewritten.",
        "private",
    )


def test_notes_can_still_be_kept_for_the_retired(table):
    knight = table.character()
    Character.objects.filter(pk=knight.pk).update(state="retired")
    write_notes(table.ada, knight, "Gone to the Wall.")
    assert "Gone to the Wall." in table.ada.reads("character-ledger", knight)


def test_more_characters_gear_and_entries_take_no_more_queries(table):
    knight = table.character()
    table.character(replace(KNIGHT, name="Ser Osric"), table.ben)  # An empty list is never read.

    def queries():
        with CaptureQueriesContext(connection) as made:
            table.nora.reads("character-gear", knight)
            table.nora.reads("character-ledger", knight)
            table.nora.reads("narrator")
        return len(made)

    queries()
    few = queries()
    table.character(replace(KNIGHT, name="Ser Bryn"), table.ben)
    table.nora.does("gear-loot", knight, good="weapons/dirk", make="poor", quantity=3)
    table.ada.does("gear-pay", knight, way="in", gd=1, reason="A wager")
    assert queries() == few
