"""What a phone needs to keep Seneschal on its home screen."""

import json
import re

from django.urls import reverse
from PIL import Image

from config.failures import UNKNOWN, failure_html
from tests.server import ROOT

STATIC = ROOT / "static"
MANIFEST = json.loads((STATIC / "manifest.json").read_text())


def size_of(name):
    with Image.open(STATIC / name) as icon:
        return f"{icon.width}x{icon.height}"


def test_each_icon_has_the_size_that_the_manifest_gives():
    icons = MANIFEST["icons"]
    assert [size_of(each["src"]) for each in icons] == [each["sizes"] for each in icons]
    assert {(each["sizes"], each.get("purpose", "any")) for each in icons} == {
        ("192x192", "any"),
        ("512x512", "any"),
        ("512x512", "maskable"),
    }


def test_a_page_names_the_manifest_and_has_the_paper_of_each_theme(client, db):
    page = client.get(reverse("sign-in")).text
    assert '<link rel="manifest" href="/static/manifest.json">' in page
    assert size_of(re.search(r'"apple-touch-icon" href="/static/(.+?)"', page)[1]) == "180x180"
    light, dark = re.findall(r"--paper: (#\w+)", (STATIC / "css" / "base.css").read_text())
    assert re.findall(r'"theme-color" content="(#\w+)"', page) == [light, dark]
    assert MANIFEST["theme_color"] == MANIFEST["background_color"] == light


def test_a_failure_is_no_dead_end():
    assert re.findall(r'href="(.*?)"', failure_html(UNKNOWN, as_notice=False)) == ["", "/"]
