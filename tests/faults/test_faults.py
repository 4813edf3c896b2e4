"""Crashes, races and hang-ups, against the real server and a PostgreSQL of its own."""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection, HTTPException
from itertools import count, pairwise
from pathlib import Path
from threading import Barrier
from urllib.parse import urlencode
from uuid import uuid4

import psycopg
import pytest

from config.hosting.cluster import Cluster
from tests.campaigns.wire import PATIENCE, Stream, Visitor
from tests.server import ROOT, Server

RIVALS = 20


class Site:
    """Nora's table, on a server that can be killed and started again."""

    def __init__(self, cluster, url):
        self.cluster, self.url, self.data = cluster, url, cluster.folder / "data"
        self.server = Server(self.data, DATABASE_URL=url)

    def set_the_table(self):
        ours = {"DATABASE_URL": self.url, "SENESCHAL_DATA": str(self.data)}
        ours |= {"DJANGO_SETTINGS_MODULE": "config.settings", "SENESCHAL_HOSTS": "testserver"}
        command = [sys.executable, "-m", "tests.faults.stage"]
        self.at = json.loads(subprocess.check_output(command, cwd=ROOT, env=os.environ | ours))
        self.sit_down()

    def sit_down(self):
        self.nora = Visitor(self.server)
        self.nora.cookies.load(self.at["cookies"])
        self.nora.get(self.at["home"])

    def start_again(self):
        self.server = Server(self.data, DATABASE_URL=self.url).__enter__()
        self.sit_down()

    def restart_postgres(self):
        """With no chance to tidy up, as in a crash."""
        assert self.cluster._run(self.cluster.path, "pg_ctl", "restart", "-w", "-m", "immediate")

    def rows(self, query, *values):
        with psycopg.connect(self.url) as database:
            return database.execute(query, values).fetchall()

    def score(self, number, of="knight"):
        table = {"knight": "characters_character", "house": "houses_house"}[of]
        return self.rows(f"SELECT {number} FROM {table} WHERE subject_ptr_id = %s", self.at[of])[0][
            0
        ]

    def adds_up(self, number, of="knight"):
        """Each line of the ledger starts where the last ended, and the last ends at the score."""
        events = self.rows(
            "SELECT changes FROM campaigns_event WHERE subject_id = %s ORDER BY number", self.at[of]
        )
        lines = [each for (changes,) in events for each in changes if each.get("key") == number]
        follows = all(one["after"] == other["before"] for one, other in pairwise(lines))
        return follows and lines[-1]["after"] == self.score(number, of)

    def send(self, path, **form):
        """The status, or None if no answer came."""
        form["csrfmiddlewaretoken"] = self.nora.cookies["csrftoken"].value
        try:
            with self.nora.open("POST", path, urlencode(form)) as response:
                return response.status
        except (OSError, HTTPException):
            return None

    def award(self, word):
        form = {"characters": self.at["knight"], "xp": 1, "reason": f"[{word}]", "key": word}
        return self.send(self.at["party-award"], **form)

    def connect(self, after=""):
        return Stream(self.nora.open("GET", f"{self.at['home']}log/stream/?event={after}"))

    def race(self, taps):
        """Sends them all at one moment, and gives their statuses in order of size."""
        start = Barrier(len(taps))

        def tap(each):
            start.wait()
            return self.send(each[0], key=uuid4().hex, **each[1])

        with ThreadPoolExecutor(len(taps)) as pool:
            return sorted(pool.map(tap, taps))


@pytest.fixture(scope="module")
def site():
    with tempfile.TemporaryDirectory() as folder:
        cluster = Cluster(Path(folder))
        with cluster.running() as url:
            site = Site(cluster, url)
            try:
                site.server.__enter__()
                site.set_the_table()
                yield site
            finally:
                site.server.stop()


ONE_WINS = [303] + [422] * (RIVALS - 1)


def test_twenty_taps_on_the_last_experience_buy_one_tongue(site):
    price = 30
    assert site.score("xp") == price
    tongues = [{"set": f"Tongue {letter}=1", "price": price} for letter in "ABCDEFGHIJKLMNOPQRST"]
    assert site.race([(site.at["growth-tongue"], each) for each in tongues]) == ONE_WINS
    assert site.score("xp") == 0
    assert site.adds_up("xp")


def test_twenty_taps_on_the_last_destiny_point_spend_it_once(site):
    sheet = site.nora.get(site.at["character"])
    twist = re.search(r'id="twists-spend".*?<option value="(.*?)"', sheet, re.DOTALL)[1]
    for _ in range(site.score("destiny") - 1):
        site.nora.post(site.at["character-twist"], twist=twist)
    assert site.race([(site.at["character-twist"], {"twist": twist})] * RIVALS) == ONE_WINS
    assert site.score("destiny") == 0
    assert site.adds_up("destiny")


def test_twenty_gifts_of_the_last_glory_raise_the_house_once(site):
    law = site.score("law", "house")
    assert site.race([(site.at["give-glory"], {"law": 1})] * RIVALS) == ONE_WINS
    assert (site.score("glory"), site.score("law", "house")) == (0, law + 1)
    assert site.adds_up("glory")
    assert site.adds_up("law", "house")


def test_twenty_taps_on_the_last_wealth_equip_one_unit(site):
    fall = 1 - site.score("wealth", "house")
    site.nora.post(site.at["holding-resources"], wealth=fall, reason="A lean year.")
    taps = [(unit, {"reason": "The war."}) for unit in site.at["equip"] * 4]
    assert site.race(taps) == ONE_WINS
    assert site.score("wealth", "house") == 0
    assert site.adds_up("wealth", "house")


def amid_awards(site, name, disaster):
    """Four writers award 1 XP at a time until it strikes. Gives a viewer, and each answer."""
    stream, answers, numbers, over = site.connect(), {}, count(), []
    stream.until("ready")

    def write():
        while not over:
            word = f"{name} {next(numbers)}"
            answers[word] = site.award(word)
            if answers[word] != 303:
                return

    with ThreadPoolExecutor(4) as pool:
        writers = [pool.submit(write) for _ in range(4)]
        try:
            heard = [*stream.until(f"{name} 8"), f"{name} 8"]
            disaster()
        finally:
            over.append(True)
    for writer in writers:
        writer.result()
    return stream, heard, answers


def logged(site, name):
    notes = "SELECT note FROM campaigns_event WHERE note LIKE %s ORDER BY number"
    return [note.strip("[]") for (note,) in site.rows(notes, f"[{name} %")]


def try_again(site, name, answers):
    """What was acknowledged is there already, and a retry with the same key adds nothing twice."""
    acknowledged = {word for word, status in answers.items() if status == 303}
    assert acknowledged <= set(logged(site, name))
    assert {site.award(word) for word in answers} == {303}
    assert sorted(logged(site, name)) == sorted(answers)


def test_a_server_killed_amid_awards_loses_none_and_repeats_none(site):
    xp = site.score("xp")
    stream, heard, answers = amid_awards(site, "kill", site.server.process.kill)
    stream.response.close()
    site.server.process.wait()
    site.start_again()
    try_again(site, "kill", answers)
    assert site.score("xp") == xp + len(answers)
    assert site.adds_up("xp")
    resumed = site.connect(stream.last_id)
    with resumed.response:
        assert heard + resumed.until("ready") == logged(site, "kill")


def test_a_crash_of_postgres_amid_awards_leaves_no_gap_in_an_open_stream(site):
    xp = site.score("xp")
    stream, heard, answers = amid_awards(site, "crash", site.restart_postgres)
    try_again(site, "crash", answers)
    assert site.score("xp") == xp + len(answers)
    assert site.adds_up("xp")
    site.award("dawn")
    with stream.response:
        assert heard + stream.until("dawn") == logged(site, "crash")


def test_a_full_pool_of_dead_connections_fails_no_request(site):
    site.race([(site.at["give-glory"], {"law": 99})] * RIVALS)
    site.restart_postgres()
    assert site.award("morning") == 303


def test_a_page_newer_than_a_restored_backup_starts_its_log_afresh(site):
    site.award("kept")
    stream = site.connect(after=uuid4())
    with stream.response:
        heard = stream.until("ready")
    assert (heard[0], heard[-1]) == ("behind", "kept")


def test_visitors_who_hang_up_give_their_connections_back(site, settings):
    cookie, pool = site.at["cookies"], settings.DATABASES["default"]["OPTIONS"]["pool"]["max_size"]
    with psycopg.connect(site.url) as database:
        database.execute("LOCK campaigns_seat")  # So that each is left in the middle of its view.
        # Streams begin one at a time, so it takes pages too to borrow the whole pool.
        paths = ["log/stream/"] * RIVALS + ["log/"] * pool
        lines = [HTTPConnection(site.nora.host) for _ in paths]
        for line, path in zip(lines, paths, strict=True):
            line.request("GET", site.at["home"] + path, headers={"Cookie": cookie})
        deadline = time.monotonic() + PATIENCE
        while site.rows("SELECT count(*) FROM pg_locks WHERE NOT granted")[0][0] < pool:
            assert time.monotonic() < deadline, "some of the pool is never lent"
            time.sleep(0.05)
        for line in lines:
            line.close()
    assert site.award("still here") == 303
    stream = site.connect(after=uuid4())
    with stream.response:
        assert stream.until("ready")[-1] == "still here"


@pytest.mark.parametrize(
    ("megabytes", "headers", "status"),
    [(0, {"Content-Length": str(2**30)}, 413), (102, {}, 413), (1, {}, 403)],
    ids=["stated", "in chunks", "small enough to be asked for its token"],
)
def test_a_body_of_over_100_megabytes_is_refused(site, megabytes, headers, status):
    with closing(HTTPConnection(site.nora.host, timeout=PATIENCE)) as line:
        line.request("POST", "/", (bytes(2**20) for _ in range(megabytes)), headers)
        assert line.getresponse().status == status
