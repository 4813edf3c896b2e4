import io
import posixpath
import zipfile
from datetime import UTC
from urllib.parse import unquote

import pytest
from asgiref.sync import async_to_sync, sync_to_async
from django.db import connection
from markdown_it import MarkdownIt

from campaigns.models import Campaign
from files import exporting
from files.journal.portable import portable, quoted
from files.journal.writing import journal_files
from journal.pages import creating, revealing
from journal.text.markdown import MARKDOWN
from rules.store import load_catalog
from tests.journal.map_helpers import FILES, new_map, new_page, new_pin
from tests.table import Table

pytestmark = pytest.mark.django_db
VIEWER = MarkdownIt("commonmark")


def files_of(person):
    found = list(journal_files(person.seat, UTC))
    assert len({name.casefold() for name, _ in found}) == len(found)
    return {name: each if name.endswith(".webp") else each.decode() for name, each in found}


def addresses(name, text):
    """The files that a viewer would open from this one."""
    inline = [each for block in VIEWER.parse(text) for each in block.children or ()]
    found = filter(None, (each.attrs.get("href") or each.attrs.get("src") for each in inline))
    return [posixpath.normpath(posixpath.join(posixpath.dirname(name), unquote(e))) for e in found]


def test_every_link_and_picture_in_the_demos_zips_leads_to_a_file(demo_campaigns):
    for campaign in Campaign.objects.all():
        narrator = campaign.seats.get(role="narrator")

        async def drained(narrator=narrator):
            return b"".join([each async for each in exporting.as_zip(narrator, UTC)])

        archive = zipfile.ZipFile(io.BytesIO(async_to_sync(drained)()))
        names = {each for each in archive.namelist() if each.startswith("journal/")}
        texts = {each: archive.read(each).decode() for each in names if each.endswith(".md")}
        assert {to for name, text in texts.items() for to in addresses(name, text)} == names
        assert not [name for name, text in texts.items() if "[[" in text]
        assert {"people", "places", "maps", "prepared-scenes"} <= {
            each.split("/")[1] for each in names
        }


def test_a_page_has_ordinary_links_and_says_who_knows_each_secret(table):
    new_page(table, "The Old Mine", to=[])
    keep = new_page(table, "Greywatch", text="Above [[The Old Mine|the mine]] and [[Nowhere]].")
    secret = creating.add_secret(keep, "# A drain\n\nIt is wide.", by=table.nora.seat)
    revealing.reveal_secret(secret, [table.ada.seat], by=table.nora.seat)
    creating.add_secret(keep, "The well is bad.", by=table.nora.seat)
    creating.add_secret(keep, "I saw a light.", by=table.ben.seat)
    assert files_of(table.nora)["journal/places/greywatch.md"].split("\n\n") == [
        "# Greywatch",
        "Place · Known to everyone · [Index](../index.md)",
        "Above [the mine](the-old-mine.md) and Nowhere.",
        "## Secret · Known to Ada and the Narrator",
        "> # A drain\n>\n> It is wide.",
        "## Secret · Hidden from all players",
        "> The well is bad.",
        "## Private note by Ben · Known to Ben and the Narrator",
        "> I saw a light.\n",
    ]


def test_a_secret_of_a_hidden_page_says_who_will_read_it(table):
    secret = creating.add_secret(mine := new_page(table, "Mine"), "Silver", by=table.nora.seat)
    revealing.reveal_secret(secret, [table.ada.seat], by=table.nora.seat)
    revealing.hide(mine, by=table.nora.seat)
    heading = "## Secret · Hidden from all players · Ada will read it if the page is revealed"
    assert heading in files_of(table.nora)["journal/places/mine.md"]


def test_a_map_has_its_picture_beside_it_and_lists_its_pins(table):
    new_pin(new_map(table), new_page(table, "The ford"), table.nora, is_hidden=True)
    files = files_of(table.nora)
    assert files["journal/maps/the-fells.webp"] == FILES["large"]
    pin = "- [The ford](../places/the-ford.md): 25% across, 75% down (hidden)"
    assert pin in files["journal/maps/the-fells.md"]


def test_a_players_files_are_the_same_whatever_is_hidden(table):
    hidden = new_page(table, "The ford", to=[])
    fells, ford = new_map(table), new_page(table, "The ford", text="See [[The cove]].")
    before = files_of(table.ada)
    assert "journal/places/the-ford.md" in before
    new_page(table, "The cove", to=[table.ben])
    creating.add_secret(ford, "It floods.", by=table.nora.seat)
    new_pin(fells, ford, table.nora, is_hidden=True)
    new_pin(fells, hidden, table.nora)
    new_map(table, to=[])
    assert files_of(table.ada) == before


def test_any_name_gives_a_safe_file_and_a_working_link(table):
    for name in ("../../etc", "CON", "???", "!!!", "Straße", "STRASSE", "a](b) *c*", "1. Бор"):
        new_page(table, name, to=[])
    files = files_of(table.nora)
    stems = ["etc", "con-page", "page", "page-2", "straße", "strasse-2", "a-b-c", "1-бор"]
    expected = {f"journal/places/{each}.md" for each in stems}
    assert set(files) == {"journal/index.md", *expected}
    assert set(addresses("journal/index.md", files["journal/index.md"])) == expected


@pytest.mark.parametrize(
    "text", ["<script>x()</script>", "a <b>c", "<!-- all", "```\nopen", "[a](/`) <b>`"]
)
def test_a_text_cannot_run_or_swallow_what_follows_it_in_a_viewer(text):
    html = VIEWER.render(f"{portable(text)}\n\n## Secret")
    assert html.endswith("<h2>Secret</h2>\n")
    assert not any(each in html for each in ("<script", "<b>", "<!--"))


@pytest.mark.parametrize(
    "text",
    [
        "The wind blew,\nthe *door* shut,  \nand\\\nit was night.",
        "[Aldo]: Run!\n\n> [Wylla]: Where?\n> Now?\n\n- [Ben]: Here",
        "    An indented paragraph.\n\n        - and\n        - a list",
        "<b>Bold</b> <https://example.org/a> `<i>`\n\n```\n<p>\n\n  code\n```",
        "3. One\n   line\n   - inner\n4.\n\n* a\n\n      b\n* ---\n\nTitle\n===\n\n---",
        "| Post | Men |\n|:--|--:|\n| <b> a \\| b | 40 |",
    ],
    ids=["verse", "speech", "indents", "html", "lists", "table"],
)
def test_a_viewer_shows_a_text_as_the_journal_does(text):
    viewer = MarkdownIt("commonmark", {"xhtmlOut": False}).enable("table")
    in_the_journal = MARKDOWN.render(text, {"steps": 0})
    assert viewer.render(portable(text)) == in_the_journal
    assert viewer.render(quoted(portable(text))) == f"<blockquote>\n{in_the_journal}</blockquote>\n"


@pytest.mark.django_db(transaction=True)
def test_no_connection_is_held_between_files():
    load_catalog()
    table = Table()
    new_map(table)

    async def held():
        is_open = sync_to_async(lambda: connection.connection is not None)
        return [await is_open() async for _ in exporting.as_zip(table.nora.seat, UTC)]

    found = async_to_sync(held)()
    assert len(found) > 3
    assert not any(found)
