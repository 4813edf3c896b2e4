"""Weddings, births and deaths, in a recap's draft and on Discord."""

import pytest

from families.models import Person
from families.services import deaths, descent, marriages, secrets
from tests.families.factories import make_person
from tests.journal.discord_helpers import connect, news
from tests.journal.session_helpers import draft, start


def an_eventful_year(table):
    nora, alys = table.nora.seat, make_person(table.campaign, "Alys", sex="female")
    wyl, veiled = Person(name="Wyl", sex="male"), Person(name="Veiled", sex="male")
    marriages.marry(alys, wyl, by=nora)
    descent.give_birth(Person(name="Edda", sex="female"), [alys, wyl], by=nora)
    descent.add_parent(alys, Person(name="Old Tom"), by=nora)
    descent.give_birth(veiled, [alys], by=nora)
    secrets.hide(veiled, by=nora)
    deaths.die(wyl, cause="of a fever", by=nora)


@pytest.mark.parametrize("game", ["table", "round_table"])
def test_a_draft_has_the_news_but_not_the_past_nor_anyone_hidden_since(request, game):
    table = request.getfixturevalue(game)
    start(table)
    an_eventful_year(table)
    assert draft(table) == (
        "## Deaths and departures\n\n- [[Wyl]] dies of a fever.\n\n"
        "## Family news\n\n- [[Alys]] marries Wyl.\n"
        "- A daughter, [[Edda]], is born to Wyl and Alys."
    )


def test_discord_has_the_news_but_not_the_past_nor_anyone_hidden_since(table, discord):
    connect(table, discord)
    an_eventful_year(table)
    assert news(table, discord).splitlines() == [
        "Alys marries Wyl.",
        "A daughter, Edda, is born to Wyl and Alys.",
        "Wyl dies of a fever.",
    ]
