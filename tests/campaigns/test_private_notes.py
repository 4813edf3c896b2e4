"""A note on a request or its answer is for one player and the Narrators."""

from dataclasses import replace

import pytest

from campaigns.models import Request
from campaigns.services import requests
from tests.table import KNIGHT, hidden, text

NOTE = "Your father is the traitor"


def everything_read_by(person, asked):
    pages = [
        person.get("log"),
        person.get("log", q="traitor"),
        person.get("requests"),
        person.get("request", asked),
        person.client.get(asked.subject.get_absolute_url(), follow=True),
    ]
    exports = (b"".join(person.get(name)).decode() for name in ("log-csv", "log-markdown"))
    return [NOTE in each for each in (*map(text, pages), *exports)]


@pytest.fixture(autouse=True)
def exports_are_read_whole(recwarn):
    """Django warns that it buffers an asynchronous download for the test client."""


@pytest.mark.parametrize("answer", ["grant", "refuse"])
def test_a_note_to_the_player_reaches_nobody_else_even_when_the_party_is_asked(table, answer):
    asked = table.submitted(replace(KNIGHT, qualities=["flaw=thievery", "heir"]))
    version = asked.subject.version
    table.nora.does("answer", asked, answer=answer, version=version, reply=NOTE, for_absent=True)
    assert not any(everything_read_by(table.ben, asked))
    assert "Approve Ser Aldo" in table.ben.reads("log")
    for person in (table.ada, table.nora):
        *pages, _, csv, markdown = everything_read_by(person, asked)
        assert all([*pages, csv, markdown])


def test_the_next_player_of_a_character_does_not_read_old_notes(table):
    asked = table.submitted()
    table.nora.does("answer", asked, answer="refuse", version=0, reply=NOTE)
    table.nora.does("hand-over", asked.subject, player=table.ben.seat.pk)
    assert not any(everything_read_by(table.ben, asked))


def test_the_answer_to_a_proposal_for_the_house_is_for_whoever_asked(table):
    asked = requests.ask(table.house, "waiver", "A tower", by=table.ada.seat)
    table.nora.does("answer", asked, answer="refuse", version=0, reply=NOTE)
    assert not any(everything_read_by(table.ben, asked))
    assert NOTE in table.ada.reads("log")
    assert NOTE in table.ada.reads("request", asked)


def test_neither_side_of_a_plea_for_a_waiver_shows_to_other_players(table):
    draft = table.draft()
    rule = hidden(table.ada.post("draft-rank", draft, set="cunning=3"), "rule")
    table.ada.does("waive", draft, rule=rule, reason=NOTE)
    asked = Request.objects.get()
    table.nora.does("answer", asked, answer="grant", version=0, reply=f"Yes. {NOTE}")
    assert not any(everything_read_by(table.ben, asked))
    assert NOTE in table.nora.reads("request", asked)
