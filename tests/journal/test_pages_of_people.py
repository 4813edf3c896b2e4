"""Each person on the family tree has one page, whatever happens to them."""

from importlib import import_module

import pytest
from django.apps import apps

from campaigns import ledger
from campaigns.actions import one_action
from campaigns.models import Event
from families.models import Person
from families.services import descent, linking, marriages, mistakes, people, secrets
from journal.models import Page
from journal.pages.listing import deleted_pages
from journal.text.saving import save_text
from tests.families.factories import make_person, on_the_tree
from tests.journal.page_helpers import EVERYONE, page_of, text_of, undo_all_of, write
from tests.journal.test_revealing import npc_of


def written_about(table, name, text="She keeps bees.", **columns):
    person = make_person(table.campaign, name, **columns)
    save_text(text_of(person.page), text, 0, by=table.nora.seat)
    return person, person.page


def page_for(reader, person):
    return reader.get("journal-about", person).url


def named(table, name):
    seen = Page.objects.seen_by(table.nora.seat)
    return [each for each in seen if each.name == name]


@pytest.mark.parametrize("game", ["table", "round_table"])
def test_a_person_is_linked_found_and_renamed_like_any_page(request, game):
    table = request.getfixturevalue(game)
    road = write(table, "The Road", "Ask [[Alys Ashby]].", to=EVERYONE)
    alys = make_person(table.campaign, "Alys Ashby")
    address = page_for(table.ada, alys)
    assert address in table.ada.get("journal-page", road).text
    assert address in table.ada.get("search", q="alys").text
    people.edit(alys, {"name": "Alys Reed"}, by=table.nora.seat)
    assert "Ask Alys Reed" in table.ada.reads("journal-page", road)


def test_people_who_are_saved_together_have_pages_that_follow_them(table):
    twins = [Person(campaign=table.campaign, name=name) for name in ("Edda", "Jory")]
    with one_action():
        ledger.add_all(twins, by=table.nora.seat)
        twins[1].is_hidden = True
        ledger.save_all(twins, by=table.nora.seat)
    pages = Page.objects.filter(person__in=twins).order_by("title")
    assert [(each.title, each.is_public) for each in pages] == [("Edda", True), ("Jory", False)]


def test_empty_pages_do_not_crowd_the_journal(table):
    make_person(table.campaign, "Quiet Cousin")
    written_about(table, "Loud Aunt")
    journal = table.ada.reads("journal")
    assert "Loud Aunt" in journal
    assert "Quiet Cousin" not in journal
    assert "Quiet Cousin" in table.ada.reads("journal", only="relatives")


def test_a_page_shows_the_family_that_its_reader_knows(table):
    aldo = table.character()
    own = on_the_tree(aldo)
    lover = make_person(table.campaign, "Veiled Lover", is_hidden=True)
    child = make_person(table.campaign, "Edda", sex="female", father=own, true_mother=lover)
    assert "Edda daughter" in table.ben.reads("journal-page", page_of(aldo))
    assert "Ser Aldo" in table.ben.reads("journal-page", child.page)
    assert "Veiled" not in table.ben.reads("journal-page", child.page)
    assert "Veiled Lover true mother" in table.nora.reads("journal-page", child.page)
    assert table.ada.get("journal-edit", text_of(child.page)).status_code == 200
    assert table.ben.get("journal-edit", text_of(child.page)).status_code == 403


def test_a_page_is_hidden_and_revealed_with_its_person(table):
    alys, page = written_about(table, "Alys", is_hidden=True)

    def state():
        alys.refresh_from_db()
        found = "bees" in table.ben.reads("search", q="alys")
        return alys.is_hidden, table.ben.get("journal-page", page).status_code, found

    assert state() == (True, 404, False)
    assert table.ben.get("journal-about", alys).status_code == 404
    table.nora.does("journal-readers", page, set=f"reveal={table.ben.seat.pk}")
    table.nora.does("journal-readers", page, set="reveal=everyone")
    assert state() == (False, 200, True)
    hidden = secrets.hide(alys, by=table.nora.seat)
    assert state() == (True, 404, False)
    undo_all_of(table, hidden)
    assert state() == (False, 200, True)
    table.nora.does("journal-readers", page, set="hide=everyone")
    assert state() == (True, 404, False)


def test_a_persons_page_is_renamed_and_removed_only_on_the_tree(table):
    _, page = written_about(table, "Alys")
    assert "family tree" in table.nora.is_refused("journal-delete", page)
    assert "family tree" in table.nora.is_refused("journal-rename", page, title="A", kind="plot")


def test_an_undone_birth_leaves_no_page_but_loses_no_writing(table):
    mother, nora = make_person(table.campaign, "Alys"), table.nora.seat
    undo_all_of(table, descent.give_birth(Person(name="Wyl"), [mother], by=nora))
    assert named(table, "Wyl") == []
    assert list(deleted_pages(nora)) == []

    edda, page = written_about(table, "Edda")
    removed = mistakes.remove(edda, by=nora)
    assert table.ada.get("journal-page", page).status_code == 404
    assert list(deleted_pages(nora)) == [page]
    undo_all_of(table, removed)
    assert "keeps bees" in table.ada.reads("journal-page", page)


def test_it_stays_their_page_when_they_get_a_sheet(table):
    aldo = table.character()
    road = write(table, "The Road", "Ask [[Ser Aldo]].", to=EVERYONE)
    person, page = written_about(table, "Young Aldo")
    linked = linking.link(person, aldo, by=table.nora.seat)
    assert named(table, "Ser Aldo") == [page] == [page_of(aldo)]
    assert page.get_absolute_url() in table.ben.get("journal-page", road).text
    undo_all_of(table, linked)
    assert named(table, "Young Aldo") == [page]
    assert named(table, "Ser Aldo") == [page_of(aldo)]


def test_an_empty_page_gives_way_to_the_sheets(table):
    aldo = table.character()
    theirs = page_of(aldo, "Tall.", table.nora)
    person = make_person(table.campaign, "Young Aldo")
    road = write(table, "The Road", "Ask [[Young Aldo]].", to=EVERYONE)
    linking.link(person, aldo, by=table.nora.seat)
    assert table.ben.get("journal-page", person.page).url == theirs.get_absolute_url()
    assert page_for(table.ben, person) == theirs.get_absolute_url()
    assert theirs.get_absolute_url() in table.ben.get("journal-page", road).text


def test_a_known_sheet_does_not_reveal_a_hidden_persons_page(table):
    aldo = table.character()
    person, page = written_about(table, "The Traitor", is_hidden=True)
    linking.link(person, aldo, by=table.nora.seat)
    assert table.ben.get("journal-page", page).status_code == 404
    assert "bees" not in table.ben.reads("journal-page", page_of(aldo))
    assert page.get_absolute_url() in table.nora.get("journal-page", page_of(aldo)).text


def test_a_merge_keeps_the_written_page_and_its_undo_parts_them(table):
    stays = make_person(table.campaign, "Alys Ashby")
    blank = stays.page
    goes, page = written_about(table, "Alys")
    merged = mistakes.merge(stays, goes, by=table.nora.seat)
    assert (named(table, "Alys Ashby"), named(table, "Alys")) == ([page], [])
    undo_all_of(table, merged)
    assert (named(table, "Alys Ashby"), named(table, "Alys")) == ([blank], [page])


def test_a_merge_of_two_written_pages_keeps_both(table):
    stays, ours = written_about(table, "Alys Ashby", "Tall.")
    goes, theirs = written_about(table, "Alys")
    mistakes.merge(stays, goes, by=table.nora.seat)
    assert theirs.get_absolute_url() in table.ada.get("journal-page", ours).text
    assert "keeps bees" in table.ada.reads("journal-page", theirs)


@pytest.mark.parametrize("is_there", [False, True])
def test_a_page_joins_the_tree_and_an_undo_leaves_it(table, is_there):
    page = write(table, "The Miller", "He grinds corn.", kind="person", to=EVERYONE)
    same_as = make_person(table.campaign, "The Miller").pk if is_there else "new"
    table.nora.does("journal-add-to-tree", page, same_as=same_as)
    assert named(table, "The Miller") == [page] == [Person.objects.get(name="The Miller").page]
    undo_all_of(table, table.last_event)
    assert Person.objects.filter(name="The Miller").count() == is_there
    assert "grinds corn" in table.ada.reads("journal-page", page)
    assert Page.objects.get(pk=page.pk).person is None


@pytest.mark.parametrize("game", ["table", "round_table"])
def test_statistics_go_to_the_person_on_the_tree(request, game):
    table = request.getfixturevalue(game)
    born = table.campaign.month // 12 - 30
    person, page = written_about(table, "The Miller", born=born, sex="male")
    table.nora.does("journal-statistics", page, source=npc_of(table).pk)
    person.refresh_from_db()
    assert (page_of(person.sheet), person.sheet.visibility, person.born) == (page, "known", born)
    undo_all_of(table, Event.objects.get(subject=person.sheet, kind="npc-created"))
    assert named(table, "The Miller") == [page]
    assert "keeps bees" in table.ada.reads("journal-page", page)


def test_a_page_lists_its_persons_news(table):
    alys = make_person(table.campaign, "Alys")
    marriages.marry(alys, Person(name="Wyl"), by=table.nora.seat)
    entries = table.ada.get("journal-page", alys.page).context["log_entries"]
    assert [each.text for each in entries] == ["Alys marries Wyl."]


def test_an_upgrade_gives_people_the_pages_written_about_them_if_the_readers_agree(table):
    edda = write(table, "Edda", kind="person", to=EVERYONE)
    secret = write(table, "Jory", kind="person")
    road = write(table, "The Road", "Ask [[Jory]].", to=EVERYONE)
    Person.objects.bulk_create(Person(campaign=table.campaign, name=e) for e in ("Edda", "Jory"))
    import_module("journal.migrations.0004_give_people_pages").give_pages(apps, None)
    assert Person.objects.get(name="Edda").page == edda
    theirs = Person.objects.get(name="Jory").page
    assert table.ada.get("journal-page", secret).status_code == 404
    assert theirs.get_absolute_url() in table.ada.get("journal-page", road).text


@pytest.mark.parametrize("has_a_sheet", [False, True])
def test_hiding_a_person_hides_both_of_their_pages(table, has_a_sheet):
    nora = table.nora.seat
    stays, _ = written_about(table, "Alys Ashby", "Tall.")
    goes, second = written_about(table, "Alys")
    if has_a_sheet:
        table.nora.does("journal-statistics", stays.page, source=npc_of(table).pk)
    mistakes.merge(stays, goes, by=nora)
    assert "keeps bees" in table.ada.reads("journal-page", second)
    hidden = secrets.hide(stays, by=nora)
    assert table.ada.get("journal-page", second).status_code == 404
    undo_all_of(table, hidden)
    assert "keeps bees" in table.ada.reads("journal-page", second)
