"""What servers on one database agree on through it: a secret key, and whose turn it is."""

from collections.abc import Iterator
from contextlib import contextmanager

import psycopg

from config.hosting import CannotStart, first_line

# PostgreSQL's advisory locks, which it lets go of however their holder dies.
SERVING, STARTING = 0x5E9E5C01, 0x5E9E5C02


class Presence:
    """Tells a restore, on any machine, that this server is using the database."""

    def __init__(self, url: str) -> None:
        self.url = url
        self.line = self._connect()

    def renew(self) -> None:
        try:
            self.line.execute("SELECT 1")
        except psycopg.Error:
            self.line = self._connect()

    def close(self) -> None:
        self.line.close()

    def _connect(self) -> psycopg.Connection:
        line = psycopg.connect(self.url, autocommit=True, connect_timeout=5)
        line.execute("SELECT pg_advisory_lock_shared(%s)", [SERVING])
        return line


@contextmanager
def no_servers(url: str) -> Iterator[None]:
    with psycopg.connect(url, autocommit=True) as line:
        if line.execute("SELECT pg_try_advisory_lock(%s)", [SERVING]).fetchone() != (True,):
            raise CannotStart("A Seneschal server is using this database. Stop it first.")
        yield


@contextmanager
def starting_alone(url: str) -> Iterator[None]:
    """Two servers started together would otherwise both migrate."""
    with psycopg.connect(url, autocommit=True) as line:
        line.execute("SELECT pg_advisory_lock(%s)", [STARTING])
        yield


def shared_key(url: str, ours: str) -> str:
    """The first server's key. Not a model, because Django needs it before it can load any."""
    try:
        with psycopg.connect(url) as line:
            line.execute("CREATE TABLE IF NOT EXISTS seneschal_secret (key text NOT NULL)")
            if found := line.execute("SELECT key FROM seneschal_secret").fetchone():
                return str(found[0])
            line.execute("INSERT INTO seneschal_secret VALUES (%s)", [ours])
            return ours
    except psycopg.Error as error:
        cause = first_line(error)
        raise CannotStart(f"The database could not be set up: {cause}") from error
