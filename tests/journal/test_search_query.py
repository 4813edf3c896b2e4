"""Ranking names, and marking matches."""

import pytest

from journal.search.query import Query


def test_a_whole_name_comes_before_starts_of_words_then_parts_then_text():
    names = ["Moor", "The Old Road", "Golden Undermine", "The Old Silver Mine", "Old Mine"]
    assert sorted(names, key=Query("old MINE").rank) == names[::-1]


@pytest.mark.parametrize(
    ("typed", "text", "marked"),
    [
        ("soren", "Old Søren", "Old <mark>Søren</mark>"),
        ("aethel", "Straße of Æthelred", "Straße of <mark>Æthel</mark>red"),
        ("rené", "Rene\u0301e", "<mark>René</mark>e"),
        ("ravens", "A raven, a craven", "A <mark>raven</mark>, a craven"),
        ("grey reyw", "Greywatch", "<mark>Grey</mark><mark>w</mark>atch"),
        ("<b> amp", "<b>&</b>", "<mark>&lt;b&gt;</mark>&amp;&lt;/b&gt;"),
        ("a.*", "ab a.*", "ab <mark>a.*</mark>"),
    ],
)
def test_a_match_is_marked_as_it_is_written_and_text_stays_text(typed, text, marked):
    assert Query(typed).marked(text) == marked


def test_a_snippet_is_whole_words_around_what_the_name_lacks():
    text = "The keep. " + "stone " * 100 + "raven " + "stone " * 100
    words = Query("keep raven").snippet(text, "The Keep").strip("…").split()
    assert set(words) == {"stone", "<mark>raven</mark>"}
    assert len(words) < 30
    assert Query("keep").snippet(text, "The Keep").startswith("The <mark>keep</mark>. stone")
