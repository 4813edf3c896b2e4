"""A refresh can turn a page into another, which needs other stylesheets and scripts."""

import re

from tests.knights import drafts, fights


def stylesheets(response):
    return set(re.findall(r'rel="stylesheet" href="([^"]+)"', response.content.decode()))


def test_a_knight_who_awaits_approval_has_the_sheets_styles(round_table):
    ada, elad = round_table.ada, drafts.finished(round_table)
    ada.does("submit", elad)
    before = stylesheets(ada.get("knight", elad))
    elad.refresh_from_db()
    round_table.nora.does("answer", elad.requests.get(), answer="grant", version=elad.version)
    assert "Tap a name to roll" in ada.reads("knight", elad)
    assert before >= stylesheets(ada.get("knight", elad)) != set()


def test_the_page_without_a_scene_has_a_fights_styles(round_table):
    ada, elad = round_table.ada, fights.armed(round_table)
    before = stylesheets(ada.get("scene"))
    fights.begin(round_table, elad)
    assert "Your turn" in ada.reads("scene")
    assert before >= stylesheets(ada.get("scene")) != set()
