"""What a server does by itself, and Ctrl-C in the middle of it."""

import gzip
import os
import signal
import subprocess
import sys
import threading
import time

import psycopg
import pytest

from config.hosting import CannotStart, backups
from config.hosting.background_tasks import every
from tests.server import ROOT

# Like a server, it takes a moment over Ctrl-C: here, until its standard input ends.
SERVER = """
import pathlib, signal, sys
from config.hosting import background_tasks, backups
signal.signal(signal.SIGINT, lambda *_: None)
save = lambda: backups.save_daily(sys.argv[1], pathlib.Path(sys.argv[2]))
with background_tasks.every(600, save):
    sys.stdin.read()
"""
WAITING = "SELECT FROM pg_locks WHERE relation = 'words'::regclass AND NOT granted"


def test_ctrl_c_as_a_chore_starts_waits_for_the_chore_to_end(monkeypatch):
    begun, ended, start = threading.Event(), threading.Event(), threading.Thread.start

    def task():
        begun.set()
        time.sleep(0.05)
        ended.set()

    def interrupted(thread):
        start(thread)
        begun.wait(60)
        raise KeyboardInterrupt

    monkeypatch.setattr(threading.Thread, "start", interrupted)
    with pytest.raises(KeyboardInterrupt), every(600, task):
        pass
    assert ended.is_set()


def test_a_chore_that_fails_says_so_once_and_is_tried_again(capsys):
    tries = threading.Semaphore(0)

    def task():
        tries.release()
        raise CannotStart("The disk is full.")

    with every(0.001, task):
        assert all(tries.acquire(timeout=60) for _ in range(3))
    assert capsys.readouterr().err == "The disk is full.\n"


@pytest.fixture
def empty_database_url(postgres_url):
    with psycopg.connect(postgres_url, autocommit=True) as connection:
        connection.execute("CREATE DATABASE tasks")
        yield postgres_url.replace("/postgres?", "/tasks?")
        connection.execute("DROP DATABASE tasks WITH (FORCE)")


def test_ctrl_c_during_the_daily_backup_lets_it_finish_silently(empty_database_url, tmp_path):
    with psycopg.connect(empty_database_url) as connection:
        connection.execute("CREATE TABLE words AS SELECT 'We wait' AS word")
        connection.commit()
        connection.execute("LOCK words")  # Holds the backup up.
        server = subprocess.Popen(
            [sys.executable, "-c", SERVER, empty_database_url, tmp_path],
            cwd=ROOT,
            stdin=subprocess.PIPE,
            stderr=subprocess.PIPE,
            start_new_session=True,
        )
        while server.poll() is None and not connection.execute(WAITING).rowcount:
            time.sleep(0.02)
        os.killpg(server.pid, signal.SIGINT)  # As a terminal does.
    assert server.communicate(timeout=60) == (None, b"")
    (saved,) = backups.newest_first(tmp_path, "daily")
    assert b"We wait" in gzip.decompress(saved.read_bytes())
