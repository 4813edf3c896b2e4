"""Giving Django a database: the user's own, or the private cluster."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

import psycopg

from config.hosting import CannotStart, first_line
from config.hosting.cluster import Cluster
from config.hosting.pooling import require_own_sessions


@contextmanager
def database(folder: Path, *, needs_sessions: bool = False) -> Iterator[tuple[str, Cluster | None]]:
    """Within this, DATABASE_URL names a PostgreSQL that answers. Yields it, and any cluster."""
    if theirs := os.environ.get("DATABASE_URL"):
        check(theirs)
        if needs_sessions:
            require_own_sessions(theirs)
    cluster = None if theirs else Cluster(folder)
    with cluster.running() if cluster else nullcontext(str(theirs)) as url:
        os.environ["DATABASE_URL"] = url
        try:
            yield url, cluster
        finally:
            disconnect()


def check(url: str) -> None:
    if not url.startswith(("postgres://", "postgresql://")):
        raise CannotStart("DATABASE_URL must begin with postgres://. Seneschal needs PostgreSQL.")
    try:
        psycopg.connect(url, connect_timeout=10).close()
    except psycopg.ProgrammingError as error:
        # The driver's own message would repeat the password.
        raise CannotStart("DATABASE_URL is not a URL that PostgreSQL understands.") from error
    except psycopg.OperationalError as error:
        cause = first_line(error)
        raise CannotStart(f"The database at DATABASE_URL cannot be opened: {cause}") from error


def disconnect() -> None:
    from django.conf import settings
    from django.db import connections

    if not settings.configured:
        return
    for connection in connections.all(initialized_only=True):
        connection.close()
        connection.close_pool()  # type: ignore[attr-defined]
