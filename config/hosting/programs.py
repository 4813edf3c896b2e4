"""Finding PostgreSQL's programs, and installing them where there are none."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from config.hosting import CannotStart

OLDEST = 14  # Django 5.2 supports nothing older.
ROOT = Path("/")
HOMEBREW = ("opt/homebrew", "usr/local", "home/linuxbrew/.linuxbrew")
USUAL_PLACES = (
    "usr/lib/postgresql/*/bin",  # Debian, Ubuntu
    "usr/pgsql-*/bin",  # PostgreSQL's own RPMs
    "usr/lib64/pgsql/postgresql-*/bin",  # Fedora's previous version
    "opt/pgsql-*/bin",  # Arch's previous version
    "usr/lib*/postgresql?*/bin",  # openSUSE, Gentoo
    "usr/libexec/postgresql*",  # Alpine
    "usr/local/pgsql/bin",  # Built from source
    *(f"{brew}/opt/{formula}*/bin" for brew in HOMEBREW for formula in ("libpq", "postgresql")),
    "opt/local/lib/postgresql*/bin",  # MacPorts
    "Library/PostgreSQL/*/bin",  # The macOS installer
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
            f"PostgreSQL {max(found)}. Install PostgreSQL {major} to open it, "
            "then run `seneschal upgrade-postgres`."
        )
    return found[int(major)]


def client_for(server: int) -> Path:
    """The folder of pg_dump and psql nearest to a server's version. Older ones refuse it."""
    found = installed("pg_dump", beside="psql")
    able = {major: place for major, place in found.items() if major >= server}
    if not able:
        raise CannotStart(f"Backups need pg_dump and psql {server} or later. Install them.")
    return able[min(able)]


def installed(program: str = "postgres", *, beside: str = "") -> dict[int, Path]:
    """The folders that hold this program, by major version."""
    on_path = (shutil.which(name) for name in ("pg_ctl", "pg_dump"))
    places = [Path(path).resolve().parent for path in on_path if path]
    places += [place for pattern in USUAL_PLACES for place in ROOT.glob(pattern)]
    found = {}
    for place in dict.fromkeys(places):
        if (place / program).exists() and (place / beside).exists():
            said = subprocess.run([place / program, "--version"], capture_output=True, text=True)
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
