"""A pooler in transaction mode shares a connection, and so loses notices and strands locks."""

import secrets

import psycopg
from psycopg import sql

from config.hosting import CannotStart, first_line

PATIENCE_SECONDS = 5


def require_own_sessions(url: str) -> None:
    """Tries what the live log needs, since a pooler does not say that it is one."""
    channel = sql.Identifier(f"seneschal_{secrets.token_hex(8)}")
    try:
        with (
            psycopg.connect(url, autocommit=True) as listener,
            psycopg.connect(url, autocommit=True) as speaker,
        ):
            listener.execute(sql.SQL("LISTEN {}").format(channel))
            speaker.execute(sql.SQL("NOTIFY {}").format(channel))
            heard = list(listener.notifies(timeout=PATIENCE_SECONDS, stop_after=1))
            listener.execute(sql.SQL("UNLISTEN {}").format(channel))
    except psycopg.Error as error:
        cause = first_line(error)
        raise CannotStart(f"The database at DATABASE_URL cannot be used: {cause}") from error
    if not heard:
        raise CannotStart(
            "DATABASE_URL points to a pooler in transaction mode, such as PgBouncer, which "
            "breaks the live log and backups. Use session mode, or PostgreSQL's own port."
        )
