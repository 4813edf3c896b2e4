"""Creating, listing, editing and deleting pages."""

from uuid import uuid4

from campaigns.services import approval
from campaigns.services.cast import reveal
from campaigns.services.log import write_note
from characters.services.narrator.cast import create_from_template
from journal.models import Page, Part
from journal.pages import limits, listing, news
from tests.journal import session_helpers
from tests.journal.page_helpers import EVERYONE, page_of, secret, text_of, undo_all_of, write
from tests.journal.test_revealing import npc_of
from tests.knights.cast import knight
from tests.pictures import upload
from tests.table import hidden


def main(person, *visit, **query):
    """Without the log beside it."""
    html = person.get(*visit, **query).text
    return html[html.index("<main") : html.index("</main>")]


def fill(table, count, **fields):
    pages = Page.objects.bulk_create(
        Page(campaign=table.campaign, kind="place", title=f"Farm {number}", **fields)
        for number in range(count)
    )
    Part.objects.bulk_create(Part(page=each, is_secret=False, is_public=True) for each in pages)


def test_an_empty_journal_says_what_to_do_first(table):
    table.character()
    assert "Nothing is written yet. Tap New page" in table.nora.reads("journal")
    write(table)
    assert "Nothing is written" not in table.nora.reads("journal")
    assert "Nothing is written here yet" in table.ada.reads("journal")


def test_a_page_needs_only_a_name_and_a_kind_which_a_link_can_fill_in(table):
    assert 'value="The Weir"' in table.nora.get("journal-new", title=" The  Weir").text
    assert "Name: Fill this in." in table.nora.is_refused("journal-create", title=" ", kind="place")
    table.nora.is_refused("journal-create", title="Session 9", kind="recap")
    answer = table.nora.does("journal-create", title="The Weir", kind="place")
    assert answer["HX-Redirect"] == Page.objects.get(title="The Weir").get_absolute_url()


def test_a_second_page_of_a_name_is_asked_about_only_if_the_writer_sees_the_first(table):
    mill, new = write(table), {"title": "the MILL", "kind": "note"}

    asked = table.nora.does("journal-create", **new)["HX-Redirect"]
    assert asked.endswith("/new/?title=the+MILL&kind=note")
    form = table.nora.get("journal-new", **new)
    assert mill.get_absolute_url() in form.text
    assert not Page.objects.filter(kind="note").exists()
    table.nora.does("journal-create", **new, second=hidden(form, "second"))

    assert "already exists" not in table.ada.reads("journal-new", **new)
    table.ada.does("journal-create", **new)
    assert Page.objects.filter(kind="note").count() == 2


def test_the_journal_opens_with_the_last_recap_and_the_next_date(table):
    for recap in ("We rode north.", "We rode home.", ""):
        session_helpers.start(table)
        session_helpers.end(table, recap)
    date = session_helpers.a_date()
    table.nora.does("session-set-date", **date)

    journal = main(table.ada, "journal")
    assert "We rode home." in journal
    assert "We rode north." not in journal
    assert f'datetime="{date["day"]}T19:00' in journal


def test_a_players_page_is_private_until_shared_and_then_every_player_edits_it(table):
    notes = write(table, "Suspects", by=table.ada)
    assert table.ben.get("journal-page", notes).status_code == 404
    assert "Started by Ada" in table.nora.reads("journal-page", notes)
    table.ada.is_refused("journal-readers", notes, set=f"reveal={table.ben.seat.pk}")

    table.ada.does("journal-readers", notes, set="reveal=everyone")
    version = hidden(table.ben.get("journal-edit", text_of(notes)), "version")
    table.ben.does("journal-save", text_of(notes), text="The cook.", version=version)

    assert "The cook." in table.ada.reads("journal-page", notes)
    assert table.ben.post("journal-delete", notes).status_code == 403


def test_players_edit_their_own_character_and_the_groups_house_but_no_other_page(table):
    house, aldo = table.house, table.character()
    for page, editors in (
        (page_of(aldo), {"Ada"}),
        (page_of(house), {"Ada", "Ben"}),
        (write(table, to=EVERYONE), set()),
    ):
        answers = {
            e.seat.name: e.get("journal-edit", text_of(page)) for e in (table.ada, table.ben)
        }
        assert {name for name, each in answers.items() if each.status_code == 200} == editors


def test_a_private_note_is_for_its_author_and_the_narrator(table):
    mill = write(table, to=EVERYONE)
    table.ada.does("journal-add-secret", mill, text="Ben is lying.")
    note = mill.parts.get(is_secret=True)

    assert "Private note by Ada" in table.nora.reads("journal-page", mill)
    assert "lying" not in table.ben.reads("journal-page", mill)
    assert "already have" in table.ada.is_refused("journal-add-secret", mill, text="More.")
    table.nora.is_refused("journal-secret-readers", note, set="reveal=everyone")

    table.ada.does("journal-delete-secret", note)
    assert "lying" not in table.ada.reads("journal-page", mill)
    undo_all_of(table, table.last_event)
    assert "lying" in table.ada.reads("journal-page", mill)


def test_a_characters_page_shows_the_sheets_description_house_and_player(table):
    house, aldo = table.house, table.character()
    type(aldo).objects.filter(pk=aldo.pk).update(description="A broken nose.")
    page = main(table.ben, "journal-page", page_of(aldo))
    for expected in ("A broken nose.", house.name, "Played by Ada", aldo.get_absolute_url()):
        assert expected in page
    assert table.ben.url("journal-about", aldo) in table.ben.get("character", aldo).text
    assert table.ben.url("journal-about", house) in table.ben.get("house", house).text


def test_a_knights_sheet_and_page_link_to_each_other(round_table):
    sir = knight(round_table)
    assert sir.get_absolute_url() in main(round_table.ben, "journal-page", page_of(sir))
    assert round_table.ben.url("journal-about", sir) in round_table.ben.get("knight", sir).text


def test_a_page_is_renamed_deleted_and_restored_with_its_readers(table):
    mill = write(table, to=[table.ada])
    table.nora.does("journal-rename", mill, title="The Fire", kind="plot")
    assert "The Fire" in main(table.ada, "journal", only="plot")

    table.nora.does("journal-delete", mill)
    assert table.ada.get("journal-page", mill).status_code == 404
    assert "Deleted pages" not in table.ada.reads("journal")
    assert "The Fire" not in table.ben.reads("log")

    table.nora.does("journal-restore", mill)
    assert "A wheel." in table.ada.reads("journal-page", mill)
    assert table.ben.get("journal-page", mill).status_code == 404


def test_the_page_of_a_character_is_not_deleted(table):
    assert "archive" in table.nora.is_refused("journal-delete", page_of(npc_of(table)))


def test_what_was_written_on_an_undone_npcs_page_can_be_restored(table):
    npc, bare = npc_of(table), npc_of(table, "Nobody")
    secret(table, page := page_of(npc), "She can read.")
    for each in (npc, bare):
        undo_all_of(table, each.events.get())
    assert list(listing.deleted_pages(table.nora.seat)) == [page]

    table.nora.does("journal-restore", page)
    assert all(each in table.nora.reads("journal-page", page) for each in ("Mad Meg", "can read"))
    assert table.ada.get("journal-page", page).status_code == 404
    undo_all_of(table, table.last_event)
    assert "Mad Meg" in main(table.nora, "journal-deleted")


def test_a_player_restores_the_page_of_an_abandoned_draft_as_a_private_page(table):
    draft, other = table.blank(), table.blank(table.ben)
    page = page_of(draft, "Born at sea.", table.ada)
    secret(table, page_of(other))
    approval.abandon(draft, by=table.ada.seat)
    approval.abandon(other, by=table.ben.seat)
    assert not listing.deleted_pages(table.ben.seat)

    table.ada.does("journal-restore", page)
    assert "Born at sea." in table.ada.reads("journal-page", page)
    assert table.ben.get("journal-page", page).status_code == 404


def test_a_picture_that_another_player_replaced_comes_back_by_an_undo(table):
    mill = write(table, to=EVERYONE, by=table.ada)
    table.ada.does("journal-upload-picture", mill, file=upload())
    mill.refresh_from_db()
    table.ben.does("journal-upload-picture", mill, file=upload())
    assert table.last_event.text == "The page The Mill has a new picture."
    undo_all_of(table, table.last_event)
    assert table.ada.get("picture", mill.picture_id, "large").status_code == 200


def test_the_narrator_deletes_a_players_note_and_can_undo_that(table):
    mill = write(table, to=EVERYONE)
    table.ada.does("journal-add-secret", mill, text="It is haunted.")
    assert "Delete this note" in table.nora.reads("journal-page", mill)
    table.nora.does("journal-delete-secret", mill.parts.get(is_secret=True))
    assert "haunted" not in table.ada.reads("journal-page", mill)
    undo_all_of(table, table.last_event)
    assert "haunted" in table.ada.reads("journal-page", mill)


def test_a_pages_picture_is_served_only_to_its_readers(table):
    mill = write(table, to=[table.ada])
    table.nora.does("journal-upload-picture", mill, file=upload())
    mill.refresh_from_db()
    assert table.ada.get("picture", mill.picture_id, "large").status_code == 200
    assert table.ben.get("picture", mill.picture_id, "large").status_code == 404
    table.nora.does("journal-remove-picture", mill)
    assert table.ada.get("picture", mill.picture_id, "large").status_code == 404


def test_a_band_of_numbered_npcs_is_no_news(table):
    for each in create_from_template("bandit", "", 2, by=table.nora.seat):
        reveal(each, by=table.nora.seat)
    assert "New for you" not in table.ada.reads("journal")
    reveal(create_from_template("guard", "Wat", 1, by=table.nora.seat)[0], by=table.nora.seat)
    assert "New for you" in table.ada.reads("journal")


def test_what_is_new_stays_marked_until_it_has_been_on_screen(table):
    def label():
        return news.labels(table.ada.seat).get(mill.pk)

    def look():
        return hidden(table.ada.get("journal-page", mill), "receipt")

    mill = write(table, to=EVERYONE)
    assert label() == "New"
    assert "New for you" in table.ada.reads("journal")
    table.ada.does("journal-read", mill, receipt=look())
    secret(table, mill, "Not for her.")
    assert label() is None

    secret(table, mill, to=[table.ada])
    assert label() == "New secret"
    receipt = look()
    table.nora.does("journal-save", text_of(mill), text="A broken wheel.")
    table.ada.does("journal-read", mill, receipt=receipt)
    assert label() == "New secret"

    table.ada.does("journal-all-read")
    assert label() is None
    table.nora.does("journal-save", text_of(mill), text="No wheel.")
    assert label() == "Changed"


def test_drafts_and_numbered_npcs_are_listed_apart_until_written_about(table):
    table.blank()
    bandit = npc_of(table, "Bandit 7")
    npc_of(table)
    journal = main(table.nora, "journal")
    assert "Mad Meg" in journal
    assert "Bandit 7" not in journal
    assert "Wyl" not in journal
    minor = main(table.nora, "journal", only="minor")
    assert "Bandit 7" in minor
    assert "Wyl" in minor

    page_of(bandit, "He got away.", table.nora)
    assert "Bandit 7" in main(table.nora, "journal")


def test_a_large_journal_takes_no_more_queries_and_stays_short(table):
    mill = write(table, to=EVERYONE)
    fill(table, 10, is_public=True)
    visits = [("journal",), ("journal-page", mill)]
    few = [who.queries(*each) for who in (table.nora, table.ada) for each in visits]
    fill(table, 1200, is_public=True)
    assert [who.queries(*each) for who in (table.nora, table.ada) for each in visits] == few
    assert len(table.nora.get("journal").content) < 30_000
    assert "61 to 120 of 1211" in table.ada.reads("journal", only="place", page=2)


def test_hidden_pages_change_nothing_on_a_players_journal(table):
    def without_keys():
        html = main(table.ada, "journal")
        return [each for each in html.splitlines() if 'name="key"' not in each]

    mill = write(table, to=EVERYONE)
    before = without_keys()
    fill(table, 20)
    secret(table, mill)
    npc_of(table, "Bandit 7")
    table.nora.does("journal-delete", write(table, "Gone", kind="plot"))
    assert without_keys() == before
    assert table.ada.reads("journal", only="plot") == table.ada.reads("journal", only=uuid4())


def test_a_page_lists_its_reveals_and_the_notes_that_name_it(table):
    mill = write(table, to=EVERYONE)
    write_note("We slept at the MILL.", "public", by=table.ben.seat)
    write_note("The miller lied.", "public", by=table.ben.seat)
    write_note("Burn the mill.", "secret", by=table.nora.seat)
    page = main(table.ada, "journal-page", mill)
    assert page.index("We slept") < page.index("The Mill is revealed.")
    assert "lied" not in page
    assert "Burn" not in page


def test_a_characters_page_lists_only_the_latest_entries_that_the_reader_may_see(table):
    aldo = table.character()
    for _ in range(9):
        table.ada.does("character-roll", aldo, test="fighting")
    table.ada.does("character-roll", aldo, test="thievery", audience="private")
    assert "Thievery" in main(table.ada, "journal-page", page_of(aldo))
    page = main(table.ben, "journal-page", page_of(aldo))
    assert "Thievery" not in page
    assert page.count("data-event=") == 5


def test_the_narrator_and_each_player_have_room_of_their_own(table, monkeypatch):
    monkeypatch.setattr(limits, "MOST_PAGES_OF_THE_NARRATOR", 2)
    monkeypatch.setattr(limits, "MOST_PAGES_OF_A_PLAYER", 1)
    monkeypatch.setattr(limits, "MOST_SECRETS", 1)
    new = {"title": "One more", "kind": "note", "second": "One more"}
    table.ben.does("journal-create", **new)
    assert "at most 1 page" in table.ben.is_refused("journal-create", **new)
    mill, gone = write(table, to=EVERYONE), write(table)
    assert "at most 2 pages" in table.nora.is_refused("journal-create", **new)
    table.ada.does("journal-create", **new)

    table.nora.does("journal-delete", gone)
    table.nora.does("journal-create", **new)
    assert "at most 2 pages" in table.nora.is_refused("journal-restore", gone)

    secret(table, mill)
    assert "at most 1 secret" in table.nora.is_refused("journal-add-secret", mill, text="More.")
    table.ada.does("journal-add-secret", mill, text="Mine.")
