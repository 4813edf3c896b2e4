"""The house rule editor shows each error at its field."""

import re

import pytest

from tests.rules.test_house_rules import row


def errors(table, what, **answers):
    page = table.nora.get("house-rule-new", what, **answers).content.decode()
    return dict(re.findall(r'id="error-([\w-]+)">([^<]*)', page)), page


def test_an_untouched_form_shows_no_error(table):
    assert errors(table, "benefit")[0] == {}


def test_each_error_stands_at_its_field_and_what_was_typed_stays(table):
    effect = row("effects", "result", times="99", when0="at-sea", unless0="at-sea")
    found, page = errors(table, "benefit", version="", name="Tough", **effect)
    assert found.keys() == {"name", "effects-0-times", "effects-0-unless0"}
    assert found["name"] == "The catalog already has that name, for Tough."
    assert re.search(r'value="99"[^>]*aria-describedby="error-effects-0-times"', page)
    assert 'id="effects-0-rare" open' in page


@pytest.mark.parametrize(
    ("what", "answers", "where"),
    [
        ("gear", {"price": "5", "price_to": "2"}, "price_to"),
        ("weapon", {}, "attacks"),
        ("benefit", {"chooses": "option", "prompt": "Side", "options": "Left"}, "options"),
        ("benefit", row("requires", "nonsense"), "requires-0-is"),
    ],
)
def test_an_error_between_fields_stands_at_the_one_to_change(table, what, answers, where):
    assert errors(table, what, version="", name="Ours", **answers)[0].keys() == {where}
