"""Pages are sent without their templates' indentation."""

import re

from django.template.loader import render_to_string


def test_a_template_loses_its_indentation_and_a_value_keeps_its_own():
    page = render_to_string("500.html", {"title": "Sorry", "advice": "Wait.\n    Then try."})
    assert re.findall(r"^ +.*", page, re.MULTILINE) == ["    Then try.</p>"]
