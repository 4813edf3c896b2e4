import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from journal.text.linking.syntax import tidy
from journal.text.markdown import literal, parse
from journal.text.plain import plain


def words_in(text):
    return plain(tidy(text), lambda link: link.words or link.name)


def html(text, top=2):
    return parse(tidy(text), top).html.replace("\n", "")


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("one\r\ntwo", "<p>one<br>two</p>"),
        ("    An indented *line*", "<p>An indented <em>line</em></p>"),
        ("[Aldo]: Run!", "<p>[Aldo]: Run!</p>"),
        ("<b onclick=x>a</b>", "<p>&lt;b onclick=x&gt;a&lt;/b&gt;</p>"),
        ("[a](javascript:alert(1))", "<p>[a](javascript:alert(1))</p>"),
        ("[a](//example.org)", "<p>[a](//example.org)</p>"),
        ("![a](data:image/png;base64,AA)", "<p>![a](data:image/png;base64,AA)</p>"),
        ("[a](/c/)", '<p><a href="/c/">a</a></p>'),
        (
            "![Map](https://example.org/a.png)",
            '<p><a href="https://example.org/a.png" rel="noreferrer">Map</a></p>',
        ),
        (
            "(See http://example.org/a_(b).)",
            '<p>(See <a href="http://example.org/a_(b)" rel="noreferrer">'
            "http://example.org/a_(b)</a>.)</p>",
        ),
    ],
)
def test_text_stays_text_and_only_safe_addresses_become_links(typed, shown):
    assert html(typed) == shown


@pytest.mark.parametrize(
    ("typed", "top", "levels"),
    [
        ("# a\n### b\n## c\n# d", 2, "2332"),
        ("#### a\n# b\n###### c", 3, "334"),
        ("#\n## a", 2, "2"),
    ],
)
def test_headings_start_below_the_pages_own_and_skip_no_level(typed, top, levels):
    assert "".join(re.findall(r"<h(\d)", html(typed, top))) == levels


def test_a_table_has_no_inline_style_and_a_link_in_it_keeps_its_shown_words():
    table = "| Who | Men |\n|---|--:|\n| [[The Traitor|A stranger]] | 40 |"
    assert '<td class="to-right">40</td>' in html(table)
    assert "style" not in html(table)
    assert words_in(table) == "Who | Men\nA stranger | 40"


def test_a_link_in_code_or_after_a_backslash_is_not_followed():
    parsed = parse("`[[a]]` \\[[b]] [[c]]\n```\n[[d]]\n```")
    assert (parsed.links, parsed.in_code) == ({1}, {0, 2})


@pytest.mark.parametrize(
    "text",
    ["[a](" * 7000, "> " * 100 + "a", "|a" * 250 + "\n" + "|-" * 250 + "\n" + "a\n" * 250],
    ids=["addresses", "nesting", "cells"],
)
def test_the_parser_gives_up_on_slow_text_and_shows_it_as_typed(text):
    assert parse(text).is_too_complex
    assert parse(text).plain == text


PIECES = [*"[]()!*`|<>\"'\\\n #-\ufdd0\ufdd4", "[[", "]]", "a", "0", "&#xFDD0;", "http://a/", "/a"]


@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join))
def test_no_slot_falls_inside_a_tag(text):
    assert not re.search("<[^>]*[\ufdd0-\ufdef]", html(text))
    assert not re.search("[\ufdd0-\ufdef]", words_in(text))


@pytest.mark.parametrize("words", ["*a* [[b]] <c> `d`", "1. a", "# a", "- a", "a &amp; b \\"])
def test_literal_words_read_as_they_were_given(words):
    assert words_in(literal(words)) == words
