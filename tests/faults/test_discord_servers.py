"""Two real servers, one of them behind PgBouncer, post to a stand-in for Discord on loopback."""

import re
import shutil
from contextlib import ExitStack

import psycopg
import pytest

from config.hosting import dumps
from config.hosting.cluster import Cluster
from tests.campaigns.http_client import Regular
from tests.config import poolers
from tests.faults.site import Site
from tests.journal.discord_stand_in import TOKEN, StandIn, answer, hang
from tests.server import Server, eventually


class Pair(Site):
    """`hook` is the number of the stand-in's webhook that the campaign has now."""

    def __init__(self, cluster, url, pooled, discord):
        self.cluster, self.url, self.data = cluster, url, cluster.folder / "data-0"
        self.discord, self.hook, self.urls = discord, 0, [url, pooled]
        self.servers = [None, None]

    def start(self, which):
        self.servers[which] = Server(
            self.cluster.folder / f"data-{which}",
            DATABASE_URL=self.urls[which],
            SENESCHAL_WEBHOOK_HOSTS=self.discord.origin,
            PYTHONPROFILEIMPORTTIME="1",
        ).__enter__()
        self.server = self.servers[0]

    def post(self, path, *, on=0, as_otto=False, **form):
        home = f"/c/{self.at['elsewhere']}/" if as_otto else self.at["home"]
        person = Regular(self.servers[on])
        person.cookies.load(self.at["otto" if as_otto else "cookies"])
        person.cookies["csrftoken"] = "a" * 32
        with person.open(home + path, form) as response:
            return response.status < 400

    def connect_anew(self, **who):
        self.hook += 1
        address = self.discord.address(self.hook)
        assert self.post("discord/connect/", address=address, kinds="rolls", **who)
        return self.hook

    def roll(self, number, **who):
        return self.post("dice/roll/", written="1d6", label=f"Roll {number}", **who)

    def posted(self, hook, until):
        eventually(lambda: f"Roll {until}:" in self.discord.posted(hook))
        return [int(each) for each in re.findall(r"Roll (\d+):", self.discord.posted(hook))]

    def tries(self, hook):
        return sum(each.hook == hook for each in self.discord.requests)

    def end_the_lease(self):
        """In place of waiting for it to run out."""
        self.rows("UPDATE journal_webhook SET leased_until = now() RETURNING id")


@pytest.fixture(scope="module")
def pair(data_folders):
    cluster = Cluster(data_folders.empty())
    pooler = poolers.real if shutil.which("pgbouncer", path="/usr/sbin") else poolers.stand_in
    with ExitStack() as stack:
        url = stack.enter_context(cluster.running())
        pooled = stack.enter_context(pooler(url, "session"))
        pair = Pair(cluster, url, pooled, stack.enter_context(StandIn()))
        stack.callback(lambda: [each.stop() for each in pair.servers if each])
        pair.start(0)
        pair.start(1)
        pair.set_the_table()
        assert pair.roll(0)
        pair.imported_at_first = "".join(each.said for each in pair.servers)
        yield pair
    said = "".join(each.said for each in pair.servers)
    assert TOKEN not in said
    assert "Posting to Discord failed" not in said


def test_a_server_with_no_webhook_does_not_load_httpx(pair):
    assert "journal.discord.sender" in pair.imported_at_first
    assert "httpx" not in pair.imported_at_first


def test_two_servers_post_each_roll_once_and_in_order(pair):
    hook = pair.connect_anew()
    pair.discord.will(answer(429, {"retry_after": 0.2}), answer(502), hook=hook)
    for number in range(1, 61):
        assert pair.roll(number, on=number % 2)
        if number % 15 == 0:
            pair.posted(hook, until=number - 5)
    assert pair.posted(hook, until=60) == list(range(1, 61))
    assert pair.tries(hook) < 30


def test_posting_goes_on_after_postgres_crashes(pair):
    hook = pair.connect_anew()
    pair.discord.will(answer(503), hook=hook)
    assert pair.roll(1)
    eventually(lambda: pair.rows("SELECT 1 FROM journal_webhook WHERE failures > 0"))
    pair.restart_postgres()
    assert pair.posted(hook, until=1) == [1]
    eventually(lambda: pair.roll(2))
    assert pair.posted(hook, until=2) == [1, 2]


def test_a_hook_that_hangs_holds_up_no_campaign_no_transaction_and_no_stop(pair):
    pair.servers[1].stop()
    slow, quick = pair.connect_anew(), pair.connect_anew(as_otto=True)
    pair.discord.will(hang, hook=slow)
    assert pair.roll(1)
    eventually(lambda: pair.tries(slow))
    waiting = "SELECT 1 FROM pg_stat_activity WHERE state = 'idle in transaction'"
    eventually(lambda: not pair.rows(waiting))
    assert pair.roll(2)
    assert pair.roll(3, as_otto=True)
    assert pair.posted(quick, until=3) == [3]
    assert pair.servers[0].stop() == 0
    # The request's own time limit would have left a failure.
    assert pair.rows("SELECT 1 FROM journal_webhook WHERE failure <> ''") == []
    pair.end_the_lease()
    pair.start(0)
    pair.start(1)
    assert pair.posted(slow, until=2) == [1, 2]


def test_the_other_server_takes_over_from_one_that_is_killed(pair):
    pair.servers[1].stop()
    hook = pair.connect_anew()
    pair.discord.will(hang, hook=hook)
    assert pair.roll(1)
    eventually(lambda: pair.tries(hook))
    pair.servers[0].process.kill()
    pair.start(1)
    pair.end_the_lease()
    assert pair.roll(2, on=1)
    assert pair.posted(hook, until=2) == [1, 2]
    pair.start(0)


def test_what_waited_in_a_backup_is_not_posted_after_a_restore(pair, tmp_path):
    hook = pair.connect_anew()
    pair.discord.will(answer(429, {"retry_after": 600}), hook=hook)
    assert pair.roll(1)
    eventually(lambda: pair.tries(hook))
    waiting = """SELECT count(*) FROM campaigns_event JOIN journal_webhook USING (campaign_id)
        WHERE number > cursor AND topic = 'rolls'"""
    assert pair.rows(waiting) == [(1,)]
    dumps.dump(pair.url, file := tmp_path / "backup.sql.gz")
    with psycopg.connect(pair.url, autocommit=True) as connection:
        connection.execute("CREATE DATABASE restored")
    restored = pair.url.replace("/postgres?", "/restored?")
    with dumps.unpack(file) as script:
        dumps.load(restored, script)
    with psycopg.connect(restored) as connection:
        assert connection.execute(waiting).fetchall() == [(0,)]
        assert connection.execute("SELECT FROM journal_webhook").rowcount
