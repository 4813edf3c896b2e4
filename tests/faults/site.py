"""A real server and a PostgreSQL of its own, either of which can be killed."""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException
from itertools import pairwise
from threading import Barrier
from uuid import uuid4

import psycopg

from tests.campaigns.http_client import Regular, Stream
from tests.server import ROOT, Server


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
        self.nora = Regular(self.server)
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
        query = f"SELECT {number} FROM {table} WHERE subject_ptr_id = %s"
        return self.rows(query, self.at[of])[0][0]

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
        try:
            with self.nora.open(path, form) as response:
                return response.status
        except (OSError, HTTPException):
            return None

    def award(self, word):
        form = {"characters": self.at["knight"], "xp": 1, "reason": f"[{word}]", "key": word}
        return self.send(self.at["party-award"], **form)

    def connect(self, after=""):
        return Stream(self.nora.open(f"{self.at['home']}log/stream/?event={after}"))

    def race(self, taps):
        """Sends them all at one moment, and gives their statuses in order of size."""
        start = Barrier(len(taps))

        def tap(each):
            start.wait()
            return self.send(each[0], key=uuid4().hex, **each[1])

        with ThreadPoolExecutor(len(taps)) as pool:
            return sorted(pool.map(tap, taps))
