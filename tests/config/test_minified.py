"""Browsers get the scripts without comments or spaces, from a minifier that has one limit."""

import re

from tests.server import ROOT

NESTED_TEMPLATE = re.compile(r"\$\{(?:[^{}`]|\{[^{}`]*\})*\{?[^{}`]*`")


def test_no_script_has_a_template_literal_inside_another():
    """The minifier would take the inner one's text for code, and drop its spaces."""
    assert NESTED_TEMPLATE.search("`${count ? `${count} new lines` : ''}`")
    scripts = (ROOT / "static").rglob("*.js")
    assert [each.name for each in scripts if NESTED_TEMPLATE.search(each.read_text())] == []
