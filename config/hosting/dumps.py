"""A whole database as one file: pg_dump's SQL, gzipped, so that a checksum covers every byte."""

import fcntl
import gzip
import os
import re
import shutil
import subprocess
import tempfile
import zlib
from collections import deque
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO

import psycopg
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from config.hosting import CannotStart
from config.hosting.programs import client_for
from config.hosting.scripts import replacing

OURS = re.compile(rb"COPY (.+)\.campaigns_event ")
LAST_WORDS = b"-- PostgreSQL database dump complete"
UNFINISHED = ".unfinished-seneschal-"


@dataclass(frozen=True)
class Backup:
    sql: gzip.GzipFile
    schema: bytes  # Where its tables were.


def dump(url: str, file: Path) -> None:
    """The file appears whole or not at all, and only its owner can read it."""
    remove_unfinished(file.parent)
    try:
        with tempfile.TemporaryDirectory(prefix=UNFINISHED, dir=file.parent) as aside:
            draft = Path(aside) / file.name
            draft.touch(mode=0o600)
            # Locked apart from `out`, which a pg_dump that outlived this process would keep.
            with draft.open("wb") as out, draft.open("ab") as lock:
                with suppress(OSError):  # Not every shared drive has locks.
                    fcntl.flock(lock, fcntl.LOCK_EX)
                options = ["--no-owner", "--no-privileges", "--no-comments", "--compress=6"]
                if cause := _run("pg_dump", url, options, stdout=out):
                    raise CannotStart(f"The backup failed: {cause}")
                os.fsync(out.fileno())
                draft.rename(file)
    except OSError as error:
        raise CannotStart(f"The backup {file} cannot be written: {error.strerror}.") from error


def remove_unfinished(folder: Path, prefix: str = UNFINISHED) -> None:
    """A backup that is still being written is locked, and stays."""
    for draft in list(folder.glob(f"{prefix}*/*")):
        with suppress(OSError), draft.open("r+b") as file:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            shutil.rmtree(draft.parent)


@contextmanager
def unpack(file: Path) -> Iterator[Backup]:
    """The file is read to its end before anything is run."""
    with ExitStack() as stack:
        try:
            sql = stack.enter_context(gzip.GzipFile(file))
            ours = next(filter(None, map(OURS.match, sql)), None)
            if not ours or LAST_WORDS not in b"".join(deque(sql, maxlen=20)):
                raise EOFError
        except (gzip.BadGzipFile, EOFError, zlib.error) as error:
            raise CannotStart(
                f"{file} is damaged, or is not a Seneschal backup. Nothing was changed."
            ) from error
        except OSError as error:
            raise CannotStart(f"{file} cannot be read: {error.strerror}.") from error
        yield Backup(sql, ours[1])


def load(url: str, backup: Backup) -> None:
    with psycopg.connect(url) as connection:
        [(ours,)] = connection.execute("SELECT quote_ident(coalesce(current_schema(), 'public'))")
    options = ["--no-psqlrc", "--single-transaction", "--set=ON_ERROR_STOP=1", "--file=-"]
    # Not a pipe: if this process died, psql would commit the part that it had read.
    with tempfile.TemporaryFile() as script:
        backup.sql.seek(0)
        script.writelines(replacing(backup.sql, source=backup.schema, target=ours.encode()))
        script.flush()
        os.lseek(script.fileno(), 0, os.SEEK_SET)  # psql reads from the system's place.
        cause = _run("psql", url, options, stdin=script)
    if cause:
        raise CannotStart(f"The backup could not be restored, and nothing was changed: {cause}")


def _run(
    program: str,
    url: str,
    options: list[str],
    *,
    stdin: IO[bytes] | int = subprocess.DEVNULL,
    stdout: IO[bytes] | int = subprocess.DEVNULL,
) -> str:
    """Why it failed, or nothing."""
    with psycopg.connect(url) as connection:
        major = connection.info.server_version // 10_000
    place = {key: str(value) for key, value in conninfo_to_dict(url).items()}
    # Every user of the machine can read a command line.
    secret = {"PGPASSWORD": place.pop("password")} if "password" in place else {}
    done = subprocess.run(
        [client_for(major) / program, *options, "--no-password", "-d", make_conninfo(**place)],
        stdin=stdin,
        stdout=stdout,
        stderr=subprocess.PIPE,
        env=os.environ | secret,
        text=True,
        errors="replace",
        # Ctrl-C is for us: a command then ends this, and a server lets its backup finish.
        start_new_session=True,
    )
    if done.returncode == 0:
        return ""
    said = done.stderr.splitlines() or [f"{program} was stopped."]
    return next((line for line in said if "error" in line.lower()), said[0])  # Not a warning.
