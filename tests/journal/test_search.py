"""One search for pages, people, the catalog and the log."""

import pytest
from django.utils.html import strip_tags

from campaigns.services import log
from characters.models import Character
from journal.models import Page, PreparedScene
from journal.pages.creating import add_secret, create_page
from journal.pages.revealing import reveal, reveal_secret
from journal.text.saving import save_text
from knights.models import Knight
from rules.store import set_house_rule
from tests.knights.cast import knight


def write(table, title, text="", kind="place", *, hidden=False):
    page = create_page(kind, title, text, by=table.nora.seat)
    Page.objects.filter(pk=page.pk).update(is_public=not hidden)
    return Page.objects.get(pk=page.pk)


def rename(page, title):
    page.title = title
    page.save()


def groups(person, words, **more):
    return {each.key: each for each in person.get("search", q=words, **more).context["groups"]}


def names(person, words, group="pages", **more):
    found = groups(person, words, **more).get(group)
    return [strip_tags(each.name) for each in found.hits] if found else []


def test_names_come_before_text_and_the_group_with_the_best_hit_comes_first(table):
    write(table, "Armory", "A **longsword** hangs here.")
    write(table, "The Longsword Inn")
    log.write_note("Who took the longsword?", "public", by=table.ada.seat)
    found = groups(table.ada, "longsword")
    assert list(found) == ["catalog", "pages", "log"]
    assert names(table.ada, "longsword") == ["The Longsword Inn", "Armory"]
    assert found["pages"].hits[1].snippet == "A <mark>longsword</mark> hangs here."
    assert found["log"].hits[0].snippet == "Who took the <mark>longsword</mark>?"


def test_every_word_is_needed_in_any_case_or_accent_in_the_name_or_any_part(table):
    page = write(table, "Søren’s Mill", "By the RIVER.")
    add_secret(page, "A raven nests here.", by=table.nora.seat)
    for words in ("soren's", "MÍLL riv", "ravens ören river"):
        assert names(table.nora, words) == ["Søren’s Mill"]
    assert names(table.nora, "mill dragon") == []


@pytest.mark.parametrize(("game", "entry"), [("table", "Longsword"), ("round_table", "Falconry")])
def test_a_catalog_hit_opens_that_entry(request, game, entry):
    ada = request.getfixturevalue(game).ada
    address, _, anchor = groups(ada, entry.lower())["catalog"].hits[0].url.partition("#")
    assert entry in ada.client.get(address).text.partition(f'id="{anchor}"')[2][:300]


def test_a_hidden_page_or_secret_changes_nothing_that_a_player_gets(table):
    pages = [write(table, f"Tower {each}", "A zebra.") for each in range(5)]
    before = table.ada.get("search-quick", q="zebra").text, table.ada.reads("search", q="zebra")
    write(table, "Zebra", "A zebra.", hidden=True)
    add_secret(pages[4], "Zebra, zebra.", by=table.nora.seat)
    add_secret(write(table, "Stable"), "A zebra.", by=table.ben.seat)
    log.write_note("A zebra.", "secret", by=table.nora.seat)
    after = table.ada.get("search-quick", q="zebra").text, table.ada.reads("search", q="zebra")
    assert before == after
    assert groups(table.nora, "zebra")["pages"].has_more


@pytest.mark.parametrize("url", ["search", "search-quick"])
def test_a_search_that_finds_nothing_offers_the_nearest_name_that_the_seat_may_see(table, url):
    write(table, "Ser Corwyn Ashby")
    write(table, "Corwinn", hidden=True)
    entry = {"name": "Zebra Rider", "is_hidden": True, "is_secret": True}
    set_house_rule(table.campaign, "conditions", "fatigue", entry)
    for person, typed, offered in (
        (table.ada, "Corwin", "Ser Corwyn Ashby"),
        (table.ada, "corwin ashbee", "Ser Corwyn Ashby"),
        (table.ada, "longsward", "Longsword"),
        (table.ada, "zebra ryder", ""),
        (table.nora, "zebra ryder", "Zebra Rider"),
    ):
        answer = person.get(url, q=typed)
        assert answer.context["nearest"] == offered
        assert (f"<bdi>{offered}</bdi></a>?" in answer.text) == bool(offered)


def test_a_reveal_to_one_player_is_found_by_that_player_only(table):
    narrator, ada = table.nora.seat, [table.ada.seat]
    reveal(write(table, "Cave", "A zebra.", hidden=True), ada, by=narrator)
    reveal_secret(add_secret(write(table, "Well"), "A zebra.", by=narrator), ada, by=narrator)
    hits = groups(table.ada, "zebra")["pages"].hits
    assert [(each.name, each.tag) for each in hits] == [("Cave", ""), ("Well", "Secret")]
    assert groups(table.ben, "zebra") == {}


def test_an_old_version_and_a_deleted_page_are_not_found(table):
    part = write(table, "Well", "A zebra.").parts.get()
    save_text(part, "A quagga.", part.version, by=table.nora.seat)
    Page.objects.filter(pk=write(table, "Zebra").pk).update(is_deleted=True)
    assert (names(table.ada, "zebra"), names(table.ada, "quagga")) == ([], ["Well"])


def test_a_link_is_found_by_what_the_reader_reads_and_by_nothing_else(table):
    hidden, shown = write(table, "Okapi", hidden=True), write(table, "Quagga")
    write(table, "Traitor", hidden=True)
    write(table, "Well", "Near [[Okapi]], [[Quagga]] and [[Traitor|a stranger]].")
    rename(hidden, "Ocelot")
    rename(shown, "Zebra")
    tried = ("okapi", "ocelot", "quagga", "zebra", "traitor", "stranger")
    for person, first in ((table.ada, "okapi"), (table.nora, "ocelot")):
        finding = [each for each in tried if "Well" in names(person, each)]
        assert finding == [first, "zebra", "stranger"]
    assert (
        groups(table.ada, "near")["pages"].hits[0].snippet.endswith("Okapi, Zebra and a stranger.")
    )


@pytest.mark.parametrize("game", ["table", "round_table"])
def test_a_known_npc_is_found_by_name_and_description_without_a_sheet(request, game):
    table = request.getfixturevalue(game)
    model, npc = (Character, table.character()) if game == "table" else (Knight, knight(table))
    npcs = model.objects.filter(pk=npc.pk)
    npcs.update(name="Quillon", player=None, description="Rides a zebra.", notes="Quagga")
    for visibility, sheets in (("hidden", []), ("known", [""]), ("open", [npc.get_absolute_url()])):
        npcs.update(visibility=visibility)
        for words in ("quill", "zebra"):
            found = groups(table.ada, words).get("people")
            assert [each.sheet for each in (found.hits if found else ())] == sheets
        assert groups(table.ada, "quagga") == {}


def test_a_hidden_house_rule_is_the_narrators(table):
    entry = {"name": "Zebra Rider", "is_hidden": True, "is_secret": True}
    set_house_rule(table.campaign, "conditions", "fatigue", entry)
    assert list(groups(table.nora, "zebra")) == ["catalog"]
    assert groups(table.ada, "zebra") == {}


def test_only_the_narrator_finds_a_prepared_scene(table):
    PreparedScene.objects.create(campaign=table.campaign, name="Raid", kind="fight", notes="Zebras")
    assert names(table.nora, "zebra", "prepared") == ["Raid"]
    assert groups(table.ada, "zebra") == groups(table.ada, "zebra", group="prepared") == {}


def test_more_lists_one_group_a_page_at_a_time_with_no_more_queries(table):
    write(table, "Session 1", "A zebra, at [[Tower 1]].", "recap")
    write(table, "Tower 1", "A zebra, at [[Tower 1]].")
    few = table.ada.queries("search", q="zebra")
    for each in range(2, 28):
        write(table, f"Tower {each}", "A zebra, at [[Tower 1]].")
    assert table.ada.queries("search", q="zebra") == few
    assert names(table.ada, "zebra", "recaps") == ["Session 1"]
    assert len(names(table.ada, "zebra")) == 5
    [last] = groups(table.ada, "zebra", group="pages", page=2).values()
    assert ([each.name for each in last.hits], last.has_more) == (["Tower 26", "Tower 27"], False)


@pytest.mark.parametrize("words", ["", " ", "\u0301", "%", "_", "\\", "(", "'", "<script>", "狼"])
def test_odd_words_find_nothing_and_stay_text(table, words):
    write(table, "Well", "Deep.")
    assert names(table.ada, words) == []
    assert "<script>" not in table.ada.get("search", q=words).text


def test_a_search_past_the_limit_is_refused(table):
    assert table.ada.get("search", q="x" * 101).status_code == 422
