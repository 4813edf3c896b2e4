"""A whole database as one file: pg_dump's SQL, gzipped, so that a checksum covers every byte."""

import gzip
import os
import shutil
import subprocess
import tempfile
import zlib
from pathlib import Path
from typing import IO

import psycopg
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from config.hosting import CannotStart
from config.hosting.programs import client_for

OURS, LAST_WORDS = b"COPY public.campaigns_event ", b"-- PostgreSQL database dump complete"
# Not DROP SCHEMA: the account in a DATABASE_URL often does not own the schema.
CLEAR = b"""
DO $$ DECLARE statement text; BEGIN
  FOR statement IN
    SELECT format('DROP TABLE IF EXISTS public.%I CASCADE', tablename)
    FROM pg_tables WHERE schemaname = 'public'
    UNION ALL
    SELECT format('DROP FUNCTION %s CASCADE', oid::regprocedure)
    FROM pg_proc WHERE pronamespace = 'public'::regnamespace
      AND oid NOT IN (SELECT objid FROM pg_depend WHERE deptype = 'e')
  LOOP EXECUTE statement; END LOOP;
END $$;
"""


def dump(url: str, file: Path) -> None:
    """The file appears whole or not at all, and only its owner can read it."""
    try:
        with tempfile.TemporaryDirectory(prefix=".unfinished-", dir=file.parent) as aside:
            draft = Path(aside) / file.name
            draft.touch(mode=0o600)
            with draft.open("wb") as out:
                options = ["--no-owner", "--no-privileges", "--no-comments", "--compress=6"]
                if cause := _run("pg_dump", url, options, stdout=out):
                    raise CannotStart(f"The backup failed: {cause}")
                os.fsync(out.fileno())
            draft.rename(file)
    except OSError as error:
        raise CannotStart(f"The backup {file} cannot be written: {error.strerror}.") from error


def unpack(file: Path) -> IO[bytes]:
    """A script that replaces a database. The file is read to its end before anything is run."""
    script = tempfile.TemporaryFile()  # noqa: SIM115 (the caller closes it)
    try:
        script.write(CLEAR)
        with gzip.open(file) as source:
            is_ours = False
            for line in source:
                # Written by pg_dump 17 and later, and unknown to older servers.
                if line != b"SET transaction_timeout = 0;\n":
                    script.write(line)
                if is_ours := line.startswith(OURS):
                    break
            shutil.copyfileobj(source, script)
        script.seek(max(script.tell() - 1000, 0))
        if not is_ours or LAST_WORDS not in script.read():
            raise EOFError
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        script.close()
        raise CannotStart(
            f"{file} is damaged, or is not a Seneschal backup. Nothing was changed."
        ) from error
    except OSError as error:
        script.close()
        raise CannotStart(f"{file} cannot be read: {error.strerror}.") from error
    script.seek(0)
    script.flush()
    os.lseek(script.fileno(), 0, os.SEEK_SET)  # psql reads from the system's place, not Python's.
    return script


def load(url: str, script: IO[bytes]) -> None:
    options = ["--no-psqlrc", "--single-transaction", "--set=ON_ERROR_STOP=1", "--file=-"]
    if cause := _run("psql", url, options, stdin=script):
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
        env=os.environ | secret | {"PGOPTIONS": "-c client_min_messages=error"},
        text=True,
        errors="replace",
        # Ctrl-C is for us: a command then ends this, and a server lets its backup finish.
        start_new_session=True,
    )
    if done.returncode == 0:
        return ""
    return done.stderr.partition("\n")[0] or f"{program} was stopped."
