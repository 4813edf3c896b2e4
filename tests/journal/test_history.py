from unittest.mock import patch

import pytest

from campaigns.problems import Refusal
from journal.pages import revealing
from journal.pages.creating import add_secret
from journal.text import saving
from journal.text.editing import Box
from tests.journal.text_helpers import box, html, link, new_page, part_of, rename, write


def test_history_says_who_changed_what_and_a_version_can_be_restored(table):
    ford = new_page(table.nora, "Ford", is_public=True)
    page = new_page(table.ada, "Diary", "We rode north to the [[Ford]].", is_public=True)
    write(table.ben, page, "We rode south.")
    rename(ford, "Bridge")
    part = part_of(page)
    shown = table.nora.reads("journal-history", part)
    assert "Ben ·" in shown
    assert "We rode Removed: north to the [[Bridge]]Added: south." in shown
    first = part.versions.last()
    table.ben.does("journal-restore-version", part, first, version=box(table.ben, page).version)
    assert html(table.ada, page) == f"<p>We rode north to the {link(ford, 'Bridge')}.</p>"
    assert "3 versions" in table.ada.reads("journal-history", part)
    assert "already the same" in table.ben.is_refused("journal-restore-version", part, first)


def test_history_counts_the_lines_it_leaves_out_and_numbers_pictures(table):
    line = "1\n2\n3\n![{}](picture:0000000{}-0000-0000-0000-000000000000)"
    page = new_page(table.ada, "Diary", line.format("Picture", 1))
    write(table.ada, page, line.format("The gate", 2))
    shown = table.ada.reads("journal-history", part_of(page))
    assert "2 unchanged lines not shown 3 (Picture Removed: 1Added: 2: The gate)" in shown


def test_players_never_get_what_was_removed_while_it_was_hidden(table):
    nora, ada = table.nora, table.ada
    page = new_page(ada, "Diary", is_public=True)
    part = part_of(page)
    write(nora, page, "A keep.\n\nPell is the traitor.")
    write(nora, page, "An old keep.\n\nPell is the traitor.")
    stale = box(table.ben, page)
    revealing.hide(page, by=nora.seat)
    write(nora, page, "An old keep.")
    revealing.reveal(page, by=nora.seat)
    write(nora, page, "An old grey keep.")

    _, revealed, *earlier = part.versions.all()
    shown = table.ben.reads("journal-history", part) + table.ben.reads(
        "journal-version", part, revealed
    )
    assert "2 versions" in shown
    assert "traitor" not in shown
    for each in earlier:
        assert table.ben.get("journal-version", part, each).status_code == 404
        assert table.ben.post("journal-restore-version", part, each).status_code == 404
        assert "traitor" in nora.reads("journal-version", part, each)
    # Merging with a hidden version would tell whether a guess at its text was right.
    saved = write(table.ben, page, "Pell is the traitor.", stale)
    assert saved.has_overlap
    assert "Nora’s first, then yours" in saved.notice
    assert box(table.ben, page).text == "An old grey keep.\n\nPell is the traitor."


def test_each_players_history_of_a_secret_starts_when_it_was_revealed_to_them(table):
    nora = table.nora
    secret = add_secret(new_page(nora, "Keep", is_public=True), "First", by=nora.seat)
    for player, words in ((table.ada, "Second"), (table.ben, "Third")):
        assert player.get("journal-history", secret).status_code == 404
        revealing.reveal_secret(secret, [player.seat], by=nora.seat)
        write(nora, secret, words)
    assert "3 versions" in table.ada.reads("journal-history", secret)
    assert "2 versions" in table.ben.reads("journal-history", secret)


def test_two_people_who_edit_at_once_lose_nothing(table):
    page = new_page(table.ada, "Diary", "One.\n\nTwo.", is_public=True)
    opened = box(table.ada, page)
    assert write(table.ada, page, "One!\n\nTwo.", opened).notice == ""
    saved = write(table.ben, page, "One.\n\nTwo!", opened)
    assert (box(table.ada, page).text, saved.has_overlap) == ("One!\n\nTwo!", False)
    assert saved.notice.startswith("Ada saved this text")
    saved = write(table.nora, page, "One?\n\nTwo.", opened)
    assert box(table.ada, page).text == "One!\n\nOne?\n\nTwo!"
    assert saved.notice.startswith("Ada and Ben saved this text while you were writing.")
    assert "the same paragraph. Both versions are kept: yours is last." in saved.notice
    assert "Kept both edits of a paragraph" in table.ada.reads("journal-history", part_of(page))


def test_saving_the_same_text_again_adds_no_version(table):
    page = new_page(table.ada, "Diary", "One.")
    opened = box(table.ada, page)
    for started_from in (opened, opened, None, Box("", "nonsense")):
        assert write(table.ada, page, "One, [[two]].\r\n", started_from).notice == ""
    assert part_of(page).versions.count() == 2


def test_a_save_tells_the_open_pages_of_its_readers_only(table):
    secret = add_secret(new_page(table.nora, "Keep", is_public=True), "First", by=table.nora.seat)
    revealing.reveal_secret(secret, [table.ada.seat], by=table.nora.seat)
    with patch("campaigns.live.edits.send") as send:
        write(table.nora, secret, "Second")
    edits = [each.args[0] for each in send.call_args_list]
    assert {each.tag for each in edits if each.is_seen_by(table.ada.seat)} >= {"journal"}
    assert not any(each.is_seen_by(table.ben.seat) for each in edits)


@pytest.mark.parametrize(
    ("typed", "refusal"),
    [
        ("a" * 30_001, "30,001 characters. The limit is 30,000"),
        ("[[a]]" * 301, "301 links to pages. The limit is 300"),
        (f"![](picture:{'0' * 8}-0000-0000-0000-{'0' * 12})" * 21, "21 pictures. The limit is 20"),
        ("> " * 50 + "a", "too much formatting"),
    ],
    ids=["length", "links", "pictures", "formatting"],
)
def test_a_text_past_a_limit_is_refused(table, typed, refusal):
    page = new_page(table.ada, "Diary", "[[a]]" * 300 + "a" * 28_500)
    with pytest.raises(Refusal, match=refusal):
        write(table.ada, page, typed)
    assert refusal in table.ada.is_refused("journal-preview", text=typed)


def test_at_the_limit_of_versions_none_is_dropped_until_the_narrator_deletes_some(
    table, monkeypatch
):
    monkeypatch.setattr(saving, "MOST_VERSIONS", 2)
    page = new_page(table.ada, "Diary", "[[One]] [[Two]]")
    write(table.ada, page, "[[Two]]")
    with pytest.raises(Refusal, match=r"limit of 2 versions\. Ask the Narrator"):
        write(table.ada, page, "Three")
    part = part_of(page)
    table.nora.does("journal-delete-versions", part, part.versions.first())
    assert [each.key for each in part.links.all()] == ["two"]
    write(table.ada, page, "Three")
    assert [each.number for each in part.versions.all()] == [3, 2]
