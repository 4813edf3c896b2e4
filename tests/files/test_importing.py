"""Uploading a file, its preview, and its approval."""

import json

from campaigns.models import Request, Subject
from characters.models import Character
from rules.services.house_rules import add_entry
from tests.files.uploads import ACTOR, WYL, approve, bring_in, file_of, send
from tests.table import hidden


def test_a_preview_lists_mismatches_and_keeps_nothing(table):
    events = table.campaign.events.count()
    table.ada.does("import-read", file=file_of(WYL | {"benefits": ["Tuogh"], "house": "Stark"}))
    page = table.ada.reads("import")
    assert "The nearest is Tough" in page
    assert "No house in play here is called Stark" in page
    assert not Subject.objects.exists()
    assert table.campaign.events.count() == events


def test_a_preview_tells_of_a_namesake_whom_the_reader_knows(table):
    def is_told(person):
        person.does("import-read", file=file_of(WYL))
        return "Importing adds a second" in person.reads("import")

    assert not is_told(table.nora)
    table.nora.does("character-begin", name=WYL["name"], hidden="true")
    assert (is_told(table.nora), is_told(table.ada)) == (True, False)


def test_an_import_that_is_sent_back_adds_no_entry_and_can_be_corrected(table):
    custom = [{"kind": "gear", "slug": "eel", "data": {"name": "Eel Trap"}}]
    asked = send(table.ada, WYL | {"custom": custom, "possessions": ["eel trap"]})
    assert "Eel Trap" in table.nora.reads("request", asked)
    table.nora.does("answer", asked, answer="refuse", version=asked.subject.version, reply="No.")
    assert not table.campaign.house_rules.exists()
    table.ada.does("import-read-again", asked.subject, file=file_of(WYL | {"xp": 5}))
    digest = hidden(table.ada.get("import-again", asked.subject), "digest")
    table.ada.does("import-send", digest=digest)
    approve(table.nora, Request.objects.get(answer="waiting"))
    assert list(Character.objects.values_list("xp", "player")) == [(5, table.ada.seat.pk)]


def test_an_approval_that_fails_halfway_leaves_nothing(table):
    names = ("Eel Trap", "Peat Spade")
    custom = [{"kind": "gear", "slug": f"g{at}", "data": {"name": n}} for at, n in enumerate(names)]
    asked = send(table.ada, WYL | {"custom": custom})
    add_entry("gear", {"name": "Peat Spade"}, by=table.nora.seat)
    said = table.nora.is_refused("answer", asked, answer="grant", version=asked.subject.version)
    assert "already has that name" in said
    assert table.campaign.house_rules.count() == 1
    assert "already has that name" in table.nora.reads("request", asked)


def test_a_file_too_large_or_too_deep_is_refused_with_the_reason(table):
    assert "over 5 MB" in table.ada.is_refused("import-read", file=file_of(b" " * 5_000_001))
    deep = WYL | {"notes": json.loads("[" * 12 + "]" * 12)}
    assert "nested deeper" in table.ada.is_refused("import-read", file=file_of(deep))


def test_a_file_from_a_windows_editor_gives_the_same_sheet(table):
    typed = (
        '{\r\n"Format": "Seneschal.Character", "NAME": "Wyl", "XP": "7",\r\n"Weapons": "hand-axe"}'
    )
    wyl = Character.objects.get(pk=bring_in(table.nora, typed.encode("utf-16")).pk)
    assert (wyl.xp, wyl.items.get().entry.name) == (7, "Hand Axe")


def test_a_foundry_character_comes_through_the_same_upload(table):
    actor = ACTOR.read_bytes()
    mara = Character.objects.get(pk=bring_in(table.nora, actor).pk)
    assert (mara.age, mara.sex, mara.xp, mara.injuries) == ("adult", "female", 25, 2)
    assert (mara.destiny, mara.destiny_spent, mara.coin) == (1, 1, 212 * 56 + 3)
    assert list(mara.items.values_list("entry__name", "place")) == [("Longsword", "ready")]


def test_a_benefits_weapon_keeps_the_notches_that_the_file_gives_it(table):
    blade = {"name": "Longsword", "make": "extraordinary", "notches": 2}
    heirloom = {"name": "Heirloom", "choice": "Longsword"}
    bring_in(table.nora, WYL | {"benefits": [heirloom], "possessions": [blade]})
    wyl = Character.objects.get()
    assert [each.notches for each in wyl.items.filter(make="extraordinary")] == [2]
