import re
from dataclasses import replace

from campaigns.models import Event
from campaigns.services import log
from journal.models import GameSession
from journal.sessions import playing
from knights.models import Knight
from tests.campaigns.test_search import body, found
from tests.characters.in_play_helpers import improved, now
from tests.journal.session_helpers import end, start
from tests.knights.cast import knight
from tests.scenes.scene_helpers import strike, undo_with_the_rest
from tests.table import KNIGHT, hidden


def party(table):
    aldo = improved(table.character(), destiny=1, destiny_spent=2, destiny_burned=1, xp=0)
    return aldo, improved(table.character(replace(KNIGHT, name="Ser Bran"), table.ben), xp=0)


def numbers(*characters):
    return [(each.xp, each.glory) for each in map(now, characters)]


def test_one_form_ends_the_session_awards_and_gives_back_destiny(table):
    nora, (aldo, bran) = table.nora, party(table)
    nora.does("session-start", 1)
    form = {"recap": "We *rode*.", "title": "North", "xp": 4, "glory": 1, "destiny": "on"}
    nora.does("session-end", 1, **form, **{f"xp-{bran.pk}": 0, f"glory-{aldo.pk}": 3})
    assert numbers(aldo, bran) == [(4, 3), (0, 1)]
    aldo = now(aldo)
    assert (aldo.destiny, aldo.destiny_spent, aldo.destiny_burned) == (3, 0, 1)
    assert "<em>rode</em>" in table.ben.get("journal-session", 1).content.decode()
    assert "Session 1: North" in table.ben.reads("campaign")

    assert "already ended" in nora.is_refused("session-end", 1, **form)
    assert numbers(aldo, bran) == [(4, 3), (0, 1)]
    assert GameSession.objects.count() == 1


def test_a_refused_form_changes_nothing(table):
    nora, (aldo, _) = table.nora, party(table)
    assert "XP for Ser Aldo" in nora.is_refused("session-end", 1, xp=2, **{f"xp-{aldo.pk}": -1})
    assert nora.is_refused("session-end", 1, xp=2, recap="x" * 40_000)
    assert numbers(aldo) == [(0, 0)]
    assert not GameSession.objects.exists()


def test_undoing_the_ending_takes_back_the_awards_and_keeps_the_recap(table):
    nora, ada, (aldo, bran) = table.nora, table.ada, party(table)
    nora.does("session-end", 1, recap="My own words", title="North", xp=4, destiny="on")
    nora.does("session-undo", event=hidden(nora.get("journal-session", 1), "event"))
    assert numbers(aldo, bran) == [(0, 0), (0, 0)]
    assert now(aldo).destiny_spent == 2
    assert "My own words" not in ada.reads("campaign") + ada.reads("journal-sessions")
    form = nora.get("journal-session-ending", 1)
    assert (form.context["recap"], form.context["title"]) == ("My own words", "North")
    assert "joins the party" not in form.context["recap"]
    assert "join the party" in nora.get("journal-session-ending", 1, draft="").context["recap"]

    nora.does("session-end", 1, recap="Better words", xp=1)
    assert "Better words" in ada.reads("journal-session", 1)


def test_after_an_undo_the_form_has_the_awards_as_they_were_typed(table):
    nora, (aldo, bran) = table.nora, party(table)
    nora.does("session-end", 1, xp=4000, destiny="on", **{f"xp-{bran.pk}": 0})
    nora.does("session-undo", event=table.last_event.pk)
    form = nora.get("journal-session-ending", 1)
    boxes = ("xp", "glory", f"xp-{aldo.pk}", f"xp-{bran.pk}")
    assert [hidden(form, each) for each in boxes] == ["4000", "", "", "0"]
    assert b'name="destiny" checked' in form.content


def test_from_the_log_one_share_is_undone_alone_and_the_ending_with_all(table):
    aldo, bran = party(table)
    start(table)
    table.nora.does("session-end", 1, xp=4)
    ending, share = table.last_event, aldo.events.first()
    table.nora.does("undo-event", share, reason="Absent", alone="on")
    assert numbers(aldo, bran) == [(0, 0), (4, 0)]
    assert undo_with_the_rest(table, ending) == ["Ser Bran is awarded 4 XP."]
    assert numbers(bran) == [(0, 0)]
    assert GameSession.objects.get().is_under_way


def test_an_ending_cannot_be_undone_past_the_next_session(table):
    first = end(table)
    second = start(table)
    assert "Session 2 starts" in table.nora.is_refused("session-undo", event=first.ending_id)
    assert "already started" in table.nora.is_refused("session-start", 2)
    strike(table, second.start)
    table.nora.does("session-undo", event=first.ending_id)
    assert not GameSession.objects.exists()


def test_an_empty_recap_leaves_the_last_written_one_on_the_campaign_page(table):
    for recap in ("We rode south.", "We rode north.", ""):
        end(table, recap)
    table.nora.does("session-end", 4)
    assert "can read the recap" not in table.nora.reads("journal-session", 4)
    assert "Session 2 We rode north." in table.ada.reads("campaign")


def test_the_number_of_sessions_has_a_limit(table, monkeypatch):
    monkeypatch.setattr(playing, "MOST_SESSIONS", 1)
    end(table)
    assert "at most 1 sessions" in table.nora.is_refused("session-start", 2)


def test_a_recap_and_its_title_are_corrected_later(table):
    session = end(table, "We rode nroth.")
    version = hidden(table.nora.get("journal-session-edit", 1), "version")
    table.nora.does("session-save", 1, title="North", text="We rode north.", version=version)
    page = table.ada.client.get(table.ada.url("journal-page", session.recap_id), follow=True)
    assert "We rode north." in page.content.decode()
    assert str(page.context["session"]) == "Session 1: North"
    assert "nroth" in table.nora.reads("journal-history", page.context["part"])


def test_knights_get_glory_even_if_they_fell_and_a_romantic_gets_the_reroll_back(round_table):
    nora = round_table.nora
    elad = knight(round_table, glory=1000, has_rerolled=True)
    amig = knight(round_table, round_table.ben, name="Sir Amig", glory=2000)
    old = knight(round_table, name="Sir Old", glory=3000, state="dead")
    nora.does("session-start", 1)
    assert not Knight.objects.get(pk=elad.pk).has_rerolled
    nora.does("knight-leave", amig, state="dead", reason="An axe")
    nora.does("session-end", 1, glory=50, xp=9)
    glory = [Knight.objects.get(pk=each.pk).glory for each in (elad, amig, old)]
    assert glory == [1050, 2050, 3000]


def test_with_no_start_a_fallen_knight_gets_only_what_is_typed_beside_him(round_table):
    nora = round_table.nora
    knights = [knight(round_table, name=name, glory=1000) for name in ("Elad", "Amig", "Old")]
    for each in knights[1:]:
        nora.does("knight-leave", each, state="dead", reason="An axe")
    assert nora.reads("journal-session-ending", 1).count("Gets only what you type here") == 2
    nora.does("session-end", 1, glory=50, **{f"glory-{knights[1].pk}": 7})
    assert [Knight.objects.get(pk=each.pk).glory for each in knights] == [1050, 1007, 1000]


def test_an_ending_restores_the_romantic_reroll_too(round_table):
    start(round_table)
    elad = knight(round_table, has_rerolled=True)
    end(round_table)
    assert not Knight.objects.get(pk=elad.pk).has_rerolled


def test_the_log_and_its_exports_are_filtered_by_session(table):
    def note(words, audience="public"):
        log.write_note(words, audience, by=table.nora.seat)

    note("Before")
    start(table)
    note("During")
    note("Hush", "secret")
    end(table, title="North")
    note("Forgotten")
    end(table)
    note("Between")
    start(table)
    note("Now")
    ada = table.ada
    assert found(ada, session=1) == ["Session 1 ends: North", "During", "Session 1 starts."]
    assert found(ada, session=2) == ["Session 2 ends.", "Forgotten"]
    assert found(ada, session=3, kind="notes") == ["Now"]
    assert ada.get("log", session=4).status_code == 422
    for name in ("log-markdown", "log-csv"):
        export = ada.get(name, session=1)
        assert "session-1-north-log" in export["Content-Disposition"]
        assert re.findall("Before|During|Hush|Forgotten", body(export)) == ["During"]
    assert not Event.objects.filter(topic="journal").exclude(audience="public").exists()


def test_the_pages_ask_no_more_with_more_sessions(table):
    def counts():
        pages = (["campaign"], ["journal-sessions"], ["journal-session", 1], ["log"])
        return [person.queries(*each) for each in pages for person in (table.nora, table.ada)]

    table.character()
    end(table, "[[Ser Aldo]] rode.")
    counts()
    few = counts()
    for _ in range(4):
        end(table, "[[Ser Aldo]] rode.")
    assert counts() == few
