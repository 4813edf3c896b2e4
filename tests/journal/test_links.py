import random
import re

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from campaigns.services.renaming import rename_subject
from journal.models import Page
from journal.pages import changing, news, revealing
from journal.pages.creating import add_secret
from journal.text.exporting import parts_as_markdown
from journal.text.linking.links import backlinks, every_player
from journal.text.plain import openings, plain_texts
from journal.text.rendering import text_as_html
from tests.journal.text_helpers import box, html, link, new_page, part_of, rename, write
from tests.table import text


def suggested(who, typed):
    return who.get("journal-suggest-links", q=typed).json()["pages"]


def test_a_link_ignores_case_and_accents_and_shows_what_was_typed(table):
    hall = new_page(table.nora, "Søren’s Hall", is_public=True)
    page = new_page(table.ada, "Diary", "At [[soren's  hall]], [[SØREN’S HALL|<home>]].")
    first, second = link(hall, "soren&#x27;s hall"), link(hall, "&lt;home&gt;")
    assert html(table.ada, page) == f"<p>At {first}, {second}.</p>"
    assert link(hall, "it") in text_as_html("[[Soren's Hall|it]]", table.ben.seat)


def test_a_link_waits_for_its_page_and_offers_its_writer_to_create_it(table):
    page = new_page(table.ada, "Diary", "To [[The Ford]].", is_public=True)
    assert f"{table.ada.url('journal-new')}?title=The+Ford" in html(table.ada, page)
    assert html(table.ben, page) == "<p>To The Ford.</p>"
    ford = new_page(table.nora, "The Ford", is_public=True)
    rename(ford, "The Bridge")
    assert html(table.ben, page) == f"<p>To {link(ford, 'The Bridge')}.</p>"
    assert box(table.ben, page).text == "To [[The Bridge]]."
    assert list(backlinks(ford, table.ben.seat)) == [page]
    write(table.ben, page, "Nowhere, `[[The Bridge]]`.")
    assert not backlinks(ford, table.ben.seat)


def test_a_link_follows_a_characters_rename_and_its_undo(table):
    aldo = table.character()
    page = new_page(table.ada, "Diary", "[[Ser Aldo]] and [[Lord Aldo]]")
    renamed = rename_subject(aldo, "Lord Aldo", by=table.nora.seat)
    assert html(table.ada, page).count(link(aldo.page, "Lord Aldo")) == 2
    table.nora.does("undo-event", renamed, reason="Too soon")
    assert html(table.ada, page).count(link(aldo.page, "Ser Aldo")) == 2
    assert box(table.ada, page).text == "[[Ser Aldo]] and [[Ser Aldo]]"


def test_a_draft_that_takes_a_name_in_the_builder_takes_its_links(table):
    page, draft = new_page(table.ada, "Diary", "[[Wylla]]"), table.blank()
    with CaptureQueriesContext(connection) as made:
        draft.save()
    assert not [each for each in made if "journal_" in each["sql"]]
    draft.name = "Wylla"
    draft.save()
    assert link(draft.page, "Wylla") in html(table.ada, page)


def test_of_two_pages_a_link_takes_the_oldest_that_its_reader_sees_or_the_kind_named(table):
    hidden = new_page(table.nora, "Varrow", kind="plot")
    place = new_page(table.nora, "Varrow", is_public=True)
    note = new_page(table.nora, "Varrow", kind="note", is_public=True)
    page = new_page(table.nora, "Index", "[[Varrow]] [[Varrow (note)]]", is_public=True)
    assert html(table.nora, page) == f"<p>{link(hidden, 'Varrow')} {link(note, 'Varrow')}</p>"
    assert html(table.ada, page) == f"<p>{link(place, 'Varrow')} {link(note, 'Varrow')}</p>"
    assert [each["link"] for each in suggested(table.ada, "var")] == [
        "[[Varrow]]",
        "[[Varrow (note)]]",
    ]
    assert suggested(table.nora, "var")[0]["hint"] == "Plot · Hidden"
    assert list(backlinks(place, table.ada.seat)) == [page]
    assert not backlinks(place, table.nora.seat)


def test_a_new_page_does_not_take_the_links_of_one_that_had_its_name(table):
    old = new_page(table.nora, "Inn")
    page = new_page(table.nora, "Town", "[[Inn]]")
    rename(old, "Ruin")
    new = new_page(table.nora, "Inn")
    write(table.nora, page, "[[Inn]] stands by [[Ruin]]")
    assert html(table.nora, page) == f"<p>{link(new, 'Inn')} stands by {link(old, 'Ruin')}</p>"


def test_a_name_with_brackets_can_be_linked(table):
    odd = new_page(table.nora, "Guard [2] | gate")
    page = new_page(table.nora, "Town", suggested(table.nora, "gate")[0]["link"])
    assert odd.get_absolute_url() in html(table.nora, page)


def test_the_narrators_edit_keeps_a_hidden_pages_later_name_from_players(table):
    stranger = new_page(table.nora, "The Stranger")
    page = new_page(table.nora, "Inn", "[[The Stranger]] drinks.", is_public=True)
    rename(stranger, "Lord Varrow")
    opened = box(table.nora, page)
    assert opened.text == "[[Lord Varrow|The Stranger]] drinks."
    rename(stranger, "The Traitor")  # While the editor is open.
    write(table.nora, page, "At night, [[Lord Varrow|The Stranger]] eats.", opened)
    assert html(table.ada, page) == "<p>At night, The Stranger eats.</p>"
    [plain] = plain_texts([part_of(page)], every_player(table.campaign.pk)).values()
    assert plain == "At night, The Stranger eats."
    assert link(stranger, "The Traitor") in html(table.nora, page)
    assert not re.search("Varrow|Traitor", table.ada.reads("journal-history", part_of(page)))


def test_the_narrator_sees_and_can_change_the_former_name_that_players_read(table):
    lair = new_page(table.nora, "The Lair")
    page = new_page(table.nora, "Road", "To [[The Lair]].", is_public=True)
    before = box(table.nora, page)
    rename(lair, "The Mill")
    write(table.nora, page, "On to [[The Lair]].", before)
    assert "On to The Mill (players read “The Lair”)" in table.nora.reads("journal-page", page)
    write(table.nora, page, "On to [[The Mill]].")
    assert html(table.ada, page) == "<p>On to The Mill.</p>"
    assert html(table.nora, page) == f"<p>On to {link(lair, 'The Mill')}.</p>"


def test_a_name_that_no_player_has_read_never_comes_back(table):
    lair = new_page(table.nora, "The Lair")
    page, read = (new_page(table.nora, name, "To [[The Lair]].") for name in ("Road", "Lane"))
    news.mark_read([part_of(read)], table.ada.seat)  # Before it was hidden again.
    rename(lair, "The Mill")
    for each in (lair, page, read):
        revealing.reveal(each, by=table.nora.seat)
    revealing.hide(lair, by=table.nora.seat)
    assert html(table.ada, read) == "<p>To The Lair.</p>"
    assert html(table.ada, page) == "<p>To The Mill.</p>"
    assert box(table.ada, page).text == "To [[The Mill]]."
    assert "Lair" not in table.ada.reads("journal-history", part_of(page))


def test_a_link_to_a_deleted_page_keeps_the_last_name_that_players_read(table):
    ford = new_page(table.nora, "Ford", is_public=True)
    page = new_page(table.ada, "Diary", "[[Ford]]", is_public=True)
    rename(ford, "Bridge")
    changing.delete(ford, by=table.nora.seat)
    write(table.ben, page, f"{box(table.ben, page).text}!")
    assert html(table.ben, page) == "<p>Bridge!</p>"
    changing.restore(ford, by=table.nora.seat)
    assert html(table.ben, page) == f"<p>{link(ford, 'Bridge')}!</p>"


def test_shown_words_wait_for_a_page_by_their_writer_or_the_narrator(table):
    nora, ada = table.nora, table.ada
    new_page(ada, "Varrow")
    inn = new_page(nora, "Inn", "[[Varrow]]")
    write(nora, inn, typed := "[[Varrow|a hooded man]]")
    revealing.reveal(inn, by=nora.seat)
    new_page(ada, "Varrow", is_public=True)
    rename_subject(table.character(), "Varrow", by=nora.seat)
    assert html(ada, inn) == "<p>a hooded man</p>"
    varrow = new_page(nora, "Varrow")
    assert "The page Varrow is hidden" in text(nora.does("journal-preview", text=typed))
    new_page(nora, "Varrow", is_public=True)
    assert html(ada, inn) == "<p>a hooded man</p>"
    revealing.reveal(varrow, by=nora.seat)
    assert html(ada, inn) == f"<p>{link(varrow, 'a hooded man')}</p>"


def test_a_player_neither_sees_nor_breaks_the_name_behind_shown_words(table):
    first, second = new_page(table.nora, "The Traitor"), new_page(table.nora, "The Spy")
    page = new_page(table.ada, "Diary", is_public=True)
    write(table.nora, page, "We met [[The Traitor|a man]].\n\nThen came [[The Spy|a man]] by boat.")
    assert box(table.ben, page).text == "We met [[a man]].\n\nThen came [[a man]] by boat."
    write(table.ben, page, "Then came [[a man]] by ship.\n\nWe met [[a man|him]] again.")
    assert html(table.nora, page) == (
        f"<p>Then came {link(second, 'a man')} by ship.</p>\n"
        f"<p>We met {link(first, 'him')} again.</p>"
    )
    assert not re.search("Traitor|Spy", table.ben.reads("journal-history", part_of(page)))


def test_a_players_guess_at_a_hidden_name_is_never_confirmed(table):
    hidden = new_page(table.nora, "The Traitor")
    page = new_page(table.ada, "Guesses", "[[The Traitor]]")
    before = html(table.ada, page)
    rename(hidden, "Maester Pell")
    revealing.reveal(hidden, by=table.nora.seat)
    assert html(table.ada, page) == before
    assert not backlinks(hidden, table.ada.seat)


def test_a_link_from_a_secret_or_a_hidden_page_leads_back_only_for_its_readers(table):
    keep, inn = (new_page(table.nora, name, is_public=True) for name in ("Keep", "Inn"))
    plot = new_page(table.nora, "Plot", "[[Keep]]")
    secret = add_secret(inn, "A tunnel to the [[Keep]].", by=table.nora.seat)
    revealing.reveal_secret(secret, [table.ada.seat], by=table.nora.seat)
    found = [list(backlinks(keep, each.seat)) for each in (table.nora, table.ada, table.ben)]
    assert found == [[inn, plot], [inn], []]


def test_the_preview_tells_only_the_narrator_which_links_players_cannot_follow(table):
    new_page(table.nora, "Mine"), new_page(table.nora, "Keep", is_public=True)
    typed = "[[Keep]], [[Mine|a cave]], [[Moon]]"
    shown = text(table.nora.does("journal-preview", text=typed))
    assert "Players cannot follow 2 links yet" in shown
    assert "“a cave” The page Mine is hidden from all players" in shown
    assert "“Moon” No page has this name" in shown
    shown = text(table.ada.does("journal-preview", text=typed))
    assert shown == "Keep, a cave (create this page), Moon (create this page)"


def test_exported_markdown_has_ordinary_links_only_to_pages_that_the_reader_sees(table):
    new_page(table.nora, "Mine")
    keep = new_page(table.nora, "Keep*", is_public=True)
    page = new_page(table.nora, "Vale", "**[[Keep*]]** [[Mine|a cave]]", is_public=True)
    exported = parts_as_markdown(
        [part_of(page)], table.ada.seat, lambda *a: f"[{a[1]}]({a[0]})", str
    )
    assert list(exported.values()) == [f"**[Keep\\*]({keep.pk})** a cave"]


def test_a_texts_opening_skips_headings_and_is_never_cut_inside_a_link(table):
    typed = "# Title\n\n**We** met " + "[[The Traitor of the Vale|him]] " * 9
    part = part_of(new_page(table.nora, "Inn", typed, is_public=True))
    assert openings([part], table.ada.seat, 19) == {part: "We met him him him…"}


def test_a_text_that_is_only_a_table_opens_with_its_cells_kept_apart(table):
    part = part_of(new_page(table.ada, "Tolls", "| Who | Toll |\n|-|-|\n| A cart | 1 stag |"))
    assert openings([part], table.ada.seat) == {part: "Who | Toll · A cart | 1 stag"}


def test_the_preview_names_the_players_from_whom_a_linked_page_is_hidden(table):
    revealing.reveal(new_page(table.nora, "Mine"), [table.ada.seat], by=table.nora.seat)
    shown = text(table.nora.does("journal-preview", text="[[Mine]]"))
    assert "The page is hidden from Ben." in shown


NAMES = ["Ash", "Birch", "Cedar"]
SECRET = "Dogwood"  # Others put it behind shown words, and Ada gives it to her own pages.


def what_ada_gets(table, seed, *, with_hidden_pages):
    """Plays at random, and returns all that Ada was shown, with each id as a number.

    Without hidden pages, the name behind other people's shown words is of no page at all.
    """
    dice, (nora, ada, ben) = random.Random(seed), (table.nora, table.ada, table.ben)
    shared, own = new_page(ada, "Diary", is_public=True), [new_page(ada, "Notes")]
    part, shown, hidden, seen = part_of(shared), [shared], [], []
    secret, has_secret_page = SECRET if with_hidden_pages else "Nowhere", False
    for _ in range(20):
        name, pick, step = dice.choice(NAMES), dice.randrange(60), dice.randrange(11)
        typed = dice.choice([f"[[{name}]]", f"[[{name}|words]]", f"[[{name} (place)]]"])
        guess = dice.choice([name, SECRET, SECRET])
        if step == 0:
            shown.append(new_page(nora, name, is_public=True))
        elif step == 1:
            rename(shown[pick % len(shown)], name)
        elif step == 2 and with_hidden_pages:
            hidden.append(new_page(nora, name, typed))
            if pick % 2:
                revealing.reveal(hidden[-1], [ben.seat], by=nora.seat)
        elif step == 3 and hidden:
            rename(hidden[pick % len(hidden)], name if pick % 3 else "Canary")
        elif step == 4:
            own.append(new_page(ada, guess, is_public=bool(pick % 2)))
        elif step == 5:
            rename(own[pick % len(own)], guess)
        elif step == 6 and len(shown) > 1:
            revealing.hide(shown.pop(), by=nora.seat)
        elif step > 6:
            writer = (nora, nora, ada, ben)[step - 7]
            if writer is not ada and "|" in typed:
                typed = f"[[{secret}|words]]"
                if with_hidden_pages and not has_secret_page:
                    revealing.reveal(new_page(nora, SECRET), [ben.seat], by=nora.seat)
                    has_secret_page = True
            lines = box(writer, shared).text.splitlines()
            lines.insert(pick % (len(lines) + 1), f"Line {len(lines)}: {typed}")
            write(writer, shared, "\n".join(lines))
        seen += [html(ada, shared), box(ada, shared)]
        seen += [list(backlinks(each[-1], ada.seat)) for each in (shown, own)]
    opened = box(ada, shared)
    posted = {"text": f"{opened.text} [[Ash]]", "version": opened.version, "part": part.pk}
    seen += [ada.does("journal-preview", **posted).content, suggested(ada, "")]
    seen.append(
        re.search("(What changed|First version).*? versions?", ada.reads("journal-history", part))[
            0
        ]
    )
    numbers = {}
    ids = r"[0-9a-f]{8}(-?[0-9a-f]{4}){3}-?[0-9a-f]{12}|\d\d:\d\d"
    return [
        re.sub(
            ids,
            lambda e: "" if ":" in e[0] else str(numbers.setdefault(e[0], len(numbers))),
            str(each),
        )
        for each in seen
    ]


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 12))]
)
def test_a_player_gets_the_same_whether_or_not_hidden_pages_exist(table, seed):
    with transaction.atomic():
        without = what_ada_gets(table, seed, with_hidden_pages=False)
        transaction.set_rollback(True)
    assert not Page.objects.filter(title="Diary").exists()
    assert what_ada_gets(table, seed, with_hidden_pages=True) == without
