"""The live log, against the real server."""

import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from urllib.parse import urlsplit

import psycopg
import pytest

from campaigns.live.hub import MOST_TO_CATCH_UP
from config.hosting.cluster import Cluster
from tests.campaigns.http_client import Regular, Stream
from tests.server import Server

PASSWORD = "winter is coming"


@pytest.fixture(scope="module")
def stream_data(data_folders):
    return data_folders.empty()


@pytest.fixture(scope="module")
def database(stream_data):
    with Cluster(stream_data).running() as url, psycopg.connect(url, autocommit=True) as database:
        yield database


@pytest.fixture(scope="module")
def people(stream_data, database):
    with Server(stream_data) as server:
        nora, ada, ben = (Regular(server) for _ in range(3))
        nora.post(urlsplit(server.link("owner")).path, name="Nora", password=PASSWORD)
        link = invitation(nora, nora.post("/", name="The first", game="sifrp"))
        ada.post(link, name="Ada", password=PASSWORD)
        ben.post(link, name="Ben", password=PASSWORD)
        yield nora, ada, ben


def invitation(narrator, home):
    narrator.post(f"{home}invitations/", days=1)
    return re.search(r"/join/[\w-]+/", narrator.get(f"{home}group/"))[0]


class LiveTable(ExitStack):
    def __init__(self, people, database):
        super().__init__()
        self.nora, self.ada, self.ben = people
        self.database = database
        self.home = self.nora.post("/", name="The Test", game="sifrp")
        link = invitation(self.nora, self.home)
        self.ada.post(link)
        self.ben.post(link)

    def note(self, person, words, audience="public"):
        person.post(f"{self.home}log/note/", text=f"[{words}]", audience=audience)

    def connect(self, person, after=""):
        response = person.open(f"{self.home}log/stream/?event={after}")
        return Stream(self.enter_context(response))

    def watch(self, person):
        stream = self.connect(person)
        stream.until("ready")
        return stream

    def seat_of(self, name):
        return self.database.execute(
            "SELECT seat.id FROM campaigns_seat seat JOIN campaigns_account account"
            " ON account.id = account_id WHERE name = %s AND campaign_id = %s",
            [name, self.home.split("/")[2]],
        ).fetchone()[0]

    def flood(self, audience):
        """More notes than a stream catches up on, written straight to the log for speed."""
        same = "campaign_id, at, month, action, topic, seat_id, seat_name, on_behalf_of"
        same += ", subject_name, note, changes, details, emblem, can_be_undone"
        same += ", scene_name, scene_part"
        self.database.execute(
            f"INSERT INTO campaigns_event (id, number, kind, text, audience, {same})"
            f" SELECT gen_random_uuid(), number + n, 'note', '[' || n || ']', %s::text, {same}"
            " FROM campaigns_event last, generate_series(1, %s::int) n WHERE last.id ="
            " (SELECT id FROM campaigns_event WHERE campaign_id = %s ORDER BY number DESC LIMIT 1)",
            [audience, MOST_TO_CATCH_UP + 5, self.home.split("/")[2]],
        )


@pytest.fixture
def live_table(people, database):
    with LiveTable(people, database) as table:
        yield table


def test_each_viewer_hears_only_what_their_seat_may(live_table):
    nora, ada, ben = (
        live_table.watch(each) for each in (live_table.nora, live_table.ada, live_table.ben)
    )
    live_table.note(live_table.nora, "secret", "secret")
    live_table.note(live_table.ada, "private", "private")
    live_table.note(live_table.ben, "public")
    assert nora.until("public") == ["secret", "private"]
    assert ada.until("public") == ["private"]
    assert "[public]" in ben.next()  # Nothing at all came first.


def test_catching_up_keeps_secrets_too(live_table):
    live_table.note(live_table.nora, "secret", "secret")
    live_table.note(live_table.ada, "private", "private")
    live_table.note(live_table.ada, "public")
    assert live_table.connect(live_table.ben).until("ready") == ["public"]


def test_a_reconnect_resumes_after_the_last_event_seen(live_table):
    first = live_table.watch(live_table.ben)
    live_table.note(live_table.ada, "one")
    first.until("one")
    first.response.close()
    live_table.note(live_table.ada, "two")
    live_table.note(live_table.ada, "three")
    second = live_table.connect(live_table.ben, after=first.last_id)
    assert second.until("ready") == ["two", "three"]
    live_table.note(live_table.ada, "four")
    assert second.until("four") == []


def test_notes_written_at_once_reach_everyone_once_and_in_one_order(live_table):
    early, words = live_table.watch(live_table.ben), [str(number) for number in range(16)]
    with ThreadPoolExecutor(4) as pool:
        writing = pool.map(lambda each: live_table.note(live_table.ada, each), words)
        late = live_table.connect(live_table.nora)
        list(writing)
    live_table.note(live_table.ada, "end")
    heard = early.until("end")
    assert sorted(heard) == sorted(words)
    assert [each for each in late.until("end") if each != "ready"] == heard


def test_the_same_tap_sent_four_times_at_once_acts_once(live_table):
    stream = live_table.watch(live_table.ben)
    with ThreadPoolExecutor(4) as pool:
        url = f"{live_table.home}log/note/"
        list(pool.map(lambda _: live_table.ada.post(url, text="[tap]", key="one"), range(4)))
    live_table.note(live_table.ada, "end")
    assert stream.until("end") == ["tap"]


def test_a_viewer_far_behind_is_told_so_and_gets_the_newest(live_table):
    first = live_table.watch(live_table.ben)
    live_table.flood("public")
    heard = live_table.connect(live_table.ben, after=first.last_id).until("ready")
    assert heard == ["behind", *map(str, range(6, MOST_TO_CATCH_UP + 6))]


def test_a_long_run_of_secret_rolls_does_not_put_a_player_behind(live_table):
    first = live_table.watch(live_table.ben)
    live_table.note(live_table.ada, "before")
    live_table.flood("secret")
    assert live_table.connect(live_table.ben, after=first.last_id).until("ready") == ["before"]


def test_more_viewers_than_the_pool_has_connections_leave_the_site_up(live_table, settings):
    pool = settings.DATABASES["default"]["OPTIONS"]["pool"]["max_size"]
    streams = [live_table.watch(live_table.ben) for _ in range(pool * 2)]
    assert "The Test" in live_table.ada.get(live_table.home)
    live_table.note(live_table.ada, "all")
    assert [each.until("all") for each in streams] == [[]] * len(streams)


def test_the_stream_is_not_compressed_for_a_browser_that_accepts_it(live_table):
    headers = live_table.watch(live_table.ben).response.headers
    assert headers["Content-Type"] == "text/event-stream"
    assert "Content-Encoding" not in headers


def test_markup_and_blank_lines_in_a_note_stay_text_in_one_message(live_table):
    stream = live_table.watch(live_table.ben)
    live_table.note(live_table.ada, "<b>=1+1</b>\r\n\r\nevent: changed")
    assert "[&lt;b&gt;=1+1&lt;/b&gt;\n\nevent: changed]" in stream.next()


@pytest.mark.parametrize(("action", "form"), [("remove", {}), ("role", {"role": "narrator"})])
def test_a_stream_ends_when_its_seat_is_removed_or_changed(live_table, action, form):
    ada, ben = live_table.watch(live_table.ada), live_table.watch(live_table.ben)
    live_table.nora.post(f"{live_table.home}seats/{live_table.seat_of('Ben')}/{action}/", **form)
    live_table.note(live_table.ada, "after")
    assert [ben.next(), ben.next()] == ["changed", None]
    assert ada.until("after") == []


def test_a_lost_listen_connection_comes_back_and_nothing_is_missed(live_table):
    stream = live_table.watch(live_table.ben)
    live_table.note(live_table.ada, "before")
    stream.until("before")
    cut = live_table.database.execute(
        "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
        " WHERE datname = current_database() AND pid != pg_backend_pid()"
        " AND query LIKE 'LISTEN%'"
    )
    assert cut.fetchall() == [(True,)]
    live_table.note(live_table.ada, "during")
    assert stream.until("during") == []
    live_table.note(live_table.ada, "after")
    assert stream.until("after") == []


def test_an_edit_with_no_event_is_told_only_to_those_who_may_see_it(live_table):
    nora, ada, home = live_table.nora, live_table.ada, live_table.home
    own, hidden = (
        re.match(r".*/characters/.*?/", each.post(f"{home}characters/", name="Wyl"))[0]
        for each in (ada, nora)
    )
    noras, adas, bens = (live_table.watch(each) for each in (nora, ada, live_table.ben))
    seen = re.search(r'name="seen" value="(\w+)"', ada.get(f"{own}ledger/"))[1]

    nora.post(f"{hidden}draft/sex/", sex="male")
    assert noras.next() == "stale"
    ada.post(f"{own}text/", field="notes", text="Owes the miller", seen=seen)
    assert noras.next() == adas.next() == "stale"
    live_table.note(nora, "public")
    assert [each.until("public") for each in (noras, adas, bens)] == [[], [], []]


def viewing_as_ben(live_table):
    """Ada becomes a second Narrator."""
    home, role = live_table.home, {"role": "narrator"}
    live_table.nora.post(f"{home}seats/{live_table.seat_of('Ada')}/role/", **role)
    response = live_table.ada.open(f"{home}log/stream/?as={live_table.seat_of('Ben')}")
    stream = Stream(live_table.enter_context(response))
    stream.until("ready")
    return stream


def test_viewing_as_a_player_streams_only_what_that_player_hears(live_table):
    stream = viewing_as_ben(live_table)
    live_table.note(live_table.ada, "secret", "secret")
    live_table.note(live_table.ben, "private", "private")
    live_table.note(live_table.nora, "public")
    assert stream.until("public") == ["private"]


@pytest.mark.parametrize(("who", "action"), [("Ada", "role"), ("Ada", "remove"), ("Ben", "remove")])
def test_that_stream_ends_when_the_narrator_or_the_player_is_no_longer_one(live_table, who, action):
    stream = viewing_as_ben(live_table)
    seat = f"{live_table.home}seats/{live_table.seat_of(who)}/"
    live_table.nora.post(f"{seat}{action}/", role="player")
    assert [stream.next(), stream.next()] == ["changed", None]
