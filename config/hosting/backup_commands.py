"""`seneschal backup`, `restore` and `upgrade-postgres`."""

import argparse
import os
import shutil
from pathlib import Path

from config.hosting import CannotStart, backups, dumps, folder
from config.hosting.cluster import Cluster
from config.hosting.database import database
from config.hosting.programs import installed
from config.hosting.sharing import no_servers


def backup(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser("seneschal backup", description="Save every campaign.")
    parser.add_argument("file", nargs="?", type=Path, help="default: in the data folder")
    file = parser.parse_args(arguments).file
    if file and file.exists():
        raise CannotStart(f"{file} already exists. Give the name of a new file.")
    data = folder.data_folder()
    folder.prepare(data)
    with database(data, needs_sessions=True) as (url, _):
        if backups.is_empty(url):
            raise CannotStart("There is nothing to back up. Check SENESCHAL_DATA and DATABASE_URL.")
        if file:
            dumps.dump(url, file)
        print(f"Saved {file or backups.save(url, data, 'manual')}")


def restore(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(
        "seneschal restore", description="Replace every campaign with those in a backup."
    )
    parser.add_argument("file", type=Path)
    file = parser.parse_args(arguments).file
    data = folder.data_folder()
    with dumps.unpack(file) as script:
        folder.prepare(data)
        with (
            folder.sole_server(data),
            database(data, needs_sessions=True) as (url, _),
            no_servers(url),
        ):
            if replaced := backups.save_unless_empty(url, data, "before-restore"):
                print(f"The campaigns that were replaced are saved in {replaced}", flush=True)
            dumps.load(url, script)
    print(f"Restored {file}")


def upgrade(arguments: list[str]) -> None:
    argparse.ArgumentParser(
        "seneschal upgrade-postgres", description="Move to the newest PostgreSQL installed."
    ).parse_args(arguments)
    data = folder.data_folder()
    version = data / "postgres" / "PG_VERSION"
    if os.environ.get("DATABASE_URL") or not version.exists():
        raise CannotStart("There is no private database to upgrade. Check SENESCHAL_DATA.")
    old, found = version.read_text().strip(), installed()
    if found and old == str(max(found)):
        print(f"PostgreSQL {old} is the newest on this machine. Nothing was changed.")
        return
    kept = rebuild(data)
    print(f"Moved from PostgreSQL {old} to {version.read_text().strip()}.")
    print(f"Check your campaigns. Then you can delete the old database, {kept}")


def remove_leftovers(data: Path) -> None:
    """The copies that a killed backup or upgrade left. The caller is the folder's sole server."""
    dumps.remove_unfinished(data / "backups", ".unfinished-")
    aside = data / "upgrade"
    if aside.exists() and (data / "postgres").exists():
        if (aside / "postgres").exists():
            Cluster(aside).stop()
        shutil.rmtree(aside)


def rebuild(data: Path) -> Path:
    """Fill a new cluster aside, and only then swap it in. Returns where the old one is kept."""
    with folder.sole_server(data):
        old, aside = Cluster(data), data / "upgrade"
        with old.running() as url:
            file = backups.save(url, data, "before-upgrade")
        remove_leftovers(data)
        aside.mkdir(mode=0o711)
        new = Cluster(aside)
        with dumps.unpack(file) as script, new.running() as url:
            dumps.load(url, script)
        kept = data / f"postgres-{file.name.removesuffix('.sql.gz')}"
        old.replace_with(new, keeping=kept)
        shutil.rmtree(aside)
    return kept
