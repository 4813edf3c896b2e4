"""Finding PostgreSQL's programs, and installing them where there are none."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from config.hosting import CannotStart

OLDEST = 14  # Django 5.2 supports nothing older.
USUAL_PLACES = (
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
    "home/linuxbrew/.linuxbrew/opt/postgresql*/bin",
    "Applications/Postgres.app/Contents/Versions/*/bin",
)


def programs_for(cluster: Path) -> Path:
    """The folder of programs that can open the cluster, or the newest for a new one."""
    found = installed()
    if not found:
        install()
        found = installed()
    if not found:
        raise CannotStart(f"Install PostgreSQL {OLDEST} or later, or set DATABASE_URL.")
    if not (cluster / "PG_VERSION").exists():
        return found[max(found)]
    major = (cluster / "PG_VERSION").read_text().strip()
    if not major.isdigit() or int(major) not in found:
        raise CannotStart(
            f"The database in {cluster} was made by PostgreSQL {major}, but this machine has "
            f"PostgreSQL {max(found)}. Install PostgreSQL {major} to open it."
        )
    return found[int(major)]


def installed() -> dict[int, Path]:
    """Folders of server programs, by major version."""
    places = [Path(path).resolve().parent] if (path := shutil.which("pg_ctl")) else []
    places += [place for pattern in USUAL_PLACES for place in Path("/").glob(pattern)]
    found = {}
    for place in places:
        if (place / "postgres").exists():
            said = subprocess.run([place / "postgres", "--version"], capture_output=True, text=True)
            if (major := re.search(r"\d+", said.stdout)) and int(major[0]) >= OLDEST:
                found[int(major[0])] = place
    return found


def install() -> None:
    if shutil.which("apt-get"):
        apt = [*(["sudo"] if os.geteuid() else []), "env", "DEBIAN_FRONTEND=noninteractive"]
        manager, refresh = "apt", [*apt, "apt-get", "update", "-qq"]
        command = [*apt, "apt-get", "install", "-y", "postgresql"]
    elif shutil.which("brew"):
        manager, refresh, command = "Homebrew", [], ["brew", "install", "postgresql@17"]
    else:
        return
    print(f"PostgreSQL was not found. Installing it with {manager}.", file=sys.stderr, flush=True)
    try:
        if refresh:
            # One dead source in the machine's list fails this, and need not stop the install.
            subprocess.run(refresh, stdout=sys.stderr, check=False)
        subprocess.run(command, stdout=sys.stderr, check=True)
    except (OSError, subprocess.CalledProcessError) as error:
        raise CannotStart(
            f"PostgreSQL could not be installed with {manager}. "
            "Ask an administrator to install it, or set DATABASE_URL."
        ) from error
