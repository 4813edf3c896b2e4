"""Revealing and hiding pages and secrets, and passing notes."""

from unittest.mock import patch

import pytest

from campaigns import kinds
from campaigns.models import Event
from campaigns.services import drafts, seats
from journal.models import Page, Part
from journal.pages.audiences import readers_of, told_of
from tests.journal.map_helpers import new_map, new_pin
from tests.journal.page_helpers import EVERYONE, page_of, secret, undo_all_of, write
from tests.pictures import give

SPY = "The miller is a spy."


def log_of(person):
    return list(Event.objects.seen_by(person.seat).values_list("text", flat=True))


def to(verb, person):
    return f"{verb}={person.seat.pk}"


def npc_of(table, name="Mad Meg"):
    game = kinds.CASTS[table.campaign.game]
    template = next(iter(game.templates(table.nora.seat)))
    return game.create_from_template(template, name, 1, by=table.nora.seat)[0]


def test_a_page_starts_hidden_and_is_revealed_to_one_player_only(table):
    mill = write(table)
    assert table.ada.get("journal-page", mill).status_code == 404
    bens_log = log_of(table.ben)

    table.nora.does("journal-readers", mill, set=to("reveal", table.ada))

    assert "A wheel." in table.ada.reads("journal-page", mill)
    assert log_of(table.ada)[0] == "The Mill is revealed to Ada."
    assert "Only Ada can read this page" in table.nora.reads("journal-page", mill)
    assert table.ben.get("journal-page", mill).status_code == 404
    assert "The Mill" not in table.ben.reads("journal")
    assert log_of(table.ben) == bens_log


def test_a_page_revealed_to_everyone_is_read_by_a_later_player(table):
    mill = write(table, to=EVERYONE)
    assert "A wheel." in table.seat("Cleo").reads("journal-page", mill)


@pytest.mark.parametrize("whom", ["ada", EVERYONE])
def test_revealing_and_hiding_are_undone(table, whom):
    mill = write(table)
    value = EVERYONE if whom == EVERYONE else table.ada.seat.pk
    table.nora.does("journal-readers", mill, set=f"reveal={value}")
    revealed = table.last_event
    table.nora.does("journal-readers", mill, set=f"hide={value}")
    assert table.ada.get("journal-page", mill).status_code == 404
    assert Event.objects.seen_by(table.ada.seat)[0].kind == "page-hidden"

    undo_all_of(table, table.last_event)
    assert table.ada.get("journal-page", mill).status_code == 200
    undo_all_of(table, revealed)
    assert table.ada.get("journal-page", mill).status_code == 404


def test_the_public_line_for_a_hidden_page_does_not_name_it(table):
    table.nora.does("journal-readers", write(table, to=EVERYONE), set="hide=everyone")
    assert log_of(table.ada)[0] == "A journal page is hidden."
    assert log_of(table.nora)[0] == "The Mill is hidden from the group."


def test_one_secret_reaches_one_player_and_is_hidden_again_without_a_trace(table):
    mill = write(table, to=EVERYONE)
    secret(table, mill, "The flour is chalk.")
    spy = secret(table, mill)
    table.nora.does("journal-secret-readers", spy, set=to("reveal", table.ada))

    adas = table.ada.reads("journal-page", mill)
    assert SPY in adas
    assert "chalk" not in adas
    assert "Secret 2" not in adas
    assert "secret" not in table.ben.reads("journal-page", mill).lower()

    table.nora.does("journal-secret-readers", spy, set=to("hide", table.ada))
    assert SPY not in table.ada.reads("journal-page", mill)


def test_a_secret_of_an_unseen_page_is_revealed_only_with_the_page(table):
    mill = write(table)
    spy = secret(table, mill)
    assert "Reveal page and secret to Ada" in table.nora.reads("journal-page", mill)
    said = table.nora.is_refused("journal-secret-readers", spy, set=to("reveal", table.ada))
    assert "Ada cannot see this page" in said

    table.nora.does("journal-secret-readers", spy, set=to("reveal-with-page", table.ada))
    assert SPY in table.ada.reads("journal-page", mill)
    assert table.ben.get("journal-page", mill).status_code == 404

    undo_all_of(table, table.last_event)
    assert table.ada.get("journal-page", mill).status_code == 404


def test_the_narrator_is_told_which_secrets_come_back_with_a_page(table):
    mill = write(table, to=[table.ada])
    spy = secret(table, mill, to=[table.ada])
    table.nora.does("journal-readers", mill, set=to("hide", table.ada))

    seen = table.nora.reads("journal-page", mill)
    assert "Ada Will also read 1 secret" in seen
    assert "Ada will read this secret if you reveal the page." in seen
    assert "Only Ada" not in seen

    adas_log = log_of(table.ada)
    table.nora.does("journal-secret-readers", spy, set=to("hide", table.ada))
    assert log_of(table.ada) == adas_log


@pytest.mark.parametrize("cast", ["table", "round_table"])
def test_an_npcs_page_shows_a_chosen_player_the_person_and_no_sheet(request, cast):
    table = request.getfixturevalue(cast)
    npc = npc_of(table)
    give(npc, "portrait", table.nora)
    npc.refresh_from_db()
    page = page_of(npc, "She sells eels.", table.nora)
    table.nora.does("journal-readers", page, set=to("reveal", table.ada))

    seen = table.ada.reads("journal-page", page)
    assert "Mad Meg" in seen
    assert "She sells eels." in seen
    assert "Character sheet" not in seen
    assert table.ada.get("picture", npc.portrait_id, "large").status_code == 200
    assert table.ada.get(npc.kind, npc).status_code == 404
    assert table.ben.get("picture", npc.portrait_id, "large").status_code == 404
    assert table.ben.get("journal-about", npc).status_code == 404


def test_an_npcs_page_revealed_to_everyone_makes_the_npc_known_until_undone(table):
    npc = npc_of(table)
    table.nora.does("journal-readers", page_of(npc), set="reveal=everyone")
    npc.refresh_from_db()
    assert npc.visibility == "known"
    assert [each for each in log_of(table.ada) if "Mad Meg" in each] == ["Mad Meg is revealed."]

    undo_all_of(table, table.last_event)
    npc.refresh_from_db()
    assert npc.visibility == "hidden"


def test_hiding_an_npcs_page_hides_it_from_those_who_knew_it_first(table):
    page = page_of(npc_of(table))
    for value in (to("reveal", table.ada), "reveal=everyone", "hide=everyone"):
        table.nora.does("journal-readers", page, set=value)
    assert table.ada.get("journal-page", page).status_code == 404


def test_making_an_npc_hidden_takes_its_page_from_those_who_knew_it_first(table):
    page = page_of(npc := npc_of(table))
    table.nora.does("journal-readers", page, set=to("reveal", table.ada))
    for visibility in ("known", "hidden"):
        table.nora.does("cast-visibility", npc, visibility=visibility)
    assert table.ada.get("journal-page", page).status_code == 404

    for event in list(npc.events.filter(kind__in=("visibility", "reveal"))):
        undo_all_of(table, event)
    assert table.ada.get("journal-page", page).status_code == 200
    assert table.ben.get("journal-page", page).status_code == 404


def test_what_a_hidden_npcs_page_shows_reaches_its_reader_and_nothing_else_does(table):
    nora, npc = table.nora, npc_of(table)
    nora.does("journal-readers", page_of(npc), set=to("reveal", table.ada))

    def rewrite(field):
        fresh = type(npc).objects.get(pk=npc.pk)
        drafts.rewrite(fresh, field, "Tall.", 80, seen=drafts.text_version(""), by=nora.seat)

    def told(act):
        with patch("campaigns.live.edits.send") as send:
            act()
        sent = [each.args[0] for each in send.call_args_list]
        return [{e.tag for e in sent if e.is_seen_by(p.seat)} for p in (table.ada, table.ben)]

    for act in (
        lambda: nora.does("rename-subject", npc, name="Meg"),
        lambda: undo_all_of(table, table.last_event),
        lambda: give(npc, "portrait", nora),
        lambda: rewrite("description"),
    ):
        assert told(act) == [{"journal"}, set()]
    for act in (
        lambda: rewrite("notes"),
        lambda: nora.does("narrator-adjust", npc, number="xp", amount=5, way="add", reason="Age"),
    ):
        assert told(act) == [set(), set()]


@pytest.mark.parametrize("is_promoted", [True, False])
def test_someone_who_no_longer_plays_is_no_reader(table, is_promoted):
    pages = write(table, to=[table.ben]), write(table, by=table.ben)
    the_map = new_map(table)
    pins = [new_pin(the_map, each, table.nora) for each in pages]
    if is_promoted:
        seats.change_role(table.ben.seat, "narrator", by=table.nora.seat)
    else:
        seats.remove_seat(table.ben.seat, by=table.nora.seat)
    for pin in pins:
        assert "Reveal pin and page" in table.nora.reads("journal-pin", pin)


def test_a_passed_note_is_for_one_player_and_its_text_stays_out_of_the_log(table):
    for text in ("Your cup smells of almonds.", "Do not drink."):
        table.nora.does("journal-pass-note", player=table.ada.seat.pk, text=text)

    journal = table.ada.reads("journal")
    assert "Note for Ada 2" in journal
    assert "almonds" in journal
    assert "Note for" not in table.ben.reads("journal")
    assert not any("note" in each for each in log_of(table.ben))

    undo_all_of(table, table.last_event)
    assert "drink" not in table.ada.reads("journal") + table.ada.reads("log")


def test_readers_are_exactly_those_whom_the_queries_admit(table):
    pages = [
        write(table, to=people, by=author)
        for author in (table.nora, table.ada)
        for people in ((), [table.ben], EVERYONE)
    ] + [page_of(npc_of(table)), page_of(table.house)]
    secret(table, pages[1], to=[table.ben])
    secret(table, pages[2], to=EVERYONE)
    secret(table, pages[2])
    table.ada.does("journal-add-secret", pages[2], text="Mine.")

    for seat in (table.ada.seat, table.ben.seat):
        every = Page.objects.filter(campaign=table.campaign)
        assert {e for e in every if seat in readers_of(e)} == set(Page.objects.seen_by(seat))
        parts = Part.objects.filter(page__in=every)
        reads = {each for each in parts if seat in readers_of(each.page) & told_of(each)}
        assert reads == set(Part.objects.seen_by(seat))
