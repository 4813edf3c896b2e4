"""The sample campaigns' maps, with their pins."""

import subprocess
import sys
import tomllib
from pathlib import Path

from django.core.files.base import ContentFile

from campaigns.models import Seat
from campaigns.pictures import uploads
from journal.maps import pins, services
from journal.models import Page
from journal.models.maps import ACROSS
from journal.text.saving import save_text

HERE = Path(__file__).parent
WIDTH, HEIGHT = 1200, 900


def add(name: str, narrator: Seat) -> None:
    """The group has had it from the start, so the log says nothing of it."""
    plan = tomllib.loads((HERE / "maps.toml").read_text("utf-8"))[name]
    drawn = subprocess.check_output([sys.executable, "-P", HERE / "drawing.py", name])
    files = uploads.files_from(ContentFile(drawn), services.SIZES)
    the_map = services.create_map(name, files, by=narrator)
    text = the_map.page.parts.get()
    save_text(text, plan["text"], text.version, by=narrator)
    Page.objects.filter(pk=the_map.page_id).update(is_public=True)
    pages = {each.name: each for each in Page.objects.seen_by(narrator).select_related("subject")}
    for page, x, y in plan["pins"]:
        pins.add_pin(the_map, pages[page], x * ACROSS // WIDTH, y * ACROSS // HEIGHT, by=narrator)
    the_map.pins.update(is_hidden=False)
    for page, x, y in plan["hidden_pins"]:
        pins.add_pin(the_map, pages[page], x * ACROSS // WIDTH, y * ACROSS // HEIGHT, by=narrator)
