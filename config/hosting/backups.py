"""The backups in the data folder: when they are made, and how many are kept."""

import time
from datetime import UTC, datetime
from pathlib import Path

import psycopg

from config.hosting import CannotStart
from config.hosting.dumps import dump

DAY_SECONDS = 24 * 60 * 60
# Counted apart, so that a run of one kind never pushes out another. Other kinds are all kept.
KEPT = {"daily": 14, "before-migration": 5, "before-restore": 5}


def save(url: str, data: Path, kind: str) -> Path:
    folder = data / "backups"
    try:
        folder.mkdir(mode=0o700, exist_ok=True)
    except OSError as error:
        raise CannotStart(f"The folder {folder} cannot be made: {error.strerror}.") from error
    file = folder / f"{datetime.now(UTC):%Y-%m-%d-%H%M%S.%f}-{kind}.sql.gz"
    dump(url, file)
    if kind in KEPT:
        others = [each for each in newest_first(data, kind) if each != file]
        for old in others[KEPT[kind] - 1 :]:
            old.unlink(missing_ok=True)
    return file


def newest_first(data: Path, kind: str) -> list[Path]:
    return sorted((data / "backups").glob(f"????-??-??-*-{kind}.sql.gz"), reverse=True)


def save_daily(url: str, data: Path) -> None:
    """By the files' own dates, so that it holds for a server that runs only on game nights."""
    ages = [time.time() - each.stat().st_mtime for each in newest_first(data, "daily")]
    if not any(abs(age) < DAY_SECONDS for age in ages):
        save(url, data, "daily")


def save_unless_empty(url: str, data: Path, kind: str) -> Path | None:
    return None if is_empty(url) else save(url, data, kind)


def is_empty(url: str) -> bool:
    with psycopg.connect(url) as connection:
        ours = "SELECT FROM pg_tables WHERE schemaname IN ('public', current_schema())"
        return not connection.execute(ours).rowcount
